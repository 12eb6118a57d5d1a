import type { PlayWords } from "./en.ts";

export const words: PlayWords = {
  board: "棋盘",
  you: "你",
  actions: {
    undo: "撤销",
    redo: "重做",
    reset: "重来",
    hint: "提示",
    rewind: "回退",
    timeline: "时间轴",
    menu: "菜单",
    help: "玩法",
    describe: "朗读棋盘",
    mute: "打开或关闭声音",
    zoomIn: "放大",
    zoomOut: "缩小",
    whole: "全图或近景",
  },
  settings: { sounds: "音效", music: "音乐", arrows: "方向按钮" },
  soundOn: "音乐和音效已开启。",
  soundOff: "音乐和音效已关闭。",
  score: { pushes: "推数", moves: "步数", par: "标准", bestKnown: "已知最佳", boxes: "箱子" },
  status: {
    saved: "已保存",
    saving: "保存中",
    offline: "离线：尚未保存",
    signed_out: "登录失效：未保存",
  },
  movedElsewhere: (lost) =>
    `这局游戏在别处有了新进展，现在显示的是已保存的局面。${
      lost > 0 ? `你在这里的最后 ${lost} 次操作未计入。` : ""
    }`,

  firstSteps: {
    touch: "滑动来移动，或点一下想去的格子。",
    keys: "用方向键移动，或点击想去的格子。",
  },
  whereTo: "选一个圆点，把箱子送过去。",
  whereToByKeys: "按 G 选圆点，按 Enter 把箱子送过去。",
  nowhere: "这个箱子没有安全的去处。",
  cursor: "方向键移动光标，Enter 选择，Esc 退出。",
  thinking: "思考中…",
  hint: (direction) => `把标出的箱子向${direction}推。`,
  hintTooLate: "局面已经变了，请重新获取提示。",
  deadEnds: {
    dead_square: "有个箱子再也到不了目标点了。",
    no_push: "没有能推的箱子了。",
    frozen: "有个箱子卡死在目标点之外了。",
  },
  verdicts: { lost: "这个局面无法通关。", unknown: "求解器没能及时找到解法。" },

  win: {
    title: "通关！",
    stars: (stars) => `获得 ${stars} 颗星，满分 3 颗`,
    unsaved: "保存后即会计入成绩。",
    again: "再玩",
    shorter: "缩短",
    shared: {
      shared: "图片已准备好，可以发布了。",
      saved: "图片已保存到下载内容。",
      failed: "图片分享失败，请重试。",
    },
  },

  timeline: {
    sources: {
      game: "本局",
      best: "个人最佳",
      byMoves: "最少步数",
      shorter: "缩短后",
      imported: "导入的解法",
      par: "标准解法",
    },
    position: (at, pushes) => `第 ${at} 推，共 ${pushes} 推`,
    earlier: "上一推",
    later: "下一推",
    play: "播放",
    pause: "暂停",
    playOn: "从这里继续",
    watch: { par: "要观看标准解法吗？", imported: "要观看导入的解法吗？" },
    countsAsHelp: (days) =>
      `这算作使用帮助。${days} 天内，你在本关的通关都会标记 💡，并排在未用帮助的成绩之后。`,
  },

  help: {
    touch: [
      "滑动走一步，或点一个格子走过去。",
      "点按或拖动箱子，把它送到任一圆点。",
      "大关卡可用双指或滚轮缩放，慢慢拖动可查看四周。",
    ],
    move: "移动",
    send: "选箱子、选位置、送过去",
    cursor: "用光标朗读格子，并像点按一样选择",
    zoom: "缩放",
  },

  squares: {
    wall: "墙",
    floor: "地板",
    outside: "墙外",
    goal: "目标点",
    box: "箱子",
    boxOnGoal: "目标点上的箱子",
    player: "你",
    playerOnGoal: "你在目标点上",
  },

  heard: {
    keys: "方向键移动。Enter 启用光标，逐格朗读。I 朗读整个棋盘，问号列出所有按键。",
    size: (columns, rows) => `共 ${columns} 列 ${rows} 行。`,
    youAreAt: (where) => `你在${where}。`,
    placed: (placed, all) => `${all} 个箱子中有 ${placed} 个到位。`,
    walked: (direction) => `向${direction}走。`,
    pushed: (direction, where) => `把箱子向${direction}推到了${where}。`,
    onGoal: "它在目标点上。",
    travelled: { undo: "已撤销。", redo: "已重做。", reset: "已回到起点。", seek: "已回退。" },
    noWay: "走不到那里。",
    places: (places) => `它有 ${places} 个去处。按 G 逐个查看，目标点在前。`,
    canGo: "按 Enter 把箱子送到这里。",
    rewindKey: "按 X 回退。",
  },
};
