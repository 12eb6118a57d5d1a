/** The least that a press can cost: check the signature, read one key, commit one key, answer. */
import { importPublicKey, isSigned } from "../bot/discord/signature.ts";

const key = await importPublicKey(Deno.env.get("DISCORD_PUBLIC_KEY")!);
const kv = await Deno.openKv(Deno.env.get("SOKOBAN_STORE"));

Deno.serve({
  hostname: "127.0.0.1",
  port: 0,
  onListen: ({ port }) => console.log(`http://127.0.0.1:${port}/interactions`),
}, async (request) => {
  const body = await request.bytes();
  if (!await isSigned(key, request.headers, body, Date.now())) {
    return new Response(null, { status: 401 });
  }
  const { member } = JSON.parse(new TextDecoder().decode(body));
  const entry = await kv.get<number>([member.user.id]);
  await kv.atomic().check(entry).set(entry.key, (entry.value ?? 0) + 1).commit();
  return Response.json({ type: 7, data: { content: "ok" } });
});
