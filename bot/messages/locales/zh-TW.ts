/** Traditional Chinese, as written in Taiwan. */
import type { Messages } from "../mod.ts";
import { firstFew } from "../first_few.ts";

const grouped = new Intl.NumberFormat("zh-TW").format;

export const messages: Messages = {
  commands: {
    sokoban: "倉庫番：把每個箱子都推到目標點上",
    start: "開始遊戲，或接續上次的進度",
    play: "即時遊玩，支援鍵盤、拖曳和音效",
    move: "一次輸入多個步驟",
    hint: "提示下一步該怎麼推",
    reset: "把箱子放回原位（可以復原）",
    quit: "先休息一下，進度會自動儲存",
    levels: "選擇關卡、查看拿到的星星",
    "sokoban-admin": "這個伺服器的倉庫番設定",
    daily: "今天的關卡，大家都玩同一題",
    together: "頻道裡的所有人一起玩同一局",
    race: "在同一個關卡比個高下",
    share: "用圖片分享最近一次過關",
    leaderboard: "這個伺服器的排行榜",
    stats: "查看玩家的進度",
    random: "玩一個隨機產生的新關卡",
    create: "發布自製關卡，讓大家來挑戰",
    gallery: "這個伺服器的關卡和你自己的關卡",
    import: "從 .sok、.xsb、.txt 或 .slc 檔案匯入關卡包",
    packs: "列出或移除你的關卡包",
    export: "把目前的關卡和你所有的解法下載成 .sok 檔",
    settings: "變更主題與操作方式",
    help: "遊戲說明",
    forget: "刪除機器人儲存的所有關於你的資料",
  },
  options: {
    level: "想玩的關卡，例如 classics/3",
    theme: "地圖的顯示樣式",
    difficulty: "難度（預設為普通）",
    file: "關卡檔案，上限 5 MB",
    server: "新增給整個伺服器（需要「管理伺服器」權限）",
    board: "星星排行（預設）、今天的每日挑戰排行或本週排行",
    player: "要看誰的進度（預設為自己）",
    replay: "改貼重播動畫，並加上防雷標記",
    controls: "操作方式",
    private: "只有你看得到遊戲",
    moves: "LURD、WASD 或箭頭，可以加上次數，例如 3r2u",
    date: "練習之前某天的關卡，例如 2026-12-24",
  },
  choices: {
    tiles: "圖塊",
    emoji: "表情符號",
    classic: "經典",
    ascii: "純文字",
    picture: "圖片",
    stars: "星星",
    daily: "每日挑戰",
    arrows: "方向鍵",
    push: "一鍵推箱",
    easy: "簡單",
    medium: "普通",
    hard: "困難",
    week: "本週",
  },

  lessons: {
    "Straight Ahead": "朝箱子走過去就能推動它，推到目標點上就過關了。",
    "The Other Side": "箱子不能用拉的，繞到另一邊把它推回來吧。",
    "Round the Bend": "想讓箱子轉彎，就先停下來，換一邊再推。",
    "Mind the Corner": "箱子推進角落就再也出不來了。推錯了可以按復原。",
    "Off the Wall": "箱子一貼上長牆就只能沿著牆移動，記得保持距離。",
    "One at a Time": "兩個箱子排在一起就推不動，先把它們分開。",
    "Far End First": "先放最裡面的目標點，不然會把路擋住。",
    "Move Along": "已經就定位的箱子，有時也得讓位給別的箱子。",
    "A Step Back": "為了繞到箱子後面，可以先把它往反方向推。",
    "Taking Turns": "讓一個箱子先停在半路，推完另一個再回頭推它。",
    "Turning Bay": "把箱子推到空曠的地方，繞到另一邊，再推回來。",
    "Lap of Honour": "有的箱子得繞著牆走一整圈，才能對準目標點。",
    "Wrong Way First": "如果能讓出繞過去的路，就先把箱子往反方向推。",
    "Clear the Door": "先把箱子推離門口，再想辦法繞過它。",
    "Revolving Door": "把箱子從一扇門推出去，再從另一扇門推回來。",
    "The Third Door": "箱子停在門口就會把門擋住，記得另外留一條路。",
    "After You": "兩個箱子互相擋路時，就輪流各推一點。",
    "Elbow Room": "每推一下都會讓出空間，看看哪個箱子能動了。",
    "Lay-by": "先把一個箱子停到路邊，等其他箱子就定位再回頭推它。",
    "Side Berth": "只要之後還能繞到箱子後面，就可以把它暫放在岔道裡。",
    "Short Stay": "目標點也能用來暫放箱子，放上去不代表就完成了。",
    "Keystone": "一開始就在目標點上的箱子，也可能得先推開再推回來。",
    "Back Wall First": "先放離門最遠的目標點，再一路往回放。",
    "Loose End": "先找出能最先送走的箱子，送走一個就能鬆開下一個。",
  },

  packNames: {
    Lessons: "入門",
    Porch: "門廊",
    Cellar: "地窖",
    Workshop: "工坊",
    Harbour: "港口",
    Attic: "閣樓",
    Vault: "金庫",
    Granary: "穀倉",
    Classics: "經典",
  },

  faults: {
    busy: "目前太忙碌，這次操作沒有執行。請稍後再試。",
    slow: "目前儲存速度較慢，還不確定這次操作是否成功。下次按按鈕時就會知道。",
    uploadFailed: "Discord 沒有接收檔案。你的遊戲已儲存，請再試一次。",
    restarting: "機器人正在重新啟動，所以先停止了。請稍後再試。",
    tooFast: "按得太快了，這次操作沒有執行。請稍微放慢一點。",
    unreadable: "無法辨識這個要求，沒有做任何變更。請試試 `/sokoban start`。",
    unknownCommand: "無法辨識這個指令。`/sokoban help` 會列出可用的指令。",
    unknownButton: "無法辨識這個按鈕。用 `/sokoban start` 就能回到你的遊戲。",
    unknownOption: (name) => `這個指令沒有「${name}」選項。`,
    missingOption: (name) => `這個指令需要填寫「${name}」選項。`,
    badOption: (name, value) => `「${name}」選項不能填「${value}」。`,
    serverOnly: "這項功能只能在已加入本機器人的伺服器中使用。",
    needsManageServer: "這項操作需要「管理伺服器」權限。",
    cannotAttach: "我沒有在這個頻道附加檔案的權限。請換個頻道，或改用私訊。",
    failed: "我這邊出了點問題，這次操作沒有儲存。請再試一次。",
    notShown: "結果沒能顯示出來，但沒有遺失任何內容。請試試 `/sokoban start`。",
    newerData: "你的資料是由較新版的機器人儲存的。資料都還在，但需要架設者更新機器人。",
  },

  game: {
    moves: (moves) => `步數 ${moves}`,
    pushes: (pushes) => `推動 ${pushes}`,
    par: (pushes) => `標準 ${pushes}`,
    bestKnownPar: (pushes) => `標準 ${pushes}（已知最佳）`,
    movePar: (moves) => `標準步數 ${moves}`,
    bestKnownMovePar: (moves) => `標準步數 ${moves}（已知最佳）`,
    bestKnownNote: "* 已知最佳",
    boxes: (placed, all) => `箱子 ${placed}/${all}`,
    random: (difficulty) => `隨機關卡（${difficulty}）`,
    unverified: "尚未驗證",
    by: (author) => `作者：${author}`,
    window: (columns, rows) => `第 ${columns} 欄，第 ${rows} 列`,
    untitled: "未命名",
    legend: {
      player: "你",
      playerOnGoal: "你在目標點上",
      box: "箱子",
      boxOnGoal: "已就定位",
      goal: "目標點",
    },
    pictureLegend: "小人就是你。把有 ★ 的箱子推到 ○ 目標點上，它就會亮起來。",
    aim: "把每個箱子都推到目標點上。",
    directions: { l: "左", u: "上", r: "右", d: "下" },
    obstacles: {
      wall: "被牆壁擋住了",
      box_at_wall: "箱子已經靠牆了",
      two_boxes: "不能一次推兩個箱子",
    },
    blocked: (direction, obstacle) => `無法往${direction}走：${obstacle}。`,
    deadlocks: {
      dead_square: "⚠️ 有個箱子再也到不了任何目標點了。",
      no_push: "⚠️ 沒有箱子可以推了。",
      frozen: "⚠️ 有個箱子還沒就定位就卡死了。",
    },
    rewinds: "按\u00a0⏪\u00a0可以倒轉。",
    rewound: "已倒轉到陷入死局之前。",
    nothingToUndo: "沒有可以復原的步驟。",
    nothingToRedo: "沒有可以重做的步驟。",
    nothingToRewind: "沒有箱子卡住，不需要倒轉。",
    fromFile: "📥 已從檔案繼續，由此過關不會得到星星，也不列入排名。從頭再來就會計入。",
    wasReset: "已回到起點。按 ↩️ 可以取消這次重來。",
    full: (limit) => `一局最多 ${grouped(limit)} 步，這次操作沒有執行。請先復原或重來。`,
    saved: (level) => `進度已儲存：**${level}**。隨時歡迎回來。`,
    movedOn: "遊戲已有新的進度，這是目前的局面。",
    secondTap: "剛才像是連按了兩下。要執行請再按一次。",
    resume: "繼續遊戲",
    notYours: "這是別人的遊戲，不過你可以自己開一局。",
    playOwn: "自己開一局",
    none: "你還沒有開始遊戲。",
    gone: "這局遊戲的存檔已經不在了。",
  },

  push: {
    explanation: "箭頭把箱子推一格，🎯 把它送到遠處。",
    whichBox: "要移動哪個箱子？",
    someBoxes: (first, last) => `箱子 ${first} 到 ${last}`,
    square: (column, row) => `第 ${column} 欄，第 ${row} 列`,
    whereTo: (box) => `要把 ${box} 號箱子送到哪裡？`,
    onGoals: (marks) => `在目標點上：${marks}`,
    nowhere: "這個箱子怎麼推都會卡死。",
    unreachable: "箱子現在已經到不了那裡了。",
    page: (page, pages) => `第 ${page}/${pages} 頁`,
    impossible: "現在已經不能這樣推了。",
    tip: "走累了嗎？在遊戲中按 🎮，之後每按一下就會自動走到箱子旁並推動它。",
  },

  tips: {
    par: "標準是最少的推動次數，達成可得三顆星。",
    undo: "↩️ 復原一步，🔄 從頭再來。",
    hint: "卡住了？💡 會給提示，成績會加上標記。",
    pushControls: "走累了嗎？按 🎮，每個箱子都有自己的箭頭。",
    send: "按 🎮 之後，🎯 能一次把箱子送到遠處。",
    sendNow: "按 🎯，再選一個字母，箱子就會送到那裡。",
  },

  hint: {
    push: (box, direction) => `💡 把 ${box} 號箱子往${direction}推。`,
    thinking: "💡 這題有點難，還在想…",
    lost: "💡 目前的局面已經無解。",
    unknown: "💡 時間到了，還沒找出目前局面的解法。",
    wayBack: "按\u00a0⏪\u00a0可以倒轉到最近一個確定有解的局面。",
    noWayBack: "先前的局面裡也沒有確定有解的。",
    wentBack: "從這裡開始就有解了。按 💡 看提示。",
    movedOn: "你要求提示後局面變了，請再按一次 💡。",
  },

  jobs: {
    queue_full: "目前排隊的人太多了，請過一分鐘再試。",
    player_busy: "你的上一個要求還在處理中，請等完成後再試。",
    crashed: "我這邊出了點問題。你的遊戲不受影響，請再試一次。",
    overran: "花的時間太久，所以先停止了。你的遊戲不受影響。",
  },

  typed: {
    title: "輸入步驟",
    label: "步驟",
    explanation: "可用 LURD（左、上、右、下）、WASD 或箭頭。數字代表重複次數。",
    problems: {
      empty: "裡面沒有任何步驟。試試看輸入 `3r2u`。",
      mixed: "WASD（w、a、s）和 LURD（l、u、r）不能混用，請擇一使用。這次沒有移動。",
      bad_count: "次數至少是 1，而且要寫在方向前面，例如 `3r`。這次沒有移動。",
      bad_brackets: "括號沒有成對。這次沒有移動。",
      too_long: "超過一局 100,000 步的上限。這次沒有移動。",
    },
    unknown: (character) =>
      `「${character}」不是有效的步驟，請用 LURD、WASD 或箭頭。這次沒有移動。`,
    assumed: { lurd: "以 LURD 解讀：d 代表往下。", wasd: "以 WASD 解讀：d 代表往右。" },
    afterWin: (moves) => `已經過關，剩下的 ${grouped(moves)} 步沒有執行。`,
    stopped: (step, direction, obstacle) => `停在第 ${step} 步（往${direction}）：${obstacle}。`,
  },

  win: {
    solvedBy: (name) => `${name} 過關了！`,
    result: (pushes, moves) => `推動 ${grouped(pushes)} 次，共 ${grouped(moves)} 步`,
    records: { better: "刷新個人紀錄", no_better: "個人最佳紀錄" },
    recordsByMoves: { better: "刷新最少步數紀錄", no_better: "最少步數紀錄" },
    helped: { hint: "💡 使用過提示", replay: "💡 看過重播" },
    fromFile: "📥 這局從檔案繼續，因此存為匯入的解法，不會得到星星，也不列入排名。",
    fromFileNotKept:
      "📥 這局從檔案繼續，因此不會得到星星，也不列入排名。已沒有空間將它存為匯入的解法。",
    markedUntil: (time) => `${time} 之前，本關的過關都會標記 💡。`,
    beatPar: (by) => `🎉 比已知的最佳紀錄還少推了 ${grouped(by)} 次！`,
    beatMovePar: (by) => `🎉 比已知的最少步數還少走了 ${grouped(by)} 步！`,
    firstBest: "首次過關，也是你的最佳紀錄",
    finishedPack: (pack, size) => `🏆 恭喜！**${pack}** 的 ${grouped(size)} 個關卡全破了。`,
    openedPack: (pack) => `🔓 解鎖了新的關卡包：**${pack}**。`,
    next: "下一關",
    dealing: "正在產生關卡…",
    tryIt: "試玩",
    tryLevel: "挑戰這一關",
    allSolved:
      "這裡的關卡你都破完了。試試 `/sokoban random`，或到 `/sokoban levels` 蒐集更多星星。",
  },

  levels: {
    unknown: (typed) =>
      `找不到「${typed}」這個關卡。請輸入關卡包和編號，例如 \`classics/3\`，或查看 \`/sokoban levels\`。`,
    outOfRange: (pack, size) => `**${pack}** 只有第 1 到 ${size} 關。`,
    locked: (level, how) => `🔒 **${level}** 還沒解鎖。${how}`,
    solve: {
      earlier: (more) => `前面的關卡再過 ${more} 關就能解鎖。`,
      anywhere: (more) => `再過 ${grouped(more)} 關就能解鎖這個關卡包。`,
    },
    size: (levels) => `${grouped(levels)} 關`,
    summary: (solved, size, stars) => `已過關 ${solved}/${size} · ${stars} ★`,
    best: (result) => `你的最佳紀錄：${result}`,
    bestByMoves: (result) => `最少步數：${result}`,
    imported: (result) => `📥 匯入的解法：${result}`,
    boxes: (boxes) => `${grouped(boxes)} 個箱子`,
    page: (page, pages) => `第 ${page}/${pages} 頁`,
    sources: { shipped: "內建", host: "架設者提供", server: "本伺服器的", player: "你的" },
    chooseLevel: "選擇關卡",
    choosePack: "切換關卡包",
    previous: "上一頁",
    next: "下一頁",
  },

  shorter: {
    ask: "還能縮短多少？",
    found: (own) => `你的解法（${own}）可以縮短為：`,
    none: (own) => `找不到縮短你的解法（${own}）的方法。更短的解法可能要換一條路線。`,
    countsAsHelp: (days) =>
      `查看解法算是求助：之後 ${days} 天內，你在本關的過關會標記 💡，排在未求助的成績之後。`,
    show: (result) => `查看：${result}`,
    notYours: "只有參與這次過關的人才能詢問。",
  },

  share: {
    share: "分享",
    replay: "重播",
    noWin: "還沒有可以分享的過關紀錄。",
    replayOf: (level) => `${level} 的重播`,
    altText: (name, level, pushes, stars) =>
      `${name} 推動 ${grouped(pushes)} 次完成了 ${level}，拿到 3 顆星中的 ${stars} 顆。` +
      "每個箱子都在目標點上。",
    labels: { pushes: "推動", par: "標準" },
    winGone: "那次過關的紀錄已不再保存。",
    alreadyPosted: "剛剛已經在這裡發過了。",
    countsAsHelp: (days) =>
      `你還沒有通過這一關。觀看重播算是求助：之後 ${days} 天內，你在本關的過關會標記 💡，排在未求助的成績之後。`,
    watchAnyway: "仍要觀看",
  },

  contest: {
    ends: (time, fromNow) => `⏰ ${time} 截止（${fromNow}）`,
    ended: (ago) => `⏰ 已於 ${ago} 截止`,
    rank: (rank) => `🏅 你的名次：第 ${rank} 名`,
  },

  daily: {
    name: (date, difficulty) => `每日挑戰 ${date} · ${difficulty}`,
    play: "挑戰今天的關卡",
    streak: (days) => `🔥 連續過關 ${grouped(days)} 天`,
    serverStreak: (days) => `伺服器連續過關 ${grouped(days)} 天`,
    yesterday: "昨天的成績",
    nobody: "這裡沒有人過關。",
    missed: "那天的每日關卡已經結束，所以這次過關不計入連勝和排名。",
    next: (fromNow) => `📅 下一關：${fromNow}`,
    tip: "📅 今天的關卡：`/sokoban daily`",
    practice: "練習：不計入連勝和排名",
    winners: "🏆 上週優勝者",
    unknown: (typed, first, last) =>
      `沒有「${typed}」的每日關卡。請輸入 ${first} 到 ${last}（UTC）之間的日期。`,
  },

  leaderboard: {
    title: "排行榜",
    stars: "所有關卡包的星星總數",
    oneLevel: "單一關卡",
    pushes: (pushes) => `推動 ${grouped(pushes)} 次`,
    empty: "還沒有人上榜。在這個伺服器過一關，搶下頭香吧。",
    top: "榜首",
    unhelped: (stars) => `（未求助 ${stars}）`,
    helped: "💡 用了提示或看過重播。未求助的成績排在前面",
    week: (monday, sunday) => `週排行 ${monday} 至 ${sunday}`,
    days: (days) => `${days} 天`,
    weekRules: "過關天數多的在前，其次是超出標準的推動次數（+）少的",
  },

  stats: {
    total: (solved, stars, most) => `已過 ${grouped(solved)} 關 · ${stars}/${most} ★`,
    streak: (days, longest) => `每日挑戰連續過關 ${grouped(days)} 天（最長 ${longest} 天）`,
    elsewhere: (solved) => `**其他關卡** · 已過 ${grouped(solved)} 關`,
    imported: (levels) => `📥 **匯入的解法** · ${grouped(levels)} 關，不計入成績`,
  },

  together: {
    anyone: "合作模式：每個人都能操作",
    lastMove: (name) => `合作模式：上一步是 ${name} 走的`,
    crew: (players) => `${players} 人合作`,
    outdated: "有人搶先走了一步，所以你這次的操作沒有執行。",
    notStarter: "只有開這一局的人或管理員可以這麼做。",
    notYourPress: "那一步不是你走的。只有這個棋盤的發起人或管理員可以復原或重做。",
    tooManyMoves: (limit) => `共用棋盤一次最多輸入 ${limit} 步，所以沒有執行。`,
    kept: (days) => `最後一步之後保留 ${days} 天`,
    ended: (days) => `那局遊戲已經結束：比賽和共用棋盤只保留 ${days} 天。`,
    quotas: {
      player: (limit, when) =>
        `你今天已經發起了 ${limit} 場比賽和共用棋盤，達到上限。請在 ${when} 再試。`,
      server: (limit, when) =>
        `本伺服器今天已經發起了 ${limit} 場比賽和共用棋盤，達到上限。請在 ${when} 再試。`,
    },
  },

  race: {
    title: "競賽",
    rules:
      "大家各自私下挑戰。推動次數最少的人獲勝，平手時先完成的人優先，時間從競賽開始算起。用了提示的成績排在最後。",
    empty: "還沒有人參加。",
    running: (name) => `⏳ ${name} · 挑戰中`,
    join: "參加",
    refresh: "重新整理",
    standings: "名次",
    full: (most) => `這場競賽已經額滿（上限 ${most} 人）。用 \`/sokoban race\` 再開一場吧。`,
    kept: (days) => `保留 ${days} 天。`,
    open: "進行中",
    final: "🏁 最終結果",
    nobody: "沒有人參加。",
    unfinished: (name) => `${name} · 未完成`,
    closed: "這場競賽已經結束。用 `/sokoban race` 再開一場吧。",
    missed: "競賽已經結束，這次過關不影響結果。",
  },

  admin: {
    title: "這個伺服器的倉庫番設定",
    channels: "可以公開遊玩的頻道",
    everywhere: "所有頻道",
    chooseChannels: "可以公開遊玩的頻道（不選代表全部）",
    notHere: (channels) => `這個伺服器只開放在 ${channels} 公開遊玩，請到那裡試試。`,
    privacy: "遊戲預設為不公開",
    on: "開啟",
    off: "關閉",
    makePrivate: "改成預設不公開",
    makePublic: "改成預設公開",
    post: "每日貼文",
    choosePost: "每日貼文的頻道",
    stopPost: "關閉每日貼文",
    postOff: "已關閉",
    postOn: (channel, utc, local) => `每天 ${utc}（你的時間 ${local}）張貼在 ${channel}`,
    postStopped: (channel, reason) => `已停止在 ${channel} 張貼：${reason}`,
    reasons: {
      gone: "頻道已經不存在，請選擇其他頻道。",
      forbidden:
        "我沒有在那裡發文的權限。請允許「檢視頻道」、「傳送訊息」和「嵌入連結」，再重新選擇一次。",
      no_token: "機器人沒有可用的權杖。請架設者設定 DISCORD_TOKEN。",
    },
    chooseHour: "每日貼文的時間",
    postAt: (time) => `每日貼文時間：${time}`,
    postSkipped: (date) => `⚠️ 已略過 ${date} 的貼文：當時我不在線上，或 Discord 沒有確認送出。`,
  },

  problems: {
    at: (level, line, cause) => `第 ${level} 關，第 ${line} 行：${cause}`,
    level(problem) {
      switch (problem.code) {
        case "too_large":
          return `大小是 ${problem.width}×${problem.height} 格，上限是 200×200。`;
        case "bad_square":
          return `「${problem.square}」不是有效的地圖符號。`;
        case "no_player":
          return "沒有玩家。";
        case "many_players":
          return `有 ${problem.count} 個玩家。`;
        case "open_wall":
          return "外牆有缺口，玩家會走出地圖。";
        case "no_boxes":
          return "沒有箱子。";
        case "walled_off":
          return "有箱子或目標點被牆壁隔開，玩家走不到。";
        case "unequal":
          return `有 ${grouped(problem.boxes)} 個箱子，目標點卻有 ${grouped(problem.goals)} 個。`;
        case "variant":
          return `這是 ${problem.name} 的關卡，本遊戲不支援這種玩法。`;
        case "bad_run_length":
          return "遊程編碼的次數有誤，或括號沒有成對。";
      }
    },
    remark(remark) {
      if (remark.code === "legend") {
        const names = {
          wall: "牆壁",
          floor: "地板",
          goal: "目標點",
          box: "箱子",
          boxOnGoal: "目標點上的箱子",
          player: "玩家",
          playerOnGoal: "目標點上的玩家",
        };
        const meanings = remark.meanings.map(({ symbol, square }) => `${symbol} ${names[square]}`);
        return `符號的解讀方式：${meanings.join("，")}。`;
      }
      const levels = `第 ${firstFew(remark.levels)} 關`;
      switch (remark.cause) {
        case "unreadable":
          return `${levels}：有解法無法解讀成從起點開始的步驟（lurd，次數寫在方向前面），已略過。`;
        case "not_winning":
          return `${levels}：有解法無法過關，不會用於標準推動次數和提示。`;
        case "bad_saved_game":
          return `${levels}：有存檔包含走不通的步驟，已略過。`;
        case "over_limit":
          return `${levels}：有解法超過上限，已略過。上限是 100,000 步、每關 20 個解法、每個關卡包 5 MB。`;
      }
    },
    file(problem) {
      switch (problem.code) {
        case "too_many_bytes":
          return "檔案超過 5 MB 的上限。";
        case "too_many_levels":
          return "檔案超過 5,000 關的上限。";
        case "expands_too_far":
          return "遊程編碼展開後超過上限：地圖最大 200×200 格，檔案最大 5 MB。";
        case "xml_entities":
          return "檔案定義了 XML 實體，展開後可能超過 5 MB 的上限。";
        case "no_levels":
          return "裡面沒有關卡。地圖是由一行行的 #（牆壁）、@（玩家）、$（箱子）和 .（目標點）組成的。";
        case "too_many":
          return {
            lines: "檔案超過 250,000 行的上限。",
            elements: "檔案超過 250,000 個 XML 元素的上限。",
            boxes: "檔案的箱子總數超過 500,000 個的上限。",
          }[problem.what];
        case "other_xml":
          return `這是 XML，但不是 .slc：根元素是 <${problem.root}>，而不是 <SokobanLevels>。請另存成 .slc、.sok 或 .xsb。`;
        case "bad_xml":
          return `XML 的第 ${problem.line} 行有錯誤。`;
      }
    },
  },

  drafts: {
    edit: "修改",
    gone: (limit, days) =>
      `這段內容不是你輸入的，或已不再保存。你最近的 ${limit} 段會保留 ${days} 天。`,
  },

  create: {
    title: "建立關卡",
    board: "地圖",
    squares: "# 牆壁，@ 你，$ 箱子，. 目標點，* 目標點上的箱子，+ 目標點上的你，空格或 - 地板",
    name: "名稱",
    badBoard: (line, cause) => `這張地圖沒辦法玩。第 ${line} 行：${cause}`,
    tooLarge: "遊程編碼展開後太大。請只貼上一張不超過 200×200 格的地圖，不要附上解法。",
    manyBoards: (boards) => `這裡有 ${boards} 張地圖。請只貼上一張，或改用 \`/sokoban import\`。`,
    unsolvable: "這個關卡無解：所有可能的走法我都試過了。",
    madeBy: (name) => `${name} 設計的關卡`,
    verified: "這關有解，你解得開嗎？",
    unverified: "解題程式沒能解出這一關，在有人過關之前會標示為尚未驗證。",
    play: "玩這一關",
    recheck: "有人過關了嗎？",
    gone: "作者已經刪除這個關卡了。",
  },

  gallery: {
    heading: (list) => `關卡藝廊：${list}`,
    chooseList: "要看哪些關卡",
    lists: {
      new: "最新",
      liked: "最受歡迎",
      mine: "我的關卡",
      review: "待審核或被檢舉",
      removed: "已移除",
    },
    empty: {
      new: "這裡還沒有關卡。用 `/sokoban create` 發布一個吧。",
      liked: "這裡還沒有關卡。用 `/sokoban create` 發布一個吧。",
      mine: "你還沒有設計過關卡。用 `/sokoban create` 做一個吧。",
      review: "沒有待審核或被檢舉的關卡。",
      removed: "沒有被移除的關卡。",
    },
    counts: (tried, solved) => `${tried} 人玩過 · ${solved} 人過關`,
    reports: (reports) => `🚩 ${reports} 次檢舉`,
    states: {
      waiting: "⏳ 等待審核",
      removed: "已被管理員移除",
      unposted: "不在這個藝廊裡",
    },
    like: "按讚",
    liked: "已按讚",
    rename: "重新命名關卡",
    firstPage: "第一頁",
    copy: "藝廊裡已有這張地圖，所以 ❤️ 和 🚩 會記在最先發布的關卡上。",
    postHere: "發布到這裡",
    cancel: "返回",
    secondTap: "這像是連點了兩下，所以沒有任何變更。",
    waits: "已儲存。管理員核准後，其他人才看得到。你可以先在 `/sokoban gallery` 裡玩。",
    report: {
      question: (level) => `要向這個伺服器的管理員檢舉 **${level}** 嗎？他們不會知道是誰檢舉的。`,
      confirm: "檢舉",
      done: "已向管理員檢舉。",
    },
    withdraw: {
      ask: "撤回…",
      question: (level) =>
        `要從你的關卡和所有伺服器刪除 **${level}** 和它的讚嗎？進行中的遊戲不受影響。`,
      confirm: "確定撤回",
      done: "已撤回。",
    },
    remove: {
      ask: "移除…",
      question: (level) =>
        `要從這個伺服器移除 **${level}** 嗎？之後沒有人能在這裡開始或發布這張地圖。已送出的訊息會保留。`,
      confirm: "確定移除",
    },
    approve: { waiting: "核准", listed: "駁回檢舉", removed: "還原" },
    judged: { listed: "它已經在藝廊裡。", removed: "已移除。" },
    needsRole: (role) => `只有擁有 ${role} 身分組的成員才能在這裡發布關卡。`,
    lacksRole: "只有擁有指定身分組的成員才能在這裡發布關卡。",
    problems: {
      level_removed: "這個伺服器的管理員已經移除這個關卡。",
      level_waits: "這個關卡正在等待管理員審核。",
      level_changed: "這個關卡在你查看之後有了變動，所以沒有執行任何動作。",
      in_gallery: "已經有別人在這個伺服器發布過這張地圖了。",
      not_in_gallery: "這個關卡不在這個伺服器的藝廊裡。",
      not_maker: "你的關卡裡沒有這一關。",
      own_level: "這是你自己的關卡，只有別人才能按讚。",
      solve_first: "先在這個伺服器過了這一關，才能按讚。",
      barred: "這個伺服器的管理員已禁止你發布關卡。",
      posting_closed: "這個伺服器不允許任何人發布關卡。",
      not_showable: "依照這個伺服器的發布規則，這個關卡不能出現在頻道裡。你可以私下玩。",
    },
  },

  moderation: {
    week: (players, wins) => `本週：${players} 位玩家 · ${wins} 次過關`,
    pages: { channels: "頻道", levels: "關卡", players: "玩家" },
    back: "返回",
    who: (who) => `誰可以發布關卡：${who}`,
    audiences: { everybody: "所有人", role: "一個身分組", nobody: "沒有人" },
    chooseRole: "只允許一個身分組發布關卡",
    approval: { on: "新關卡：需要審核", off: "新關卡：直接發布" },
    toReview: (levels) => `待審核或被檢舉：${levels}`,
    review: "審核",
    browse: "移除關卡",
    choosePlayer: "選擇一位玩家",
    player: (player) => `已選：${player}`,
    nobody: "無",
    unnamed: (players) => `另有 ${players} 人未顯示`,
    sanctions: {
      barred: {
        heading: "禁止發布關卡",
        ask: "禁止發布…",
        question: (player) =>
          `要禁止 ${player} 在這裡發布關卡嗎？已發布的關卡會保留。這個動作可以復原。`,
        confirm: "確定禁止",
        undo: "允許發布",
      },
      unranked: {
        heading: "不列入排名",
        ask: "移出排名…",
        question: (player) =>
          `要把 ${player} 移出這個伺服器的排行榜和競賽嗎？之後的過關也不列入。這個動作可以復原。`,
        confirm: "確定移出",
        undo: "恢復排名",
      },
    },
    full: (limit) => `被禁止發布或移出排名的玩家已達 ${limit} 人上限。請先復原一位。`,
  },

  import: {
    downloads: {
      wrong_host: "我只會從 Discord 官方的附件主機下載檔案。",
      too_slow: "下載逾時，沒有匯入任何內容。請再試一次。",
      unavailable: "無法下載這個檔案，沒有匯入任何內容。請重新附加檔案。",
    },
    full: (quota) => `最多只能存放 ${quota} 個關卡包。請先用 \`/sokoban packs\` 移除一個。`,
    nothingPlayable: "檔案裡沒有能玩的關卡，所以沒有匯入任何內容。",
    forPlayer: "已為你匯入",
    forServer: "已為這個伺服器匯入",
    howToPlay: (id) => `每一關都已解鎖：\`/sokoban start level:${id}/1\``,
    offer: (levels) =>
      `檔案裡有 ${
        grouped(levels)
      } 關的解法。如果是你的，可以標記為匯入，和你的紀錄一起保存。它們不會得星、不會解鎖關卡包，也不列入排名。`,
    countAsMine: "記為我的解法",
    counted: (levels) =>
      `📥 已保存 ${
        grouped(levels)
      } 關的匯入解法，會顯示在 \`/sokoban levels\`，也會隨 \`/sokoban export\` 匯出。移除關卡包後仍會保留。`,
    offerGone: "沒有可保存的解法：它們已經保存過，或關卡包已被移除。",
    noRoomForSolutions: (megabytes) =>
      `匯入的解法已達 ${megabytes} MB 的上限，只保存了其中一部分。`,
    savedGames: (levels) => `開啟有存檔的關卡（${levels}）就能繼續，除非你在該關已有進行中的遊戲。`,
    savedGamesLeftOut: (levels) => `沒有空間保存更多存檔，已略過：${levels}。`,
    leftOut: (levels) => `略過了 ${grouped(levels)} 關，後面的關卡會往前遞補：`,
    more: (more) => `…還有 ${more} 關。`,
    play: "開始遊戲",
    browse: "選擇關卡",
  },

  packs: {
    player: (used, quota) => `你的關卡包（${used}/${quota}）`,
    server: (used, quota) => `這個伺服器的關卡包（${used}/${quota}）`,
    everyone: "公用關卡包",
    none: "目前還沒有。",
    howToAdd: "用 /sokoban import 新增關卡包。移除關卡包後，你的存檔和星星都會保留。",
    remove: "移除關卡包",
    ask: "移除…",
    questions: {
      player: (pack, size) => `要移除 **${pack}**（${size}）嗎？你的存檔和星星都會保留。`,
      server: (pack, size) => `要為整個伺服器移除 **${pack}**（${size}）嗎？存檔和星星都會保留。`,
    },
    confirm: "確定移除",
    cancel: "保留關卡包",
    removed: (pack) => `已移除 **${pack}**。`,
    gone: "這個關卡包已經不在了。",
  },

  realTime: {
    name: "即時遊玩",
    help: "🕹️ 即時遊玩",
    inBrowser: "在瀏覽器中開啟",
    inDiscord: "在 Discord 中開啟",
    offer: (minutes) =>
      `用鍵盤或拖曳來玩，還有音效，存檔和這裡相同。連結在 ${minutes} 分鐘內有效，只能用一次，會以你的身分登入，請不要傳給別人。`,
    off:
      "機器人的架設者沒有設定 `SOKOBAN_PUBLIC_URL`，所以即時遊玩未開啟。可以用 `/sokoban start` 在聊天室裡玩。",
  },

  export: {
    done: (others) =>
      `這是你目前的關卡${
        others > 0 ? `，以及另外 ${grouped(others)} 個破過的關卡` : ""
      }，並附上你的解法。`,
    solved: (levels) => `這是你在 ${grouped(levels)} 個關卡的解法。`,
    part: (file, levels, isLast) =>
      `第 ${file} 個檔案：${grouped(levels)} 關。${
        isLast ? "已全部匯出，請逐一匯入。" : "後面還有。"
      }`,
    more: "後續檔案",
  },

  settings: {
    title: "你的設定",
    theme: (theme) => `主題：${theme}`,
    controls: (controls) => `操作方式：${controls}`,
    pads: { arrows: "按一下，走一步", push: "按一下，走到箱子旁並推動它" },
    tiled: "遊戲專屬的圖案表情",
    pictured: "用圖片顯示繪製的地圖",
    applies: "已儲存，下次按按鈕時就會套用。",
    character: (name) => `角色：${name}`,
    chooseCharacter: "你使用的角色",
    characters: { keeper: "倉庫管理員", cat: "貓咪", robot: "機器人", wizard: "魔法師" },
    characterShows: "顯示在圖塊、圖片和重播中",
    games: (audience) => `遊戲：${audience}`,
    chooseAudience: "誰能看到你的遊戲",
    audiences: { public: "公開", private: "僅自己可見", server: "依照伺服器設定" },
    decidedBy: { player: "你的選擇", server: "本伺服器的設定", channel: "本頻道不允許公開遊戲" },
  },

  help: {
    noEmbeds: "看不到棋盤？請在「設定 → 聊天」中開啟「顯示嵌入內容和連結預覽」。",
    privacy: "隱私",
    terms: "條款",
    play: "開始遊戲",
    more: "按鈕、星星、指令…",
    topics: {
      rules: "倉庫番怎麼玩",
      buttons: "按鈕",
      push: "一鍵推箱",
      stars: "星星與最佳紀錄",
      play: "指令：開始玩",
      more: "指令：遊戲中",
      others: "指令：和大家一起",
      own: "指令：自己的關卡",
      you: "指令：關於你",
    },
    rules: "把每個箱子都推到目標點上。一次只能推一個箱子，而且不能拉。每一步都會自動儲存。",
    buttons: [
      "⬆️ ⬇️ ⬅️ ➡️ 移動",
      "↩️ 復原 · ↪️ 重做 · 🔄 重來",
      "⌨️ 輸入步驟，例如 `3r2u`",
      "💡 提示下一步怎麼推",
      "⏪ 卡住時倒轉",
      "🎮 切換成一鍵推箱",
      "🧰 其他按鈕 · ⏹️ 離開",
    ],
    push: [
      "🎮 每個箱子依編號各有一列按鈕。",
      "➡️ 箭頭把它推一格。",
      "🎯 用字母標出它能到的位置，目標點在前。按字母就能送達。",
      "↩️ 復原整段路程。",
      "📖 顯示其他箱子。",
    ],
    stars: [
      "標準是已知最少的推動次數。",
      "★★★ 不超過標準",
      "★★ 不超過標準的 1.5 倍，無條件進位（標準為 3 時最多推 5 次）",
      "★ 其他過關",
      "最佳紀錄有兩項：最少推動和最少步數。平手時先看是否未求助，再比另一項。",
    ],
  },

  forget: {
    question:
      "要刪除你的所有資料嗎？包含存檔、星星、名次、關卡包、自製關卡和設定。刪除後無法復原。",
    confirm: "全部刪除",
    cancel: "保留資料",
    done: "你的資料已刪除。",
    kept: "沒有刪除任何資料。",
    nothingStored: "目前沒有任何帶有你的名字或帳號的資料。",
    remains:
      "只有這些會以你的帳號的雜湊值保留：伺服器管理員對你的禁止發布或不列入排名的處置（如有），以及你發起競賽和合作模式的次數（保留一天）。",
    unfinished: "刪除已經開始，但還沒有完成。我會自動完成，在此之前不會儲存你的任何新資料。",
    underWay: "你的資料還在刪除中，所以沒有執行。請一分鐘後再試。",
    meanwhile: "你在這段期間要求刪除了資料，所以什麼都沒有儲存。",
  },
};
