import type { MapWords } from "./en.ts";

export const words: MapWords = {
  backToGame: "回到遊戲",
  packs: "關卡包",
  random: "隨機關卡",
  toOpen: (more) => `再過 ${more} 關`,
  locked: "未解鎖",
  unsolved: "還沒過關",
  withHelp: "用過協助",
  stars: (stars) => `3 顆星中得到 ${stars} 顆`,
  allStars: (stars) => `星星總數：${stars}`,
  pages: "分頁",
  range: (first, last) => `第 ${first}–${last} 關`,
};
