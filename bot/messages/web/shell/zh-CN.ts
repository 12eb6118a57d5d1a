import type { ShellWords } from "./en.ts";

export const words: ShellWords = {
  language: "zh-CN",
  levels: "关卡",
  editor: "编辑器",
  back: "返回",
  close: "关闭",
  cancel: "取消",
  retry: "重试",
  logIn: {
    no_link: "要在这里玩，请在 Discord 中输入 /sokoban play，再打开它给出的链接。",
    link_used:
      "链接只能用一次，五分钟内有效，这条已失效。请在 Discord 中输入 /sokoban play 重新获取。",
    refused: "Discord 没有向游戏提供你的身份。请重新打开并授权，或使用 /sokoban play 给出的链接。",
    not_in_instance: "Discord 显示你不在这个活动中。请退出后重新加入。",
    offline: "无法连接到游戏。请检查网络后重试。",
  },
  refusals: {
    offline: "无法连接到游戏。请检查网络后重试。",
    signed_out: "登录已失效。请在 Discord 中输入 /sokoban play 重新进入。",
    bad_request: "游戏无法识别这个请求。请刷新页面后重试。",
    not_offered: "这局游戏中不能这样做。",
    all_solved: "这里的关卡你都通关了。试试随机关卡，或者争取更多星星吧。",
    unknown_level: "没有这个关卡。",
    out_of_range: "这个关卡包里没有这一关。",
    locked: "这一关尚未解锁。请先多通过几个前面的关卡。",
    not_public_here: "本服务器不允许在那个频道公开游戏。",
  },
};
