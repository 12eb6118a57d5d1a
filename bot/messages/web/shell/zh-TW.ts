import type { ShellWords } from "./en.ts";

export const words: ShellWords = {
  language: "zh-TW",
  levels: "關卡",
  editor: "編輯器",
  back: "返回",
  close: "關閉",
  cancel: "取消",
  retry: "再試一次",
  logIn: {
    no_link: "要在這裡玩，請在 Discord 輸入 /sokoban play，再開啟它給的連結。",
    link_used:
      "連結只能用一次，五分鐘內有效，這個已失效。請在 Discord 輸入 /sokoban play 重新取得。",
    refused: "Discord 沒有向遊戲提供你的身分。請重新開啟並授權，或使用 /sokoban play 給的連結。",
    not_in_instance: "Discord 顯示你不在這個活動中。請離開後重新加入。",
    offline: "無法連線到遊戲。請檢查網路後再試一次。",
  },
  refusals: {
    offline: "無法連線到遊戲。請檢查網路後再試一次。",
    signed_out: "登入已失效。請在 Discord 輸入 /sokoban play 重新進入。",
    bad_request: "遊戲無法辨識這個請求。請重新整理頁面後再試一次。",
    not_offered: "這局遊戲中不能這樣做。",
    all_solved: "這裡的關卡你都過關了。試試隨機關卡，或爭取更多星星吧。",
    unknown_level: "沒有這個關卡。",
    out_of_range: "這個關卡包裡沒有這一關。",
    locked: "這一關尚未解鎖。請先多通過幾個前面的關卡。",
    not_public_here: "本伺服器不允許在那個頻道公開遊戲。",
  },
};
