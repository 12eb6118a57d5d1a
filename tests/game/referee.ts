/** A model of the game's rules that knows only what players asked for and what they were shown. */
import assert from "node:assert/strict";
import { DAY, HOUR, MONDAY, pictured } from "../support/small_world.ts";

export const RULES = [
  "helped win",
  "unhelped win",
  "replay warning",
  "guest takes back own",
  "guest rewinds lost",
  "fresh crew",
  "private post",
  "public post",
  "no public post here",
  "crew's win stays",
  "share",
  "replay",
  "posts once",
  "undo brings no win",
  "daily counts",
  "daily missed",
  "daily tip",
  "practice",
  "week",
  "race counts",
  "race missed",
  "no late join",
  "race result",
  "life",
  "one record",
  "two records",
  "level's standings",
  "shorter",
  "shorter solution",
  "forget",
  "repeat",
];

const RESULT = /\d+ push(es)?, \d+ moves?/;

/** Of every level in the small world. */
const PAR = 2;

const figuresOf = ({ pushes, moves, isMarked }) =>
  `${pushes} pushes, ${moves} moves${isMarked ? " 💡" : ""}`;

const mondayAt = (time) => MONDAY + Math.floor((time - MONDAY + DAY / 2) / (7 * DAY)) * 7 * DAY;

function keepBetter(results, key, result) {
  const best = results.get(key);
  if (!best || (result.isMarked - best.isMarked || result.pushes - best.pushes) < 0) {
    results.set(key, result);
  }
}

/** A button's action, its game, and its first argument. */
function readId(id = "") {
  const [, action, name = "", argument] = id.split("~")[0].split(":");
  const [scope, owner, level] = name.split(".");
  const isShared = scope[0] === "t";
  const game = level && (isShared ? `${scope}.${level}` : `${scope}.${owner}.${level}`);
  return { action, scope, owner, level, isShared, game, argument };
}

export class Referee {
  /** By player and level: when they last had help. */
  help = new Map();
  solved = new Set();
  /** By id. */
  wins = new Map();
  lastWin = new Map();
  /** By game: whether it stands won or stuck, and who made each move of this try and the last. */
  games = new Map();
  /** By scope and level: when a race began, or a shared board was last shown. */
  touched = new Map();
  /** By scope and player: null once they have joined a race, and then their best result in time. */
  runs = new Map();
  /** By player and day: their best result of a daily in its own week. */
  dailies = new Map();
  /** By player and day. */
  dailiesWon = new Set();
  /** By game: every win of it, in order. */
  results = new Map();
  posted = new Map();
  choices = new Map();
  serverPrivate = false;
  channels = [];

  constructor(readonly chat, readonly checked) {}

  get now() {
    return this.chat.world.now;
  }

  check(rule, holds) {
    this.checked.add(rule);
    assert.ok(holds, `${rule}: ${this.context}`);
  }

  setPrivate(on) {
    if (on && !this.serverPrivate) {
      for (const [id, choice] of this.choices) if (choice === "public") this.choices.delete(id);
    }
    return this.serverPrivate = on;
  }

  setChannels(channels) {
    return this.channels = channels;
  }

  forget({ id, name }) {
    for (
      const known of [this.help, this.solved, this.games, this.lastWin, this.choices, this.results]
    ) {
      for (const key of known.keys()) if (key.split(".").includes(id)) known.delete(key);
    }
    for (const known of [this.runs, this.dailies, this.dailiesWon]) {
      for (const key of known.keys()) if (key.split(".").includes(name)) known.delete(key);
    }
    const without = (names) => names.map((each) => each === name ? "" : each);
    for (const game of this.games.values()) {
      [game.movers, game.other] = [without(game.movers), without(game.other)];
    }
    for (const win of this.wins.values()) win.winners = without(win.winners);
  }

