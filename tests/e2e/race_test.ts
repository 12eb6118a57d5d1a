import { Host } from "../support/host.ts";
import { press, slash } from "../support/payloads.ts";
import { until } from "../support/until.ts";

Deno.test("a running bot edits a race's message when somebody joins", async () => {
  await using host = new Host();
  const { send } = await host.connect("gateway");
  const race = await send(slash("101", "race", { level: "lessons/1" }));
  const [message] = host.discord.messages.values();
  await send(press("102", race, "🏁", message.id));
  await until("the edit", () => JSON.stringify(message.edits).includes("player102"));
});
