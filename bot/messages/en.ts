/** Every word that a player reads. Arguments that hold other people's words arrive escaped. */
import type { FileProblem, LevelProblem, Remark } from "../../levels/formats/collection.ts";
import { firstFew } from "./first_few.ts";

function count(number: number, one: string, many = `${one}s`): string {
  return `${number.toLocaleString("en")} ${number === 1 ? one : many}`;
}

/** By level title. In English, a lesson's line comes from its pack's file. */
const lessons: Record<string, string> = {};

/** By the English title of a shipped pack. */
const packNames: Record<string, string> = {};

export const en = {
  /** Descriptions in Discord's command list: 100 characters at most. */
  commands: {
    sokoban: "Push every box onto a goal",
    start: "Start a game, or pick up where you left off",
    play: "Play in real time, with keys, dragging and sound",
    move: "Type several moves at once",
    hint: "Show the next push",
    reset: "Put the boxes back where they started (can be undone)",
    quit: "Stop for now; your game is saved",
    levels: "Choose a level and see your stars",
    "sokoban-admin": "This server's Sokoban settings",
    daily: "Today's level, the same for everyone",
    together: "One board that anyone in the channel may move",
    race: "Race each other on one level",
    share: "Post your last win as a picture",
    leaderboard: "This server's standings",
    stats: "A player's progress",
    random: "Play a freshly generated level",
    create: "Post a level of your own for anyone to play",
    gallery: "This server's levels, and your own",
    import: "Add a pack of levels from a .sok, .xsb, .txt or .slc file",
    packs: "List your packs, or remove one",
    export: "Download this level and all your solutions as .sok",
    settings: "Change your theme and controls",
    help: "How to play",
    forget: "Delete everything that the bot stores about you",
  },
  options: {
    level: "Which level, such as classics/3",
    theme: "How the board is drawn",
    difficulty: "How hard (medium, if you do not say)",
    file: "A level file of up to 5 MB",
    server: "Add it for the whole server (needs Manage Server)",
    board: "Stars (if you do not say), today's daily level, or this week's dailies",
    player: "Whose progress (yours, if you do not say)",
    replay: "Post an animated replay instead, marked as a spoiler",
    controls: "How you move",
    private: "Show the game only to you",
    moves: "LURD, WASD or arrows, with counts if you like: 3r2u",
    date: "An earlier day to practise, such as 2026-12-24",
  },
  choices: {
    tiles: "tiles",
    emoji: "emoji",
    classic: "classic",
    ascii: "ascii",
    picture: "picture",
    stars: "Stars",
    daily: "Daily",
    arrows: "arrows",
    push: "push",
    easy: "easy",
    medium: "medium",
    hard: "hard",
    week: "Week",
  },

  lessons,
  packNames,

  faults: {
    busy: "I am too busy right now, so that was not done. Please try again in a moment.",
    slow:
      "I am slow to save right now, and cannot tell yet whether that counted. Your next press will show.",
    uploadFailed: "Discord did not take my file. Your game is saved: please try again.",
    restarting: "I am restarting, so I stopped. Please try again in a moment.",
    tooFast: "That is faster than I can follow, so it was not done. Slow down a little.",
    unreadable: "I could not read that request, so nothing changed. Try `/sokoban start`.",
    unknownCommand: "I do not know that command. `/sokoban help` lists the ones that I do.",
    unknownButton: "I do not know that button. `/sokoban start` brings back your game.",
    unknownOption: (name: string) => `This command has no option “${name}”.`,
    missingOption: (name: string) => `This command needs the option “${name}”.`,
    badOption: (name: string, value: string) =>
      `“${value}” does not work for the option “${name}”.`,
    serverOnly: "That works only in a server that has added this bot.",
    needsManageServer: "That needs the Manage Server permission.",
    cannotAttach: "I may not attach files in this channel. Try another, or a direct message.",
    failed: "Something went wrong on my side, and that was not saved. Please try again.",
    notShown: "I could not show you the result, but nothing was lost. Try `/sokoban start`.",
    newerData:
      "Your data was saved by a newer version of this bot. It is safe, but the host must upgrade.",
  },

  game: {
    moves: (moves: number) => `Moves ${moves}`,
    pushes: (pushes: number) => `Pushes ${pushes}`,
    par: (pushes: number) => `Par ${pushes}`,
    bestKnownPar: (pushes: number) => `Par ${pushes} (best known)`,
    movePar: (moves: number) => `Move par ${moves}`,
    bestKnownMovePar: (moves: number) => `Move par ${moves} (best known)`,
    bestKnownNote: "* best known",
    boxes: (placed: number, all: number) => `Boxes ${placed}/${all}`,
    random: (difficulty: string) => `Random, ${difficulty}`,
    unverified: "Unverified",
    by: (author: string) => `by ${author}`,
    window: (columns: string, rows: string) => `Columns ${columns}, rows ${rows}`,
    untitled: "Untitled",
    legend: {
      player: "you",
      playerOnGoal: "you on a goal",
      box: "box",
      boxOnGoal: "on a goal",
      goal: "goal",
    },
    pictureLegend: "You are the figure. Crates with ★ go on the ○ goals, where they light up.",
    aim: "Push every box onto a goal.",
    directions: { l: "left", u: "up", r: "right", d: "down" },
    obstacles: {
      wall: "a wall is in the way",
      box_at_wall: "the box is against a wall",
      two_boxes: "you cannot push two boxes",
    },
    blocked: (direction: string, obstacle: string) => `Cannot go ${direction}: ${obstacle}.`,
    deadlocks: {
      dead_square: "⚠️ A box can no longer reach any goal.",
      no_push: "⚠️ No box can be pushed.",
      frozen: "⚠️ A box is stuck for good, off its goal.",
    },
    rewinds: "⏪\u00a0rewinds.",
    rewound: "Back to before the position was lost.",
    nothingToUndo: "Nothing to undo.",
    nothingToRedo: "Nothing to redo.",
    nothingToRewind: "Nothing to rewind: no box is stuck.",
    fromFile:
      "📥 Resumed from your file, so a win from here earns no stars or rank. Reset for one that does.",
    wasReset: "Back at the start. ↩️ undoes the reset.",
    full: (limit: number) =>
      `A game holds up to ${count(limit, "move")}, so that was not played. Undo or reset to go on.`,
    saved: (level: string) => `Your game is saved: **${level}**. Come back whenever you like.`,
    movedOn: "The game had moved on, so here it is now.",
    secondTap: "That looked like a double tap. Press again to play it.",
    resume: "Resume",
    notYours: "That is someone else's game, but you can have your own.",
    playOwn: "Start my own game",
    none: "You have no game yet.",
    gone: "That game is no longer stored.",
  },

  push: {
    explanation: "Arrows push once. 🎯 sends a box.",
    whichBox: "Which box?",
    someBoxes: (first: string, last: string) => `Boxes ${first} to ${last}`,
    square: (column: number, row: number) => `Column ${column}, row ${row}`,
    whereTo: (box: string) => `Where should box ${box} go?`,
    onGoals: (marks: string) => `On goals: ${marks}`,
    nowhere: "Every push of that box would lose it.",
    unreachable: "The box can no longer get there.",
    page: (page: number, pages: number) => `Page ${page}/${pages}`,
    impossible: "That push is no longer possible.",
    tip: "Tired of walking? Press 🎮 in a game: each press then walks to a box and pushes it.",
  },

  tips: {
    par: "Par is the fewest pushes, and earns three stars.",
    undo: "↩️ takes back a press, and 🔄 starts over.",
    hint: "Stuck? 💡 shows a push, and marks your win.",
    pushControls: "Tired of walking? 🎮 gives each box its own arrows.",
    send: "Under 🎮, 🎯 sends a box a long way at once.",
    sendNow: "Press 🎯, then a letter, to send a box there.",
  },

  hint: {
    push: (box: string, direction: string) => `💡 Push box ${box} ${direction}.`,
    thinking: "💡 This one is hard. Still thinking…",
    lost: "💡 This position cannot be won.",
    unknown: "💡 I ran out of time before I found a way from here.",
    wayBack: "⏪\u00a0rewinds to the last position that I know can be won.",
    noWayBack: "I know of no earlier position that can be won.",
    wentBack: "From here it can be won. 💡 shows how.",
    movedOn: "The board has changed since you asked. Press 💡 again.",
  },

  jobs: {
    queue_full: "I am working for too many people at once. Try again in a minute.",
    player_busy: "I am still working on your last request. Try again when it is done.",
    crashed: "That went wrong on my side. Your game is as it was: please try again.",
    overran: "That took too long, so I stopped. Your game is as it was.",
  },

  typed: {
    title: "Type your moves",
    label: "Moves",
    explanation: "LURD (left, up, right, down), WASD or arrows. A number repeats a move.",
    problems: {
      empty: "There were no moves in that. Try something like `3r2u`.",
      mixed:
        "That mixes WASD (w, a, s) with LURD (l, u, r). Use one or the other; nothing was played.",
      bad_count: "A count is 1 or more and goes before its move, as in `3r`. Nothing was played.",
      bad_brackets: "The brackets do not pair up. Nothing was played.",
      too_long: "That is more than the 100,000 moves that a game holds. Nothing was played.",
    },
    unknown: (character: string) =>
      `“${character}” is not a move. Use LURD, WASD or arrows; nothing was played.`,
    assumed: { lurd: "Read as LURD: d is down.", wasd: "Read as WASD: d is right." },
    afterWin: (moves: number) => `The level was won, which left ${count(moves, "move")} unplayed.`,
    stopped: (step: number, direction: string, obstacle: string) =>
      `Stopped at step ${step} (${direction}): ${obstacle}.`,
  },

  win: {
    solvedBy: (name: string) => `${name} solved it!`,
    result: (pushes: number, moves: number) =>
      `${count(pushes, "push", "pushes")}, ${count(moves, "move")}`,
    records: { better: "New personal best", no_better: "Personal best" },
    recordsByMoves: { better: "New best by moves", no_better: "Best by moves" },
    helped: { hint: "💡 with hints", replay: "💡 after a replay" },
    fromFile: "📥 Begun from a file, so it is kept as an imported solution, without stars or rank.",
    fromFileNotKept:
      "📥 Begun from a file, so it has no stars or rank. There is no room to keep it as imported.",
    markedUntil: (time: string) => `Wins of this level are marked 💡 until ${time}.`,
    beatPar: (by: number) => `🎉 That beats the best known par by ${count(by, "push", "pushes")}!`,
    beatMovePar: (by: number) => `🎉 That beats the best known move par by ${count(by, "move")}!`,
    firstBest: "First win, and your personal best",
    finishedPack: (pack: string, size: number) =>
      `🏆 Congratulations! You have finished **${pack}**: ${count(size, "level")} of ${size}.`,
    openedPack: (pack: string) => `🔓 A new pack is open: **${pack}**.`,
    next: "Next",
    dealing: "Dealing a level…",
    tryIt: "Try it",
    tryLevel: "Try this level",
    allSolved:
      "You have solved every level here. Try `/sokoban random`, or improve your stars in `/sokoban levels`.",
  },

  levels: {
    unknown: (typed: string) =>
      `There is no level “${typed}”. Type a pack and a number, such as \`classics/3\`, or see \`/sokoban levels\`.`,
    outOfRange: (pack: string, size: number) => `**${pack}** has levels 1 to ${size}.`,
    locked: (level: string, how: string) => `🔒 **${level}** is locked. ${how}`,
    solve: {
      earlier: (more: number) => `Solve ${more} more of the levels before it to open it.`,
      anywhere: (more: number) => `Solve ${count(more, "more level")} to open this pack.`,
    },
    size: (levels: number) => count(levels, "level"),
    summary: (solved: number, size: number, stars: number) =>
      `${solved}/${size} solved · ${stars} ★`,
    best: (result: string) => `Your best: ${result}`,
    bestByMoves: (result: string) => `By moves: ${result}`,
    imported: (result: string) => `📥 Imported: ${result}`,
    boxes: (boxes: number) => count(boxes, "box", "boxes"),
    page: (page: number, pages: number) => `page ${page}/${pages}`,
    sources: { shipped: "built in", host: "the host's", server: "this server's", player: "yours" },
    chooseLevel: "Choose a level",
    choosePack: "Another pack",
    previous: "Previous",
    next: "Next",
  },

  shorter: {
    ask: "How much shorter?",
    found: (own: string) => `Your solution of ${own} could be:`,
    none: (own: string) =>
      `I found no way to shorten your solution of ${own}. A shorter one may take another route.`,
    countsAsHelp: (days: number) =>
      `Seeing how counts as help: for ${days} days your next wins of this level are marked 💡, and rank after those without help.`,
    show: (result: string) => `Show ${result}`,
    notYours: "Only those who made that win can ask how much shorter it could be.",
  },

  share: {
    share: "Share",
    replay: "Replay",
    noWin: "There is no win to share yet.",
    replayOf: (level: string) => `Replay of ${level}`,
    altText: (name: string, level: string, pushes: number, stars: number) =>
      `${name} solved ${level} in ${count(pushes, "push", "pushes")}, for ${
        count(stars, "star")
      } of 3. Every box is on a goal.`,
    /** Drawn in the picture, which leaves out words that its font lacks. */
    labels: { pushes: "Pushes", par: "Par" },
    winGone: "That win is no longer stored.",
    alreadyPosted: "That has just been posted here.",
    countsAsHelp: (days: number) =>
      `You have not solved this level. Watching counts as help: your wins of it are then marked 💡 for ${days} days, and rank after those without help.`,
    watchAnyway: "Watch anyway",
  },

  contest: {
    ends: (time: string, fromNow: string) => `⏰ Ends at ${time}, ${fromNow}`,
    ended: (ago: string) => `⏰ Ended ${ago}`,
    rank: (rank: number) => `🏅 Your rank: #${rank}`,
  },

  daily: {
    name: (date: string, difficulty: string) => `Daily ${date} · ${difficulty}`,
    play: "Play today's level",
    streak: (days: number) => `🔥 Streak: ${count(days, "day")}`,
    serverStreak: (days: number) => `Server streak: ${count(days, "day")}`,
    yesterday: "Yesterday's results",
    nobody: "Nobody here solved it.",
    missed: "That day's level has closed, so this win did not count for a streak or a standing.",
    next: (fromNow: string) => `📅 Next daily ${fromNow}`,
    tip: "📅 Today's level: `/sokoban daily`",
    practice: "Practice: no streak or standing",
    winners: "🏆 Last week's winners",
    unknown: (typed: string, first: string, last: string) =>
      `There is no daily level for “${typed}”. Type a date from ${first} to ${last} (UTC).`,
  },

  leaderboard: {
    title: "Leaderboard",
    stars: "Stars in all packs",
    oneLevel: "One level",
    pushes: (pushes: number) => count(pushes, "push", "pushes"),
    empty: "Nobody is here yet. Win in this server to be the first.",
    top: "Top",
    unhelped: (stars: number) => `(${stars} without help)`,
    helped: "💡 with hints or a replay. Results without help rank first",
    week: (monday: string, sunday: string) => `Dailies ${monday} to ${sunday}`,
    days: (days: number) => count(days, "daily", "dailies"),
    weekRules: "Most dailies wins, then fewest pushes over par (+)",
  },

  stats: {
    total: (solved: number, stars: number, most: number) =>
      `${count(solved, "level")} solved · ${stars}/${most} ★`,
    streak: (days: number, longest: number) =>
      `Daily streak: ${count(days, "day")} (longest: ${longest})`,
    elsewhere: (solved: number) => `**Other levels** · ${solved} solved`,
    imported: (levels: number) =>
      `📥 **Imported solutions** · ${count(levels, "level")}, not counted`,
  },

  together: {
    anyone: "Together: anyone may move",
    lastMove: (name: string) => `Together: ${name} moved last`,
    crew: (players: number) => `A crew of ${players}`,
    outdated: "Somebody else moved first, so that press was not played.",
    notStarter: "Only whoever started this board, or a moderator, can do that.",
    notYourPress:
      "That press was not yours. Whoever started this board, or a moderator, can undo or redo it.",
    tooManyMoves: (limit: number) =>
      `A shared board takes up to ${limit} typed moves at a time, so nothing was played.`,
    kept: (days: number) => `Kept for ${days} days after its last move`,
    ended: (days: number) =>
      `That game is over: races and shared boards are kept for ${days} days.`,
    quotas: {
      player: (limit: number, when: string) =>
        `You have started ${limit} races and shared boards today, which is the limit. Try again ${when}.`,
      server: (limit: number, when: string) =>
        `This server has started ${limit} races and shared boards today, which is the limit. Try again ${when}.`,
    },
  },

  race: {
    title: "Race",
    rules:
      "You play in private. Fewest pushes wins, then whoever was first: times count from the start of the race. Wins with hints come last.",
    empty: "Nobody has joined yet.",
    running: (name: string) => `⏳ ${name} · still playing`,
    join: "Join",
    refresh: "Refresh",
    standings: "Standings",
    full: (most: number) =>
      `This race is full: it takes ${most} players. Start another with \`/sokoban race\`.`,
    kept: (days: number) => `Kept for ${days} days.`,
    open: "Open to all",
    final: "🏁 Final result",
    nobody: "Nobody took part.",
    unfinished: (name: string) => `${name} · did not finish`,
    closed: "This race has ended. Start another with `/sokoban race`.",
    missed: "The race had ended, so this win does not change its result.",
  },

  admin: {
    title: "Sokoban in this server",
    channels: "Where games may be public",
    everywhere: "In every channel",
    chooseChannels: "Channels for public games (none means all)",
    notHere: (channels: string) => `This server keeps public games to ${channels}. Try there.`,
    privacy: "Games are private unless asked otherwise",
    on: "On",
    off: "Off",
    makePrivate: "Make games private",
    makePublic: "Make games public",
    post: "Daily post",
    choosePost: "Channel for the daily post",
    stopPost: "Turn the daily post off",
    postOff: "Off",
    postOn: (channel: string, utc: string, local: string) =>
      `In ${channel}, at ${utc} (${local} for you)`,
    postStopped: (channel: string, reason: string) => `Stopped in ${channel}: ${reason}`,
    reasons: {
      gone: "the channel is gone. Choose another.",
      forbidden:
        "I may not post there. Allow View Channel, Send Messages and Embed Links, then choose it again.",
      no_token: "the bot has no working token. Its host must set DISCORD_TOKEN.",
    },
    chooseHour: "Hour of the daily post",
    postAt: (time: string) => `Daily post at ${time}`,
    postSkipped: (date: string) =>
      `⚠️ The post of ${date} was skipped: I was offline, or Discord did not confirm it.`,
  },

  problems: {
    at: (level: number, line: number, cause: string) => `Level ${level}, line ${line}: ${cause}`,
    level(problem: LevelProblem): string {
      switch (problem.code) {
        case "too_large":
          return `it is ${problem.width} by ${problem.height} squares, and the limit is 200 by 200.`;
        case "bad_square":
          return `“${problem.square}” is not a square.`;
        case "no_player":
          return "it has no player.";
        case "many_players":
          return `it has ${problem.count === 2 ? "two" : problem.count} players.`;
        case "open_wall":
          return "its wall is open, so the player could walk off the board.";
        case "no_boxes":
          return "it has no boxes.";
        case "walled_off":
          return "a box or a goal is walled off from the player.";
        case "unequal":
          return `it has ${count(problem.boxes, "box", "boxes")} but ${
            count(problem.goals, "goal")
          }.`;
        case "variant":
          return `it is ${problem.name}, a variant that this game does not play.`;
        case "bad_run_length":
          return "its run-length form has a bad count or unpaired brackets.";
      }
    },
    remark(remark: Remark): string {
      if (remark.code === "legend") {
        const names = {
          wall: "wall",
          floor: "floor",
          goal: "goal",
          box: "box",
          boxOnGoal: "box on goal",
          player: "player",
          playerOnGoal: "player on goal",
        };
        const meanings = remark.meanings.map(({ symbol, square }) => `${symbol} ${names[square]}`);
        return `The symbols were read as: ${meanings.join(", ")}.`;
      }
      const levels = `${remark.levels.length === 1 ? "Level" : "Levels"} ${
        firstFew(remark.levels)
      }`;
      switch (remark.cause) {
        case "unreadable":
          return `${levels}: a solution is left out, since it cannot be read as moves from the start (lurd, with each count before its move).`;
        case "not_winning":
          return `${levels}: a solution does not win, so it is left out of par and hints.`;
        case "bad_saved_game":
          return `${levels}: a saved game is left out, since one of its moves is blocked.`;
        case "over_limit":
          return `${levels}: a solution is left out. The limits are 100,000 moves, 20 solutions a level and 5 MB a pack.`;
      }
    },
    file(problem: FileProblem): string {
      switch (problem.code) {
        case "too_many_bytes":
          return "The file is over the limit of 5 MB.";
        case "too_many_levels":
          return "The file is over the limit of 5,000 levels.";
        case "expands_too_far":
          return "Its run-length form expands past the limits: 200 by 200 squares for a board, and 5 MB for a file.";
        case "xml_entities":
          return "The file defines XML entities, which could expand past the limit of 5 MB.";
        case "no_levels":
          return "There is no level in that. A board is rows of # (wall), @ (player), $ (box) and . (goal).";
        case "too_many":
          return {
            lines: "The file is over the limit of 250,000 lines.",
            elements: "The file is over the limit of 250,000 XML elements.",
            boxes: "The file is over the limit of 500,000 boxes in all.",
          }[problem.what];
        case "other_xml":
          return `That is XML, but not .slc: it opens with <${problem.root}>, not <SokobanLevels>. Save the levels as .slc, .sok or .xsb.`;
        case "bad_xml":
          return `The XML is broken at line ${problem.line}: ${problem.detail}`;
      }
    },
  },

  drafts: {
    edit: "Edit",
    gone: (limit: number, days: number) =>
      `That text is not yours, or is no longer kept. I keep your last ${limit} for ${days} days.`,
  },

  create: {
    title: "Create a level",
    board: "Board",
    squares: "# wall, @ you, $ box, . goal, * box on goal, + you on goal, space or - floor",
    name: "Name",
    badBoard: (line: number, cause: string) =>
      `That board cannot be played. Line ${line}: ${cause}`,
    tooLarge:
      "That run-length form expands too far. Paste one board of up to 200 by 200 squares, without its solution.",
    manyBoards: (boards: number) =>
      `That is ${boards} boards. Paste one, or use \`/sokoban import\`.`,
    unsolvable: "That level cannot be solved: I tried every possibility.",
    madeBy: (name: string) => `A level by ${name}`,
    verified: "It can be solved. Can you?",
    unverified: "The solver could not finish it, so it is unverified until somebody wins it.",
    play: "Play this",
    recheck: "Solved yet?",
    gone: "That level's creator has deleted it.",
  },

  gallery: {
    heading: (list: string) => `Gallery: ${list}`,
    chooseList: "Which levels",
    lists: {
      new: "newest",
      liked: "best liked",
      mine: "your own",
      review: "waiting or reported",
      removed: "removed",
    },
    empty: {
      new: "No levels here yet. `/sokoban create` posts one.",
      liked: "No levels here yet. `/sokoban create` posts one.",
      mine: "You have made no levels. `/sokoban create` makes one.",
      review: "No level is waiting or reported.",
      removed: "No level has been removed.",
    },
    counts: (tried: number, solved: number) => `${tried} tried · ${solved} solved`,
    reports: (reports: number) => `🚩 ${count(reports, "report")}`,
    states: {
      waiting: "⏳ Waits for approval",
      removed: "Removed by a moderator",
      unposted: "Not in this gallery",
    },
    like: "Like",
    liked: "Liked",
    rename: "Rename your level",
    firstPage: "First page",
    copy: "The gallery already has this board, so ❤️ and 🚩 go to its first posting.",
    postHere: "Post it here",
    cancel: "Go back",
    secondTap: "That looked like a double tap, so nothing changed.",
    waits:
      "Saved. Others see it once a moderator approves it. You can play it from `/sokoban gallery`.",
    report: {
      question: (level: string) =>
        `Report **${level}** to this server's moderators? They are not told by whom.`,
      confirm: "Report it",
      done: "Reported to the moderators.",
    },
    withdraw: {
      ask: "Withdraw…",
      question: (level: string) =>
        `Delete **${level}** from your own levels and from every server, with its likes? Games in progress go on.`,
      confirm: "Withdraw it",
      done: "Withdrawn.",
    },
    remove: {
      ask: "Remove…",
      question: (level: string) =>
        `Remove **${level}** from this server? Nobody can start or post its board here. Messages already posted stay.`,
      confirm: "Remove it",
    },
    approve: { waiting: "Approve", listed: "Dismiss reports", removed: "Restore" },
    judged: { listed: "It is in the gallery.", removed: "Removed." },
    needsRole: (role: string) => `Only members with the role ${role} may post levels here.`,
    lacksRole: "Only members with a certain role may post levels here.",
    problems: {
      level_removed: "This server's moderators have removed that level.",
      level_waits: "That level is waiting for a moderator's approval.",
      level_changed: "That level has changed since you looked, so nothing was done.",
      in_gallery: "Somebody else has already posted that board in this server.",
      not_in_gallery: "That level is not in this server's gallery.",
      not_maker: "That level is not among your own.",
      own_level: "That is your own level. Likes come from others.",
      solve_first: "Solve that level in this server first. Then you can like it.",
      barred: "This server's moderators have barred you from posting levels.",
      posting_closed: "This server lets nobody post levels.",
      not_showable:
        "This server's rules for posting keep that level out of the channel. You can play it privately.",
    },
  },

  moderation: {
    week: (players: number, wins: number) =>
      `This week: ${count(players, "player")} · ${count(wins, "win")}`,
    pages: { channels: "Channels", levels: "Levels", players: "Players" },
    back: "Back",
    who: (who: string) => `Who may post levels: ${who}`,
    audiences: { everybody: "everybody", role: "one role", nobody: "nobody" },
    chooseRole: "Let only one role post levels",
    approval: { on: "New levels: wait for approval", off: "New levels: posted at once" },
    toReview: (levels: string) => `Waiting or reported: ${levels}`,
    review: "Review",
    browse: "Remove a level",
    choosePlayer: "Choose a player",
    player: (player: string) => `Chosen: ${player}`,
    nobody: "Nobody",
    unnamed: (players: number) => `${players} not shown`,
    sanctions: {
      barred: {
        heading: "Barred from posting levels",
        ask: "Bar from posting…",
        question: (player: string) =>
          `Bar ${player} from posting levels here? Their posted levels stay. You can undo this.`,
        confirm: "Bar them",
        undo: "Let them post",
      },
      unranked: {
        heading: "Off the standings",
        ask: "Take off the standings…",
        question: (player: string) =>
          `Take ${player} off this server's leaderboards and races, now and for later wins? You can undo this.`,
        confirm: "Take them off",
        undo: "Put back on the standings",
      },
    },
    full: (limit: number) =>
      `${limit} players are barred or off the standings, which is the limit. Undo one first.`,
  },

  import: {
    downloads: {
      wrong_host: "I download only from Discord's own attachment hosts.",
      too_slow: "The download took too long. Nothing was imported: please try again.",
      unavailable: "I could not download that file. Nothing was imported: please attach it again.",
    },
    full: (quota: number) =>
      `There is room for ${quota} packs. Remove one with \`/sokoban packs\` first.`,
    nothingPlayable: "No level in that file can be played, so nothing was imported.",
    forPlayer: "Imported for you",
    forServer: "Imported for this server",
    howToPlay: (id: string) => `All are open: \`/sokoban start level:${id}/1\``,
    offer: (levels: number) =>
      `It has solutions to ${
        count(levels, "level")
      }. If they are yours, I can keep them with your records, marked as imported. They earn no stars, open no packs and are never ranked.`,
    countAsMine: "Count them as mine",
    counted: (levels: number) =>
      `📥 Your imported solutions to ${
        count(levels, "level")
      } now show in \`/sokoban levels\` and go into \`/sokoban export\`. They stay if you remove the pack.`,
    offerGone:
      "Those solutions are not on offer to you: they are counted already, or their pack was removed.",
    noRoomForSolutions: (megabytes: number) =>
      `Your imported solutions have reached the limit of ${megabytes} MB, so only some of these were kept.`,
    savedGames: (levels: string) =>
      `A saved game resumes when you open its level (${levels}), unless you have a game in progress there.`,
    savedGamesLeftOut: (levels: string) =>
      `You have no room for more saved games, so these are left out: ${levels}.`,
    leftOut: (levels: number) => `${count(levels, "level")} left out. Those after them move up:`,
    more: (more: number) => `…and ${more} more.`,
    play: "Play",
    browse: "Choose a level",
  },

  packs: {
    player: (used: number, quota: number) => `Your packs (${used} of ${quota})`,
    server: (used: number, quota: number) => `This server's packs (${used} of ${quota})`,
    everyone: "Everyone's packs",
    none: "None yet.",
    howToAdd: "/sokoban import adds a pack. Removing one keeps your games and stars.",
    remove: "Remove a pack",
    ask: "Remove…",
    questions: {
      player: (pack: string, size: string) =>
        `Remove **${pack}** (${size})? Your games and stars stay.`,
      server: (pack: string, size: string) =>
        `Remove **${pack}** (${size}) for everyone in this server? Games and stars stay.`,
    },
    confirm: "Remove it",
    cancel: "Keep the pack",
    removed: (pack: string) => `Removed **${pack}**.`,
    gone: "That pack is no longer here.",
  },

  realTime: {
    name: "Play in real time",
    help: "🕹️ play in real time",
    inBrowser: "Open in browser",
    inDiscord: "Open in Discord",
    offer: (minutes: number) =>
      `Play with keys, dragging and sound. It is the same saved game. The link works once, for ${minutes} minutes, and logs in as you: keep it to yourself.`,
    off:
      "Real-time play is off, because this bot's host has not set `SOKOBAN_PUBLIC_URL`. `/sokoban start` plays here in the chat.",
  },

  export: {
    done: (others: number) =>
      `Here is your current level${
        others > 0 ? `, then ${count(others, "other")} that you solved` : ""
      }, with your solutions.`,
    solved: (levels: number) => `Here are your solutions to ${count(levels, "level")}.`,
    part: (file: number, levels: number, isLast: boolean) =>
      `File ${file}: ${count(levels, "level")}. ${
        isLast ? "That is all of them. Import each file by itself." : "More follow."
      }`,
    more: "Next files",
  },

  settings: {
    title: "Your settings",
    theme: (theme: string) => `Theme: ${theme}`,
    controls: (controls: string) => `Controls: ${controls}`,
    pads: { arrows: "One press, one step", push: "One press walks to a box and pushes it" },
    tiled: "The game's own art, as emoji",
    pictured: "Drawn tiles, as an image",
    applies: "Saved. Your board changes at your next press.",
    character: (name: string) => `Character: ${name}`,
    chooseCharacter: "Who you play as",
    characters: { keeper: "keeper", cat: "cat", robot: "robot", wizard: "wizard" },
    characterShows: "Shows in tiles, pictures and replays",
    games: (audience: string) => `Games: ${audience}`,
    chooseAudience: "Who sees your games",
    audiences: { public: "public", private: "private", server: "as the server chooses" },
    decidedBy: {
      player: "your choice",
      server: "this server's setting",
      channel: "this channel allows no public games",
    },
  },

  help: {
    noEmbeds: "See no board? Turn on Settings → Chat → Show embeds and preview website links.",
    privacy: "Privacy",
    terms: "Terms",
    play: "Play",
    more: "Buttons, stars, commands…",
    topics: {
      rules: "How to play Sokoban",
      buttons: "Buttons",
      push: "Push controls",
      stars: "Stars and bests",
      play: "Commands: play",
      more: "Commands: in a game",
      others: "Commands: with others",
      own: "Commands: your own levels",
      you: "Commands: about you",
    },
    rules:
      "Push every box onto a goal. You can push one box at a time, and never pull. Every press is saved.",
    buttons: [
      "⬆️ ⬇️ ⬅️ ➡️ move",
      "↩️ undo · ↪️ redo · 🔄 reset",
      "⌨️ type moves, such as `3r2u`",
      "💡 show the next push",
      "⏪ rewind when you are stuck",
      "🎮 switch to push controls",
      "🧰 more buttons · ⏹️ quit",
    ],
    push: [
      "🎮 gives each box a row, by its number.",
      "➡️ An arrow pushes it once.",
      "🎯 marks with letters where it can go, goals first. Press a letter to take it there.",
      "↩️ takes back the whole trip.",
      "📖 shows other boxes.",
    ],
    stars: [
      "Par is the fewest pushes known.",
      "★★★ par or fewer",
      "★★ up to 1½ times par, rounded up (5 pushes at par 3)",
      "★ any other win",
      "You keep two bests: by pushes and by moves. Ties go to a win without help, then to the other figure.",
    ],
  },

  forget: {
    question:
      "Delete everything stored about you: games, stars, standings, packs, levels and settings? This cannot be undone.",
    confirm: "Delete everything",
    cancel: "Keep it",
    done: "Done. Your data is deleted.",
    kept: "Nothing was deleted.",
    nothingStored: "Nothing about you is stored by name or id.",
    remains:
      "Only these stay, under a hash of your id: any bar or removal from the standings by a server's moderators, and for a day a count of the races and shared boards that you started.",
    unfinished:
      "The deletion has begun but is not finished. I will finish it by myself, and store nothing new about you until then.",
    underWay: "Your data is still being deleted, so that was not done. Try again in a minute.",
    meanwhile: "You asked to be forgotten meanwhile, so nothing was saved.",
  },
};
