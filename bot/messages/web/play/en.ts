/** Words of the real-time client's playing screen. */
const travelled: Record<string, string> = {
  undo: "Undone.",
  redo: "Redone.",
  reset: "Back at the start.",
  seek: "Rewound.",
};

export const words = {
  board: "Board",
  you: "You",
  actions: {
    undo: "Undo",
    redo: "Redo",
    reset: "Reset",
    hint: "Hint",
    rewind: "Rewind",
    timeline: "Timeline",
    menu: "Menu",
    help: "How to play",
    describe: "Read the board",
    mute: "Sound on or off",
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    whole: "Whole board or close up",
  },
  settings: { sounds: "Sounds", music: "Music", arrows: "Arrow buttons" },
  soundOn: "Music and sounds are on.",
  soundOff: "Music and sounds are off.",
  score: { pushes: "Pushes", moves: "Moves", par: "Par", bestKnown: "Record", boxes: "Boxes" },
  status: {
    saved: "Saved",
    saving: "Saving",
    offline: "Offline: not saved yet",
    signed_out: "Signed out: not saved",
  },
  movedElsewhere: (lost: number): string =>
    "This game was played somewhere else, so here it is as saved." +
    (lost === 0
      ? ""
      : lost === 1
      ? " Your last press here did not count."
      : ` Your last ${lost} presses here did not count.`),

  firstSteps: {
    touch: "Swipe to move, or tap where you want to go.",
    keys: "Move with the arrow keys, or click where you want to go.",
  },
  whereTo: "Choose a dot to send the box there.",
  whereToByKeys: "G chooses a dot, and Enter sends the box there.",
  nowhere: "That box has nowhere safe to go.",
  cursor: "Arrows move the cursor, Enter chooses, and Esc leaves.",
  thinking: "Thinking…",
  hint: (direction: string) => `Push the marked box ${direction}.`,
  hintTooLate: "The board has changed since you asked. Ask again.",
  deadEnds: {
    dead_square: "A box can no longer reach any goal.",
    no_push: "No box can be pushed.",
    frozen: "A box is stuck for good, off its goal.",
  },
  verdicts: {
    lost: "This position cannot be won.",
    unknown: "The solver found no way from here in time.",
  },

  win: {
    title: "Solved!",
    stars: (stars: number) => `${stars} of 3 stars`,
    unsaved: "It will count as soon as it is saved.",
    again: "Again",
    shorter: "Shorter?",
    shared: {
      shared: "Your picture is ready to post.",
      saved: "The picture is in your downloads.",
      failed: "The picture could not be shared. Please try again.",
    },
  },

  timeline: {
    sources: {
      game: "This game",
      best: "Your best",
      byMoves: "Fewest moves",
      shorter: "Shorter",
      imported: "Imported",
      par: "Par",
    },
    position: (at: number, pushes: number) => `Push ${at} of ${pushes}`,
    earlier: "One push back",
    later: "One push on",
    play: "Play",
    pause: "Pause",
    playOn: "Play from here",
    watch: { par: "Watch the par solution?", imported: "Watch the imported solution?" },
    countsAsHelp: (days: number) =>
      `That counts as help. For ${days} days your wins of this level are marked 💡, and rank after those without help.`,
  },

  help: {
    touch: [
      "Swipe to take a step, or tap a square to walk there.",
      "Tap or drag a box to send it to one of the dots.",
      "On a large level, pinch or scroll to zoom, and drag slowly to look around.",
    ],
    move: "Move",
    send: "Choose a box, choose its place, send it",
    cursor: "A cursor that reads squares, and chooses one as a tap does",
    zoom: "Zoom",
  },

  squares: {
    wall: "wall",
    floor: "floor",
    outside: "outside",
    goal: "goal",
    box: "box",
    boxOnGoal: "box on a goal",
    player: "you",
    playerOnGoal: "you on a goal",
  },

  /** For a screen reader. `where` is a column and a row. */
  heard: {
    keys:
      "Arrow keys move. Enter starts a cursor that reads each square. I reads the whole board, and a question mark lists every key.",
    size: (columns: number, rows: number) => `${columns} columns and ${rows} rows.`,
    youAreAt: (where: string) => `You are at ${where.toLowerCase()}.`,
    placed: (placed: number, all: number) => `Boxes on goals: ${placed} of ${all}.`,
    walked: (direction: string) => `Moved ${direction}.`,
    pushed: (direction: string, where: string) =>
      `Pushed a box ${direction}, to ${where.toLowerCase()}.`,
    onGoal: "It is on a goal.",
    travelled,
    noWay: "You cannot walk there.",
    places: (places: number) => `Places it can go: ${places}. G goes through them, goals first.`,
    canGo: "Enter sends the box here.",
    rewindKey: "X rewinds.",
  },
};

export type PlayWords = typeof words;
