/**
 * Three players press whatever they can see, in every mode, on old messages and new, with repeats,
 * changed settings, restarts and passing time. `Referee` checks the rules from the answers alone.
 */
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { SEED } from "../support/boards.ts";
import {
  DAY,
  forget,
  HOUR,
  levels,
  openSmallWorld,
  SLOPPY,
  WANDERING,
} from "../support/small_world.ts";
import { Referee, RULES } from "./referee.ts";

const pick = (list, n) => list[n % list.length];
const level = (n) => `test/${1 + n % 2}`;
const TYPED = ["rr", "rr", "r", SLOPPY, WANDERING, "urd", "urd", "ud"];
const WINS = [SLOPPY, WANDERING, `ud${SLOPPY}`, `ud${WANDERING}`];

const COMMANDS = [
  (n) => ["start", { level: level(n) }],
  (n) => ["start", { level: level(n), private: n % 3 === 0 }],
  (n) => ["move", { moves: pick(TYPED, n) }],
  (n) => ["move", { moves: pick(TYPED, n) }],
  (n) => [pick(["hint", "reset", "quit", "random", "start"], n)],
  (n) => ["daily", n % 4 ? {} : { date: "2027-01-04" }],
  (n) => ["together", { level: level(n) }],
  (n) => ["race", { level: level(n) }],
  (n) => ["share", { replay: n % 3 === 0 }],
];

/** Buttons that lead somewhere are pressed more often than their share. */
const FAVOURITES = [
  "➡️",
  "➡️",
  "⌨️",
  "↩️",
  "↩️",
  "📤",
  "Replay",
  "Watch anyway",
  "Next",
  "Join",
  "⏪",
  "✂️",
  "Show 2 pushes, 2 moves",
];

async function play(steps, checked) {
  await using chat = await openSmallWorld();
  const referee = new Referee(chat, checked);
  const players = [chat.ann, chat.bob, chat.cy];
  chat.cy.permissions = "8192";
  /** Each message as it has ever looked, with whoever may see it. */
  const seen = [];
  let last;

  async function send(player, payload, pressed) {
    const answer = await chat.send(payload, pressed?.copy());
    if (answer.type === 9) {
      const input = {
        type: 18,
        component: { custom_id: "moves", value: pick(TYPED, seen.length) },
      };
      const data = { custom_id: answer.data.custom_id, components: [input] };
      return send(player, player.payload(5, data, pressed), pressed);
    }
    referee.see(player, payload, answer);
    // The bot takes the buttons off a race that has ended, but a slow client still shows them.
    const kept = answer.find("Refresh") ? answer.copy() : answer;
    if (answer.rows.length > 0) seen.push({ answer: kept, onlyFor: answer.private && player });
    last = { payload, pressed };
  }

  async function press(player, a, b) {
    const visible = seen.filter(({ onlyFor }) => !onlyFor || onlyFor === player);
    const favourite = b % 4 > 0 && pick(FAVOURITES, b >> 2);
    const messages = visible.map(({ answer }) => answer).filter((m) =>
      !favourite || m.find(favourite)
    );
    const message = pick(a % 5 === 0 ? messages : messages.slice(-2), a >> 3);
    if (!message) return;
    const button = favourite || pick(message.rows.flat(), b >> 2);
    await send(player, player.pressPayload(message, button), message);
  }

  /** Wins one level twice. */
  async function polish(player, a, b) {
    for (const moves of [pick(WINS, a), pick(WINS, b)]) {
      await send(
        player,
        player.commandPayload(...a % 5 ? ["start", { level: level(a) }] : ["daily"]),
      );
      await send(player, player.commandPayload("reset"));
      await send(player, player.commandPayload("move", { moves }));
    }
  }

  async function repeatLast() {
    const before = await chat.dump();
    await chat.send(last.payload, last.pressed?.copy());
    referee.check("repeat", JSON.stringify(await chat.dump()) === JSON.stringify(before));
  }

  for (const [kind, who, a, b] of steps) {
    const player = players[who];
    const previous = last;
    if (kind < 66) await press(player, a, b);
    else if (kind < 68) await polish(player, a, b);
    else if (kind < 90) await send(player, player.commandPayload(...pick(COMMANDS, a)(b)));
    else if (kind < 92) await chat.makePrivate(referee.setPrivate(a % 2 === 0));
    else if (kind < 94) await chat.keepPublicTo(referee.setChannels(a % 3 ? [] : ["601"]));
    else if (kind < 95) await chat.restart();
    else if (kind < 99) {
      chat.world.now += pick([HOUR, 6 * HOUR, 12.5 * HOUR, DAY, 4 * DAY, 29 * DAY], a);
      await chat.bot.doChores();
      referee.seeStore(await chat.dump());
      const asked = player.commandPayload("leaderboard", { board: "week" });
      referee.see(player, asked, await chat.send(asked));
      referee.seeLevelBoard(
        levels[b % 2].id,
        await player.command("leaderboard", { level: level(b) }),
      );
    } else {
      await forget(player);
      referee.forget(player);
      referee.check("forget", !await chat.mentions(player));
    }
    if (last !== previous && (a + b) % 11 === 0) await repeatLast();
  }
}

Deno.test("the rules hold after every step of random play", async () => {
  const step = fc.noBias(fc.tuple(fc.nat(99), fc.nat(2), fc.nat(9999), fc.nat(9999)));
  const checked = new Set();
  await fc.assert(
    fc.asyncProperty(
      fc.array(step, { minLength: 400, maxLength: 400 }),
      (steps) => play(steps, checked),
    ),
    { seed: SEED, numRuns: 14, endOnFailure: true },
  );
  assert.deepEqual(RULES.filter((rule) => !checked.has(rule)), [], "rules that play never reached");
});
