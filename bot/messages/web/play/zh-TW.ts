import type { PlayWords } from "./en.ts";

export const words: PlayWords = {
  board: "盤面",
  you: "你",
  actions: {
    undo: "復原",
    redo: "重做",
    reset: "重來",
    hint: "提示",
    rewind: "倒回",
    timeline: "時間軸",
    menu: "選單",
    help: "玩法",
    describe: "朗讀盤面",
    mute: "開啟或關閉聲音",
    zoomIn: "放大",
    zoomOut: "縮小",
    whole: "全圖或近景",
  },
  settings: { sounds: "音效", music: "音樂", arrows: "方向按鈕" },
  soundOn: "音樂和音效已開啟。",
  soundOff: "音樂和音效已關閉。",
  score: { pushes: "推動", moves: "步數", par: "標準", bestKnown: "已知最佳", boxes: "箱子" },
  status: {
    saved: "已儲存",
    saving: "儲存中",
    offline: "離線：尚未儲存",
    signed_out: "登入失效：未儲存",
  },
  movedElsewhere: (lost) =>
    `這局遊戲在別處有了新進度，現在顯示的是已儲存的局面。${
      lost > 0 ? `你在這裡的最後 ${lost} 次操作未計入。` : ""
    }`,

  firstSteps: {
    touch: "滑動來移動，或點一下想去的格子。",
    keys: "用方向鍵移動，或點選想去的格子。",
  },
  whereTo: "選一個圓點，把箱子送過去。",
  whereToByKeys: "按 G 選圓點，按 Enter 把箱子送過去。",
  nowhere: "這個箱子沒有安全的去處。",
  cursor: "方向鍵移動游標，Enter 選取，Esc 離開。",
  thinking: "思考中…",
  hint: (direction) => `把標出的箱子往${direction}推。`,
  hintTooLate: "局面已經變了，請重新取得提示。",
  deadEnds: {
    dead_square: "有個箱子再也到不了目標點了。",
    no_push: "沒有能推的箱子了。",
    frozen: "有個箱子卡死在目標點之外了。",
  },
  verdicts: { lost: "這個局面無法過關。", unknown: "解題器沒能及時找到解法。" },

  win: {
    title: "過關！",
    stars: (stars) => `獲得 ${stars} 顆星，滿分 3 顆`,
    unsaved: "儲存後就會計入成績。",
    again: "再玩",
    shorter: "縮短",
    shared: {
      shared: "圖片已準備好，可以發布了。",
      saved: "圖片已儲存到下載項目。",
      failed: "圖片分享失敗，請再試一次。",
    },
  },

  timeline: {
    sources: {
      game: "本局",
      best: "最佳紀錄",
      byMoves: "最少步數",
      shorter: "縮短後",
      imported: "匯入的解法",
      par: "標準解法",
    },
    position: (at, pushes) => `第 ${at} 推，共 ${pushes} 推`,
    earlier: "上一推",
    later: "下一推",
    play: "播放",
    pause: "暫停",
    playOn: "從這裡繼續",
    watch: { par: "要觀看標準解法嗎？", imported: "要觀看匯入的解法嗎？" },
    countsAsHelp: (days) =>
      `這算是使用協助。${days} 天內，你在本關的過關都會標記 💡，並排在未用協助的成績之後。`,
  },

  help: {
    touch: [
      "滑動走一步，或點一個格子走過去。",
      "點按或拖曳箱子，把它送到任一圓點。",
      "大關卡可用雙指或滾輪縮放，慢慢拖曳可查看四周。",
    ],
    move: "移動",
    send: "選箱子、選位置、送過去",
    cursor: "用游標朗讀格子，並像點按一樣選取",
    zoom: "縮放",
  },

  squares: {
    wall: "牆",
    floor: "地板",
    outside: "牆外",
    goal: "目標點",
    box: "箱子",
    boxOnGoal: "目標點上的箱子",
    player: "你",
    playerOnGoal: "你在目標點上",
  },

  heard: {
    keys: "方向鍵移動。Enter 啟用游標，逐格朗讀。I 朗讀整個盤面，問號列出所有按鍵。",
    size: (columns, rows) => `共 ${columns} 欄 ${rows} 列。`,
    youAreAt: (where) => `你在${where}。`,
    placed: (placed, all) => `${all} 個箱子中有 ${placed} 個到位。`,
    walked: (direction) => `往${direction}走。`,
    pushed: (direction, where) => `把箱子往${direction}推到了${where}。`,
    onGoal: "它在目標點上。",
    travelled: { undo: "已復原。", redo: "已重做。", reset: "已回到起點。", seek: "已倒回。" },
    noWay: "走不到那裡。",
    places: (places) => `它有 ${places} 個去處。按 G 逐一查看，目標點在前。`,
    canGo: "按 Enter 把箱子送到這裡。",
    rewindKey: "按 X 倒回。",
  },
};
