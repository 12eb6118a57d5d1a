import type { MapWords } from "./en.ts";

export const words: MapWords = {
  backToGame: "返回游戏",
  packs: "关卡包",
  random: "随机关卡",
  toOpen: (more) => `再通过 ${more} 关`,
  locked: "未解锁",
  unsolved: "尚未通关",
  withHelp: "使用了帮助",
  stars: (stars) => `3 颗星中得 ${stars} 颗`,
  allStars: (stars) => `星星总数：${stars}`,
  pages: "分页",
  range: (first, last) => `第 ${first}–${last} 关`,
};
