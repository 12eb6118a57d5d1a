/** Runs a terminal command on a level file with the given content. */
import { BotProcess } from "./bot_process.ts";

export async function runOnFile(command: string, content: string, ...flags: string[]) {
  const folder = await Deno.makeTempDir();
  try {
    await Deno.writeTextFile(`${folder}/levels`, content);
    await using bot = new BotProcess([command, "levels", ...flags], { folder });
    return { code: await bot.exited, stdout: bot.stdout, stderr: bot.stderr };
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
}