  see(player, payload, answer) {
    const [command] = payload.data.options ?? [];
    const asked = command ? { action: command.name } : readId(payload.data.custom_id);
    this.context = `${player.name} ${JSON.stringify(payload.data)}\n${answer.text}`;
    const ids = answer.rows.flat().map(({ custom_id }) => readId(custom_id));
    const board = ids.find(({ action }) => ["undo", "retry", "close"].includes(action));
    const wanted = command?.options.find(({ name }) => name === "private")?.value;
    if (board && wanted !== undefined) this.choices.set(player.id, wanted ? "private" : "public");

    const isNew = answer.type === 4 || answer.type === 5;
    if (isNew && this.channels.length > 0) this.check("no public post here", answer.private);
    if (board) {
      if (isNew || asked.action === "next") this.#seePost(player, board, answer);
      if (asked.action === "next" && board.isShared) this.check("crew's win stays", isNew);
      this.#seeBoard(player, asked, board, answer, ids.find(({ action }) => action === "share"));
    } else if (answer.text.includes("could be:") || answer.files[0]?.name === "shorter.gif") {
      this.#seeShorter(player, asked, answer);
    } else if (answer.files[0]?.name.includes("replay") || answer.text.includes("solved it")) {
      this.#seeSharing(player, asked, answer);
    } else if (asked.action === "race" && !answer.private) {
      this.touched.set(ids[0].scope, this.now);
    } else if (asked.action === "standings" && answer.type === 7) {
      this.#seeRace(asked.scope, answer);
    } else if (answer.text.includes("Dailies")) this.#seeWeek(answer);

    const run = `${asked.scope}.${player.name}`;
    if (asked.action === "join" && !this.runs.has(run) && !answer.text.includes("is over")) {
      this.check("no late join", Boolean(board) === this.#isOpen(asked.scope));
      if (board) this.runs.set(run, null);
    }
  }

  #isOpen(race) {
    return this.now < this.touched.get(race) + HOUR;
  }

