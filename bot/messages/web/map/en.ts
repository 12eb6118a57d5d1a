/** Words of the real-time client's level map. */
export const words = {
  backToGame: "Back to the game",
  packs: "Packs",
  random: "Random level",
  toOpen: (more: number) => `Solve ${more} more`,
  locked: "Locked",
  unsolved: "Not solved yet",
  withHelp: "with help",
  stars: (stars: number) => `${stars} of 3 stars`,
  allStars: (stars: number) => `Stars in all: ${stars}`,
  pages: "Pages",
  range: (first: number, last: number) => `Levels ${first}–${last}`,
};

export type MapWords = typeof words;
