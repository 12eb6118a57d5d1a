/** Every word that a player reads. Arguments that hold other people's words arrive escaped. */

function count(number: number, one: string, many = `${one}s`): string {
  return `${number.toLocaleString("en")} ${number === 1 ? one : many}`;
}

export const en = {
  /** Descriptions in Discord's command list: 100 characters at most. */
  commands: {
    sokoban: "Push every box onto a goal",
    start: "Start a game, or pick up where you left off",
    move: "Type several moves at once",
    hint: "Show the next push",
    reset: "Put the boxes back where they started (can be undone)",
    quit: "Stop for now; your game is saved",
    levels: "Choose a level and see your stars",
    settings: "Change your theme and controls",
    help: "How to play",
    forget: "Delete everything that the bot stores about you",
  },
  options: {
    level: "Which level, such as classics/3",
    theme: "How the board is drawn",
    controls: "How you move",
    private: "Show the game only to you",
    moves: "LURD, WASD or arrows, with counts if you like: 3r2u",
  },
  choices: {
    emoji: "emoji",
    classic: "classic",
    ascii: "ascii",
    arrows: "arrows",
    push: "push",
  },

  faults: {
    unreadable: "I could not read that request, so nothing changed. Try `/sokoban start`.",
    unknownCommand: "I do not know that command. `/sokoban help` lists the ones that I do.",
    unknownButton: "I do not know that button. `/sokoban start` brings back your game.",
    unknownOption: (name: string) => `This command has no option “${name}”.`,
    missingOption: (name: string) => `This command needs the option “${name}”.`,
    badOption: (name: string, value: string) =>
      `“${value}” does not work for the option “${name}”.`,
    failed: "Something went wrong on my side, and that was not saved. Please try again.",
    newerData:
      "Your data was saved by a newer version of this bot. It is safe, but the host must upgrade.",
  },

  game: {
    moves: (moves: number) => `Moves ${moves}`,
    pushes: (pushes: number) => `Pushes ${pushes}`,
    par: (pushes: number) => `Par ${pushes}`,
    bestKnownPar: (pushes: number) => `Par ${pushes} (best known)`,
    boxes: (placed: number, all: number) => `Boxes ${placed}/${all}`,
    untitled: "Untitled",
    legend: { player: "you", box: "box", goal: "goal", boxOnGoal: "box on goal", wall: "wall" },
    aim: "Push every box onto a goal.",
    directions: { l: "left", u: "up", r: "right", d: "down" },
    obstacles: {
      wall: "a wall is in the way",
      box_at_wall: "the box is against a wall",
      two_boxes: "you cannot push two boxes",
    },
    blocked: (direction: string, obstacle: string) => `Cannot go ${direction}: ${obstacle}.`,
    deadlocks: {
      dead_square: "⚠️ A box can no longer reach any goal. ⏪\u00a0rewinds.",
      frozen: "⚠️ A box is stuck for good, off its goal. ⏪\u00a0rewinds.",
    },
    rewound: "Back to just before that push.",
    nothingToUndo: "Nothing to undo.",
    nothingToRedo: "Nothing to redo.",
    nothingToRewind: "Nothing to rewind: no box is stuck.",
    wasReset: "Back at the start. ↩️ undoes the reset.",
    full: (limit: number) =>
      `A game holds up to ${count(limit, "move")}, so that was not played. Undo or reset to go on.`,
    saved: (level: string) => `Your game is saved: **${level}**. Come back whenever you like.`,
    resume: "Resume",
    notYours: "That is someone else's game, but you can have your own.",
    playOwn: "Start my own game",
    none: "You have no game yet.",
    gone: "That game is no longer stored.",
  },

  push: {
    explanation: "One press walks to a marked box and pushes it.",
    legend: (offGoal: string, onGoal: string) => `${offGoal} is ${onGoal} on a goal`,
    page: (page: number, pages: number) => `Page ${page}/${pages}`,
    impossible: "That push is no longer possible.",
    tip: "Tired of walking? Press 🎮 in a game: each press then walks to a box and pushes it.",
  },

  hint: {
    push: (mark: string, direction: string) => `💡 Push ${mark} ${direction}.`,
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
    hinted: "💡 with hints",
    beatPar: (by: number) => `🎉 That beats the best known par by ${count(by, "push", "pushes")}!`,
    firstBest: "First win, and your personal best",
    finishedPack: (pack: string, size: number) =>
      `🏆 Congratulations! You have finished **${pack}**: ${count(size, "level")} of ${size}.`,
    next: "Next",
    retry: "Retry",
    tryLevel: "Try this level",
    allSolved: "You have solved every level here. Pick one to improve your stars.",
  },

  levels: {
    unknown: (typed: string) =>
      `There is no level “${typed}”. Type a pack and a number, such as \`classics/3\`, or see \`/sokoban levels\`.`,
    outOfRange: (pack: string, size: number) => `**${pack}** has levels 1 to ${size}.`,
    locked: (level: string, how: string) => `🔒 **${level}** is locked. ${how}`,
    solveEarlier: (more: number) => `Solve ${more} more of the levels before it to open it.`,
    summary: (solved: number, size: number, stars: number) =>
      `${solved}/${size} solved · ${stars} ★`,
    best: (pushes: number) => `Your best: ${count(pushes, "push", "pushes")}`,
    chooseLevel: "Play a level",
    choosePack: "Another pack",
    previous: "Previous",
    next: "Next",
  },

  settings: {
    title: "Your settings",
    theme: (theme: string) => `Theme: ${theme}`,
    controls: (controls: string) => `Controls: ${controls}`,
    pads: { arrows: "One press, one step", push: "One press walks to a box and pushes it" },
    applies: "Saved. Your board changes at your next press.",
  },

  help: {
    title: "How to play Sokoban",
    rules:
      "Push every box onto a goal. You can push one box at a time and never pull, so think before you push one into a corner. Match par, the fewest pushes, for three stars.",
    buttonsTitle: "Buttons",
    buttons: [
      "⬆️ ⬇️ ⬅️ ➡️ move · ↩️ undo · ↪️ redo",
      "🔄 reset · ⌨️ type moves, such as `3r2u` · ⏹️ quit",
      "💡 shows the next push · 🎮 switches to one press for each push",
      "📖 turns to the next four boxes · 🧰 holds the other buttons",
      "⏪ appears when a box is stuck, and rewinds",
    ],
    commandsTitle: "Commands",
    saved: "Every press is saved. A board from last month still works.",
  },

  forget: {
    question:
      "Delete everything stored about you: games, stars, unlocks and settings? This cannot be undone.",
    confirm: "Delete everything",
    cancel: "Keep it",
    done: "Done. Nothing about you is stored any more.",
    kept: "Nothing was deleted.",
  },
};
