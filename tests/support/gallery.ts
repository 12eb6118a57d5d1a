// deno-lint-ignore-file no-explicit-any
/** A small world in which levels are posted and moderated. */
import type { Person, Shown } from "./chat.ts";
import { openSmallWorld } from "./small_world.ts";

/** Different boards, none of them shipped, that are all won by "rr". */
export function boardNumber(number: number): string {
  const cells = number.toString(2).padStart(14, "0").replaceAll("0", " ").replaceAll("1", "#");
  const wall = "#".repeat(16);
  return [wall, "#@$ .          #", "#              #", `#${cells}#`, wall].join("\n");
}

export async function create(player: Person, title: string, number = 0) {
  const form = await player.command("create");
  return form.type === 9 ? player.submit(form, [boardNumber(number), title]) : form;
}

export async function solve(player: Person, post: Shown) {
  return player.pressAll(await player.press(post, "▶️"), "➡️", "➡️");
}

export async function gallery(player: Person, list?: string) {
  const page = await player.command("gallery");
  return list ? player.press(page, "Which levels", [list]) : page;
}

export function titlesOn(page: Shown): string[] {
  return page.find("Choose a level")?.options.map(({ label }: any) => label.split(" · ")[0]) ?? [];
}

/** Every request comes two seconds after the last, and so is never taken for a second tap. */
export async function openGalleryWorld(options: any = {}) {
  const chat = await openSmallWorld(options);
  const { admin, world } = chat;
  const pace = { ms: 2000 };
  const send = chat.send.bind(chat);
  const seen = new Set<string>();
  chat.send = async (payload, pressed) => {
    world.now += pace.ms;
    const answer = await send(payload, pressed);
    for (const shown of chat.messages.values()) {
      const isPublic = shown.type < 8 && !shown.private && shown.channelId === "600";
      if (isPublic) seen.add(JSON.stringify(shown.data));
    }
    return answer;
  };
  const page = async (name: string) => admin.press(await admin.admin(), name);
  const about = async ({ id }: Person) =>
    admin.press(await page("Players"), "Choose a player", [id]);
  return Object.assign(chat, {
    pace,
    page,
    about,
    allow: async (who: string) =>
      admin.press(await page("Levels"), "Who may post levels: …", [who]),
    allowRole: async (role: string) =>
      admin.press(await page("Levels"), "Let only one role post levels", [role]),
    needApproval: async () =>
      admin.press(await page("Levels"), "New levels: wait for approval", ["on"]),
    bar: async (player: Person) =>
      admin.pressAll(await about(player), "Bar from posting…", "Bar them"),
    unrank: async (player: Person) =>
      admin.pressAll(await about(player), "Take off the standings…", "Take them off"),
    removeNewest: async () => admin.pressAll(await gallery(admin), "Remove…", "Remove it"),
    /** Whether the channel has ever seen these words, even in a message that was edited since. */
    channelShows: (words: RegExp) => seen.values().some((text) => words.test(text)),
  });
}