  #seeRace(scope, answer) {
    const expected = [...this.runs].filter(([key, result]) => key.startsWith(scope) && result)
      .map(([key, result]) => `${key.split(".")[1]} ${result.pushes} ${result.isMarked}`);
    const shown = [...answer.board.matchAll(/(\w+) · (\d+) push\w*( 💡)?/g)]
      .map(([, name, pushes, mark]) => `${name} ${pushes} ${Boolean(mark)}`);
    const isFinal = answer.text.includes("Final result");
    this.check(
      "race result",
      `${shown.sort()}` === `${expected.sort()}` && isFinal !== this.#isOpen(scope),
    );
  }

  #seeWeek(answer) {
    const totals = new Map();
    for (const [key, { monday, pushes, isMarked }] of this.dailies) {
      if (monday !== mondayAt(this.now)) continue;
      const [name] = key.split(".");
      const [days, helped, over] = totals.get(name) ?? [0, 0, 0];
      totals.set(name, [days + 1, helped + isMarked, over + pushes - PAR]);
    }
    const shown = [...answer.board.matchAll(/(\w+) · (\d) dail\w+(?: \((\d) 💡\))? · \+(\d+)/g)]
      .map(([, name, days, helped = 0, over]) => [name, days, helped, over]);
    this.check("week", `${shown.sort()}` === `${[...totals].sort()}`);
  }

  /** Each player's best win, without help first, then by pushes, then by moves. */
  seeLevelBoard(level, answer) {
    const rank = (a, b) => a.isMarked - b.isMarked || a.pushes - b.pushes || a.moves - b.moves;
    const expected = [...this.results].filter(([key]) => key[0] === "s" && key.endsWith(level))
      .map(([, wins]) => wins.toSorted(rank)[0])
      .sort((a, b) => rank(a, b) || a.at - b.at || a.id - b.id)
      .map((win) => `${win.name} · ${figuresOf(win)}`);
    const shown = answer.board.match(/\w+ · .*/g) ?? [];
    this.context = `${expected}\n${answer.text}`;
    this.check("level's standings", `${shown}` === `${expected}`);
  }

  /** In a contest help counts first, and otherwise it only breaks a tie. */
  #seeRecords(key, win, answer) {
    const wins = [...this.results.get(key) ?? [], win];
    this.results.set(key, wins);
    const [byPushes, byMoves] = [["pushes", "moves"], ["moves", "pushes"]].map(([own, other]) => {
      const order = key[0] === "s" ? [own, "isMarked", other] : ["isMarked", own, other];
      return wins.toSorted((a, b) => order.reduce((diff, by) => diff || a[by] - b[by], 0))[0];
    });
    const line = (best, isNew, isOld) => `${best === win ? isNew : isOld}: ${figuresOf(best)}`;
    const expected = wins.length === 1 ? ["First win, and your personal best"] : [
      line(byPushes, "New personal best", "Personal best"),
      ...byMoves === byPushes ? [] : [line(byMoves, "New best by moves", "Best by moves")],
    ];
    const shown = answer.text.match(/^.*(personal best|best by moves).*$/gim);
    this.check(byMoves === byPushes ? "one record" : "two records", `${shown}` === `${expected}`);
  }

  seeStore(entries) {
    for (const { key: [kind, scope, level] } of entries) {
      if (kind !== "race" && kind !== "together") continue;
      const touched = this.touched.get(kind === "race" ? scope : `${scope}.${level}`);
      this.check("life", this.now - touched < 30 * DAY);
    }
  }

  #seePost(player, { scope, isShared }, answer) {
    const choice = this.choices.get(player.id);
    const chosen = this.channels.length > 0 || choice === "private" ||
      (this.serverPrivate && choice !== "public");
    const isPrivate = scope === "s" ? chosen : !isShared;
    this.check(isPrivate ? "private post" : "public post", answer.private === isPrivate);
  }

  #seeBoard(player, asked, board, answer, share) {
    const game = this.games.get(board.game) ?? { movers: [], other: [] };
    this.games.set(board.game, game);
    const wasPlayed = !/Somebody else moved first|had moved on|double tap/.test(answer.text);
    if (
      asked.action === "hint" && wasPlayed && /💡 (Push|This position)/.test(answer.text) ||
      asked.action === "hint" && wasPlayed && !share && answer.find("🧰")
    ) {
      this.help.set(`${player.id}.${board.level}`, this.now);
      game.hinted = true;
    }
    if (asked.action === "undo") this.check("undo brings no win", !share || game.isWon);

    const moves = Number((/Moves (\d+)/.exec(answer.text) ?? /(\d+) moves?/.exec(answer.text))[1]);
    if (board.isShared) this.#seeSharedMoves(player, asked, board, game, moves, wasPlayed);
    if (share && !this.wins.has(share.argument)) this.#seeWin(player, board, game, answer, share);
    game.isWon = share !== undefined;
    game.isLost = /⚠️|cannot be won/.test(answer.text);
  }

  #seeSharedMoves(player, { action }, board, game, moves, wasPlayed) {
    this.touched.set(board.game, this.now);
    const { movers } = game;
    const isGuest = player.id !== board.owner && player.permissions === "0";
    if (isGuest && moves < movers.length) {
      if (["rewind", "back"].includes(action)) this.check("guest rewinds lost", game.isLost);
      else this.check("guest takes back own", movers.slice(moves).every((n) => n === player.name));
    }
    if (action === "reset" && movers.length === 0 && !isGuest && wasPlayed) game.hinted = false;
    const crossesReset = (action === "undo" && movers.length === 0 && moves > 0) ||
      (["reset", "retry", "redo"].includes(action) && movers.length > 0 && moves === 0);
    if (crossesReset) {
      assert.ok(!isGuest, this.context);
      const isFresh = action === "reset" || action === "retry";
      const { crew, hinted, undone } = game;
      Object.assign(
        game,
        { crew: undefined, hinted: false, undone: [] },
        !isFresh && game.otherTry,
      );
      game.otherTry = { crew, hinted, undone };
      [game.movers, game.other] = [isFresh ? [] : game.other, movers];
    } else if (moves < movers.length) {
      game.undone = [...movers.splice(moves), ...game.undone ?? []];
    } else if (action === "redo") {
      movers.push(...game.undone?.splice(0, moves - movers.length) ?? []);
    } else if (moves > movers.length) {
      movers.push(...Array(moves - movers.length).fill(player.name));
      game.crew = [...game.crew ?? [], player];
    }
  }

  #seeWin(player, { scope, level, isShared }, game, answer, { argument: id }) {
    const crew = isShared ? answer.data.embeds[0].footer.text.split(", ") : [player.name];
    const winners = isShared ? game.crew.filter(({ name }) => crew.includes(name)) : [player];
    if (isShared) {
      const movers = game.movers.filter(Boolean);
      const couldBe = game.crew.map(({ name }) => name);
      this.check(
        "fresh crew",
        movers.every((n) => crew.includes(n)) && crew.every((n) => couldBe.includes(n)),
      );
    }
    const isHelped = (isShared && game.hinted) ||
      winners.some((each) => this.now - this.help.get(`${each.id}.${level}`) < 7 * DAY);
    const isMarked = /💡 (with hints|after a replay)/.test(answer.text);
    this.check(isHelped ? "helped win" : "unhelped win", isMarked === Boolean(isHelped));

    const result = { pushes: parseInt(RESULT.exec(answer.text)[0]), isMarked };
    if (!isShared) {
      const moves = Number(/(\d+) moves?/.exec(answer.text)[1]);
      const win = { ...result, moves, id: player.id, name: player.name, at: this.now };
      this.#seeRecords(`${scope}.${player.id}.${level}`, win, answer);
    }
    if (scope[0] === "r") {
      const counts = this.#isOpen(scope);
      this.check(
        counts ? "race counts" : "race missed",
        answer.text.includes(counts ? "Your rank" : "does not change"),
      );
      if (counts) keepBetter(this.runs, `${scope}.${player.name}`, result);
    }
    if (scope[0] === "p") this.check("practice", !/Streak|rank/.test(answer.text));
    if (scope === "s" && answer.text.includes("/sokoban daily")) {
      this.check("daily tip", !this.dailiesWon.has(`${player.name}.${Math.floor(this.now / DAY)}`));
    }
    if (scope[0] === "d") {
      const closes = Date.parse(scope.replace(/d(....)(..)/, "$1-$2-")) + DAY + HOUR;
      const counts = this.now < closes;
      const words = counts ? "Streak" : "did not count";
      this.check(counts ? "daily counts" : "daily missed", answer.text.includes(words));
      const began = closes - DAY - HOUR;
      const [key, monday] = [`${player.name}.${began / DAY}`, mondayAt(began)];
      if (counts) this.dailiesWon.add(key);
      if (counts && monday === mondayAt(this.now)) {
        keepBetter(this.dailies, key, { ...result, monday });
      }
    }
    if (scope === "s") this.solved.add(`${player.id}.${level}`);
    this.wins.set(id, {
      level,
      result: RESULT.exec(answer.text)[0],
      winners: crew,
      isShared,
      isMarked,
    });
    for (const winner of winners) this.lastWin.set(winner.id, id);
  }

  /** Only a winner is told, in private, and only seeing the moves is help. */
  #seeShorter(player, { action, argument }, answer) {
    const win = this.wins.get(argument);
    const isFit = answer.private && win.winners.includes(player.name);
    if (action === "shorter") {
      return this.check("shorter", isFit && answer.text.includes(`solution of ${win.result}`));
    }
    this.check("shorter solution", isFit && pictured(answer).lurd === "RR");
    this.help.set(`${player.id}.${win.level}`, this.now);
  }

  #seeSharing(player, { action, argument }, answer) {
    const win = this.wins.get(argument ?? this.lastWin.get(player.id));
    const isReplay = answer.files[0]?.name.includes("replay");
    if (isReplay) {
      this.check("replay", win.result.includes(` ${pictured(answer).lurd.length} move`));
    } else this.check("share", RESULT.exec(answer.text)[0] === win.result);

    if (isReplay && !win.winners.includes(player.name)) {
      const key = `${player.id}.${win.level}`;
      this.check("replay warning", answer.private && (action === "watch" || this.solved.has(key)));
      this.help.set(key, this.now);
    }
    if (isReplay && win.isShared && win.isMarked) {
      this.help.set(`${player.id}.${win.level}`, this.now);
    }
    if (argument && !answer.private) {
      this.check("posts once", this.posted.get(action + argument) !== this.now);
      this.posted.set(action + argument, this.now);
    }
  }
}
