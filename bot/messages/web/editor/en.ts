/** Words of the real-time client's editor. */
export const words = {
  name: "Name your level",
  palette: "What to paint",
  tools: { wall: "Wall", box: "Box", goal: "Goal", player: "Player", erase: "Erase" },
  actions: {
    size: "Size",
    rotate: "Rotate",
    mirror: "Mirror",
    text: "Text",
    drafts: "Drafts",
    solver: "Solver",
    try: "Try it",
    publish: "Publish",
  },
  grow: {
    top: "Add a row at the top",
    bottom: "Add a row at the bottom",
    left: "Add a column on the left",
    right: "Add a column on the right",
  },
  shrink: {
    top: "Remove a row at the top",
    bottom: "Remove a row at the bottom",
    left: "Remove a column on the left",
    right: "Remove a column on the right",
  },
  keys: {
    move: "Move the cursor",
    paint: "Paint, or lift what is there",
    line: "Paint a line",
    tool: "Choose what to paint",
  },
  heardKeys:
    "Arrow keys move the cursor and read each square. Space paints, Shift with an arrow paints a line, Delete erases, and 1 to 5 choose what to paint. Z undoes, R rotates, M mirrors and T tries the level.",

  faults: {
    noPlayer: "Place the player.",
    manyPlayers: "There can be only one player.",
    noBoxes: "Add a box and a goal.",
    unequal: (boxes: number, goals: number) =>
      `Each box needs one goal. Boxes: ${boxes}, goals: ${goals}.`,
    openWall: "Close the wall: the player can walk out.",
    walledOff: "A box or a goal is walled off from the player.",
    deadSquare: "A box can never reach a goal.",
    tooLarge: (side: number) => `The editor takes boards of up to ${side} by ${side} squares.`,
  },
  ready: "Ready. Try it, or ask the solver.",
  thinking: "The solver is thinking…",
  solvable: "It can be solved.",
  unknown: "The solver ran out of time. Win it yourself to prove it.",
  youWon: (result: string) => `You solved it: ${result}.`,
  wasHelp: (days: number) =>
    `This is a position from another level, so it counts as a hint there for ${days} days.`,

  status: {
    new: "New draft",
    saved: "Draft saved",
    no_room: "Not saved: delete a draft",
  },
  drafts: {
    count: (used: number, limit: number) => `${used} of ${limit}. Only you can see them.`,
    none: "Whatever you draw is kept here. Only you can see it.",
    start: "New draft",
    remove: (title: string) => `Delete ${title}`,
    question: (title: string) => `Delete “${title}”? A level that you have published stays.`,
    confirm: "Delete",
    forked: "This draft was changed somewhere else, so your version is now a second draft.",
  },
  text: {
    title: "The board as text",
    copy: "Copy",
    use: "Use this text",
    copied: "Copied.",
    copyByHand: "The text is selected: copy it with your device's own Copy.",
    tooLong: "That text is too long. Paste one board.",
    pasted: "Pasted. Undo brings your board back.",
  },
  trial: { title: "Trying it out", edit: "Edit", note: "Nothing here counts for stars." },
  publish: {
    question:
      "It will be posted under your name in the channel that you came from, for anyone there to play.",
    working: "Checking and publishing…",
    posted: "Published",
    notPosted: "Saved, but not posted",
    unsure: "Saved, but perhaps not posted",
    outcomes: {
      sent: "It is in the channel, with its Play button.",
      outage: "Discord did not answer. Look in the channel, and publish again if it is not there.",
      gone: "The channel that you came from cannot be found.",
      forbidden: "The bot may not post in the channel that you came from.",
      no_token: "This bot cannot post by itself.",
    },
    instead: "To post it, copy its text and paste that into /sokoban create.",
  },
};

export type EditorWords = typeof words;
