import type { MapWords } from "./en.ts";

export const words: MapWords = {
  backToGame: "게임으로 돌아가기",
  packs: "팩",
  random: "랜덤 레벨",
  toOpen: (more) => `${more}개 더 클리어`,
  locked: "잠김",
  unsolved: "아직 클리어하지 않음",
  withHelp: "도움 받음",
  stars: (stars) => `별 3개 중 ${stars}개`,
  allStars: (stars) => `모은 별: ${stars}개`,
  pages: "페이지",
  range: (first, last) => `레벨 ${first}–${last}`,
};
