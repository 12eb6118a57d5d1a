// deno-lint-ignore-file no-explicit-any
/** A chat with a clock, three tiny levels and no workers, for tests of the game's rules. */
import { JobError } from "../../bot/jobs/mod.ts";
import { advise } from "../../engine/advice.ts";
import { boardFrom } from "../../engine/board.ts";
import { FIGURES } from "../../engine/optimizer/figure.ts";
import { optimize } from "../../engine/optimizer/mod.ts";
import { toLevel } from "../../levels/level.ts";
import { libraryOf } from "../../levels/library.ts";
import { openChat, Person } from "./chat.ts";

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;
export const MONDAY = Date.parse("2027-01-04T12:00Z");

/** Each is won by "rr", for three stars, and by `SLOPPY`, for one. "urd" leaves it stuck. */
export const ROOMS = [0, 1, 2].map((extra) => {
  const [edge, floor] = ["#".repeat(extra), " ".repeat(extra)];
  return [
    `######${edge}`,
    `#    ${floor}#`,
    `#@$ .${floor}#`,
    `#    ${floor}#`,
    `######${edge}`,
  ].join("\n");
});
export const SLOPPY = "RurrdLulldRR";
/** As few pushes as can be, in more moves than `SLOPPY` takes. */
export const WANDERING = `${"ud".repeat(9)}RR`;

export const levels = ROOMS.map((text, index) =>
  toLevel({
    title: `Room ${index + 1}`,
    board: boardFrom(text),
    recordings: [{ title: "fewest pushes", moves: "rr" }],
  }, true)
);

const encoded = (value: unknown) => new TextEncoder().encode(JSON.stringify(value));

/** Every generated level is Room 1. A picture's bytes are the JSON of what it would show. */
const worker = {
  advise: (text: string, moves: string, known: any[]) =>
    advise(boardFrom(text), moves, known, 1000),
  findPar: (level: any) => ({ ...level, par: levels[0].par, solution: "RR" }),
  shorten(text: string, lurd: string) {
    const board = boardFrom(text);
    return FIGURES.map((figure) =>
      optimize(board, board.start, lurd, { for: figure, timeMs: Infinity })
    );
  },
  generate: () => ({ ...levels[0] }),
  winPicture: encoded,
  replayGif: encoded,
  importFile: async (name: string, bytes: Uint8Array) =>
    (await import("../../levels/imported.ts")).importFile(name, bytes),
};

export const pictured = ({ files }: any) => JSON.parse(new TextDecoder().decode(files[0].bytes));

/** Jobs wait for `world.gate`, and are refused while `world.isBusy`. */
export async function openSmallWorld(options: any = {}) {
  const world = { now: MONDAY, isBusy: false, gate: Promise.resolve() as Promise<unknown> };
  const pool = {
    depth: 0,
    close() {},
    requireRoom() {
      if (world.isBusy) throw new JobError("queue_full");
    },
    submit(_who: string, _ms: number, job: any) {
      this.requireRoom();
      return world.gate.then(() => job(worker));
    },
  };
  const chat = await openChat({
    library: libraryOf([{ id: "test", title: "Test", needs: 0, levels }]),
    jobs: { quick: pool, long: pool, imports: pool, pictures: pool, replays: pool },
    now: () => world.now,
    ...options,
  });
  const admin = new Person(chat, "109", "Mod");
  admin.permissions = "32";
  return Object.assign(chat, {
    world,
    admin,
    cy: new Person(chat, "103", "Cy"),

    async makePrivate(on: boolean) {
      const custom_id = `1:privacy:${on ? "on" : "off"}`;
      await admin.press(await admin.admin(), { custom_id });
    },

    async keepPublicTo(channels: string[]) {
      await admin.press(
        await admin.press(await admin.admin(), "Channels"),
        "Channels for public games (none means all)",
        channels,
      );
    },

    /** Whether any key or value in the store has this player's id or name. */
    async mentions({ id, name }: Person) {
      const pattern = new RegExp(`["-]${id}\\\\?"|${name}`);
      return (await chat.dump()).some(({ key, value }) =>
        pattern.test(JSON.stringify([key, value]))
      );
    },
  });
}

export async function forget(player: Person) {
  return player.press(await player.command("forget"), "Delete everything");
}

/** Types moves into a board's ⌨️. */
export async function type(player: Person, board: any, moves: string) {
  return player.submit(await player.press(board, "⌨️"), [moves], board);
}
