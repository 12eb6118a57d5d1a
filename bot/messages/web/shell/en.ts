/** Words of the real-time client that belong to no one screen. */
export const words = {
  language: "en",
  levels: "Levels",
  editor: "Editor",
  back: "Back",
  close: "Close",
  cancel: "Cancel",
  retry: "Try again",
  logIn: {
    no_link: "To play here, type /sokoban play in Discord and open the link that it gives you.",
    link_used:
      "A link works once, for five minutes, and this one no longer does. Type /sokoban play in Discord for another.",
    refused:
      "Discord did not let the game know who you are. Open it again and allow that, or use the link from /sokoban play.",
    not_in_instance: "Discord does not list you in this Activity. Leave it and join again.",
    offline: "The game cannot be reached. Check your connection, and try again.",
  },
  refusals: {
    offline: "The game cannot be reached. Check your connection, and try again.",
    signed_out: "You have been signed out. Type /sokoban play in Discord to come back.",
    bad_request: "The game did not understand that. Reload the page, and try again.",
    not_offered: "That is not possible in this game.",
    all_solved: "You have solved every level here. Try a random one, or improve your stars.",
    unknown_level: "There is no such level.",
    out_of_range: "That pack has no such level.",
    locked: "That level is locked. Solve more of those before it.",
    not_public_here: "This server allows no public games in that channel.",
  },
};

export type ShellWords = typeof words;
