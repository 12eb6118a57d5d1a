/** Simplified Chinese. */
import type { Messages } from "../mod.ts";
import { firstFew } from "../first_few.ts";

const grouped = new Intl.NumberFormat("zh-CN").format;

export const messages: Messages = {
  commands: {
    sokoban: "推箱子：把所有箱子推到目标点上",
    start: "开始游戏，或接着上次继续玩",
    play: "实时游玩，支持键盘、拖动和声音",
    move: "一次输入多步走法",
    hint: "提示下一步该怎么推",
    reset: "把箱子放回初始位置（可撤销）",
    quit: "先玩到这里，进度会保存",
    levels: "选择关卡，查看获得的星星",
    "sokoban-admin": "本服务器的推箱子设置",
    daily: "今日关卡，所有人同一题",
    together: "频道里所有人同玩一局",
    race: "在同一关卡中一较高下",
    share: "用图片分享最近一次通关",
    leaderboard: "本服务器的排行榜",
    stats: "查看玩家的进度",
    random: "玩一个随机生成的新关卡",
    create: "发布自制关卡，邀请大家来玩",
    gallery: "本服务器的关卡和你自己的关卡",
    import: "从 .sok、.xsb、.txt 或 .slc 文件导入关卡包",
    packs: "查看或移除你的关卡包",
    export: "把当前关卡和你的全部解法下载为 .sok 文件",
    settings: "更改主题和操作方式",
    help: "玩法说明",
    forget: "删除机器人保存的所有与你有关的数据",
  },
  options: {
    level: "要玩的关卡，例如 classics/3",
    theme: "地图的显示样式",
    difficulty: "难度（默认为中等）",
    file: "关卡文件，最大 5 MB",
    server: "为整个服务器添加（需要“管理服务器”权限）",
    board: "星星榜（默认）、今日的每日挑战榜或本周榜",
    player: "查看谁的进度（默认为自己）",
    replay: "改为发布动画回放，并标记为剧透",
    controls: "操作方式",
    private: "游戏仅自己可见",
    moves: "LURD、WASD 或箭头，可加次数，例如 3r2u",
    date: "练习以前某天的关卡，例如 2026-12-24",
  },
  choices: {
    tiles: "图块",
    emoji: "表情符号",
    classic: "经典",
    ascii: "字符",
    picture: "图片",
    stars: "星星",
    daily: "每日挑战",
    arrows: "方向键",
    push: "一键推箱",
    easy: "简单",
    medium: "中等",
    hard: "困难",
    week: "本周",
  },

  lessons: {
    "Straight Ahead": "朝箱子走就能推动它。把它推到目标点上即可过关。",
    "The Other Side": "箱子不能拉，绕到另一边把它推回来吧。",
    "Round the Bend": "想让箱子转弯，就先停下，绕到另一侧再推。",
    "Mind the Corner": "箱子一进墙角就再也出不来了。推错了可以撤销。",
    "Off the Wall": "箱子贴上长墙后就只能沿墙移动，别让它靠墙。",
    "One at a Time": "两个箱子连在一起是推不动的，先把它们分开。",
    "Far End First": "先填最远的目标点，不然会把路堵住。",
    "Move Along": "已经到位的箱子，有时也得挪一挪，给别的箱子腾地方。",
    "A Step Back": "为了绕到箱子后面，不妨先把它推离目标点。",
    "Taking Turns": "把一个箱子先停在半路，推完另一个再回来推它。",
    "Turning Bay": "把箱子推到开阔处，绕到它另一边，再推回来。",
    "Lap of Honour": "有的箱子要绕墙走上一整圈，才能对准目标点。",
    "Wrong Way First": "如果能腾出绕过去的路，就先把箱子往反方向推。",
    "Clear the Door": "先把箱子推离门口，再想办法绕过它。",
    "Revolving Door": "把箱子从一扇门推出去，再从另一扇门推回来。",
    "The Third Door": "箱子停在门口就会把门堵住，记得另留一条路。",
    "After You": "两个箱子互相挡路时，就轮流各推一点。",
    "Elbow Room": "每推一下都会腾出空间，看看哪个箱子能动了。",
    "Lay-by": "先把一个箱子停到路边，等其他箱子到位再回来推它。",
    "Side Berth": "只要之后还能绕到箱子后面，就可以把它暂放在岔道里。",
    "Short Stay": "目标点也能用来暂放箱子，放上去不等于完事。",
    "Keystone": "一开始就在目标点上的箱子，也可能要先推开再推回来。",
    "Back Wall First": "先填离门最远的目标点，再一路往回填。",
    "Loose End": "先找出能最先送走的箱子，送走一个就能松动下一个。",
  },

  packNames: {
    Lessons: "入门",
    Porch: "门廊",
    Cellar: "地窖",
    Workshop: "工坊",
    Harbour: "港口",
    Attic: "阁楼",
    Vault: "金库",
    Granary: "粮仓",
    Classics: "经典",
  },

  faults: {
    busy: "现在太忙了，这次操作没有执行。请稍后再试。",
    slow: "现在保存较慢，还不确定这次操作是否生效。再按一次按钮就能看到结果。",
    uploadFailed: "Discord 没有接收文件。你的游戏已保存，请重试。",
    restarting: "机器人正在重启，已停止处理。请稍后重试。",
    tooFast: "操作太快了，这次没有执行。请稍微慢一点。",
    unreadable: "无法识别这个请求，没有任何改动。请试试 `/sokoban start`。",
    unknownCommand: "无法识别这个命令。用 `/sokoban help` 查看可用命令。",
    unknownButton: "无法识别这个按钮。用 `/sokoban start` 可以回到你的游戏。",
    unknownOption: (name) => `这个命令没有“${name}”选项。`,
    missingOption: (name) => `这个命令需要填写“${name}”选项。`,
    badOption: (name, value) => `“${value}”不是“${name}”选项的有效值。`,
    serverOnly: "这个功能只能在已添加本机器人的服务器中使用。",
    needsManageServer: "这项操作需要“管理服务器”权限。",
    cannotAttach: "我没有在本频道上传文件的权限。请换个频道，或私信我。",
    failed: "我这边出错了，这次操作没有保存。请再试一次。",
    notShown: "结果没能显示出来，但没有丢失任何内容。请试试 `/sokoban start`。",
    newerData: "你的数据由更新版本的机器人保存。数据完好，但需要部署者升级机器人。",
  },

  game: {
    moves: (moves) => `步数 ${moves}`,
    pushes: (pushes) => `推数 ${pushes}`,
    par: (pushes) => `标准推数 ${pushes}`,
    bestKnownPar: (pushes) => `标准推数 ${pushes}（已知最佳）`,
    movePar: (moves) => `标准步数 ${moves}`,
    bestKnownMovePar: (moves) => `标准步数 ${moves}（已知最佳）`,
    bestKnownNote: "* 已知最佳",
    boxes: (placed, all) => `箱子 ${placed}/${all}`,
    random: (difficulty) => `随机关卡（${difficulty}）`,
    unverified: "未验证",
    by: (author) => `作者：${author}`,
    window: (columns, rows) => `第 ${columns} 列，第 ${rows} 行`,
    untitled: "未命名",
    legend: {
      player: "你",
      playerOnGoal: "你在目标点上",
      box: "箱子",
      boxOnGoal: "已到位",
      goal: "目标点",
    },
    pictureLegend: "小人就是你。把带 ★ 的箱子推到 ○ 目标点上，它就会亮起。",
    aim: "把所有箱子推到目标点上。",
    directions: { l: "左", u: "上", r: "右", d: "下" },
    obstacles: {
      wall: "有墙挡着",
      box_at_wall: "箱子顶到墙了",
      two_boxes: "不能同时推两个箱子",
    },
    blocked: (direction, obstacle) => `无法向${direction}走：${obstacle}。`,
    deadlocks: {
      dead_square: "⚠️ 有个箱子再也到不了任何目标点了。",
      no_push: "⚠️ 没有可以推动的箱子了。",
      frozen: "⚠️ 有个箱子卡死在目标点之外了。",
    },
    rewinds: "按\u00a0⏪\u00a0可回退。",
    rewound: "已回退到陷入死局之前。",
    nothingToUndo: "没有可撤销的操作。",
    nothingToRedo: "没有可重做的操作。",
    nothingToRewind: "没有箱子卡住，无需回退。",
    fromFile: "📥 已从文件继续，由此通关不得星，也不参与排名。从头再来则会计入。",
    wasReset: "已回到开局。按 ↩️ 可撤销重置。",
    full: (limit) => `每局最多 ${grouped(limit)} 步，这次操作没有执行。请撤销或重置后继续。`,
    saved: (level) => `进度已保存：**${level}**。随时欢迎回来。`,
    movedOn: "游戏已有新的进展，这是当前局面。",
    secondTap: "刚才像是连按了两下。要执行请再按一次。",
    resume: "继续游戏",
    notYours: "这是别人的游戏，你也可以自己开一局。",
    playOwn: "自己开一局",
    none: "你还没有开始游戏。",
    gone: "这局游戏的存档已经不在了。",
  },

  push: {
    explanation: "箭头把箱子推一格，🎯 把它送到远处。",
    whichBox: "要移动哪个箱子？",
    someBoxes: (first, last) => `箱子 ${first} 至 ${last}`,
    square: (column, row) => `第 ${column} 列，第 ${row} 行`,
    whereTo: (box) => `把 ${box} 号箱子送到哪里？`,
    onGoals: (marks) => `在目标点上：${marks}`,
    nowhere: "这个箱子怎么推都会卡死。",
    unreachable: "箱子现在已经到不了那里了。",
    page: (page, pages) => `第 ${page}/${pages} 页`,
    impossible: "现在已经不能这样推了。",
    tip: "走累了？在游戏中按 🎮，之后每按一下就会自动走到箱子旁并推动它。",
  },

  tips: {
    par: "标准推数是最少的推数，达到可得三颗星。",
    undo: "↩️ 撤销一步，🔄 从头再来。",
    hint: "卡住了？💡 给出提示，成绩会带上标记。",
    pushControls: "走累了？按 🎮，每个箱子都有自己的箭头。",
    send: "按 🎮 之后，🎯 能一次把箱子送到远处。",
    sendNow: "按 🎯，再选一个字母，箱子就会送到那里。",
  },

  hint: {
    push: (box, direction) => `💡 把 ${box} 号箱子向${direction}推。`,
    thinking: "💡 这题有点难，还在思考…",
    lost: "💡 当前局面已经无解。",
    unknown: "💡 时间用完了，还没找到当前局面的解法。",
    wayBack: "按\u00a0⏪\u00a0可回退到最近一个确定有解的局面。",
    noWayBack: "之前的局面中也没有确定有解的。",
    wentBack: "从这里开始是有解的。按 💡 查看提示。",
    movedOn: "请求提示后局面变了，请再按一次 💡。",
  },

  jobs: {
    queue_full: "现在排队的人太多了，请过一分钟再试。",
    player_busy: "你的上一个请求还在处理中，请等它完成后再试。",
    crashed: "我这边出错了。你的游戏不受影响，请再试一次。",
    overran: "耗时太久，已停止处理。你的游戏不受影响。",
  },

  typed: {
    title: "输入走法",
    label: "走法",
    explanation: "可用 LURD（左、上、右、下）、WASD 或箭头。数字表示重复次数。",
    problems: {
      empty: "没有找到任何走法。试试像 `3r2u` 这样输入。",
      mixed: "WASD（w、a、s）和 LURD（l、u、r）不能混用，请只用一种。本次输入未执行。",
      bad_count: "次数至少为 1，且要写在方向前面，例如 `3r`。本次输入未执行。",
      bad_brackets: "括号不成对。本次输入未执行。",
      too_long: "超过了每局 100,000 步的上限。本次输入未执行。",
    },
    unknown: (character) => `“${character}”不是有效走法，请用 LURD、WASD 或箭头。本次输入未执行。`,
    assumed: { lurd: "已按 LURD 识别：d 表示向下。", wasd: "已按 WASD 识别：d 表示向右。" },
    afterWin: (moves) => `已经过关，剩下的 ${grouped(moves)} 步没有执行。`,
    stopped: (step, direction, obstacle) => `在第 ${step} 步（向${direction}）停下：${obstacle}。`,
  },

  win: {
    solvedBy: (name) => `${name} 过关了！`,
    result: (pushes, moves) => `推 ${grouped(pushes)} 次，走 ${grouped(moves)} 步`,
    records: { better: "刷新个人纪录", no_better: "个人最佳" },
    recordsByMoves: { better: "刷新最少步数纪录", no_better: "最少步数纪录" },
    helped: { hint: "💡 使用了提示", replay: "💡 看过回放" },
    fromFile: "📥 这局从文件继续，因此存为导入的解法，不得星，也不参与排名。",
    fromFileNotKept: "📥 这局从文件继续，因此不得星，也不参与排名。已没有空间将它存为导入的解法。",
    markedUntil: (time) => `${time} 之前，本关的通关都会标记 💡。`,
    beatPar: (by) => `🎉 比已知最佳纪录还少推了 ${grouped(by)} 次！`,
    beatMovePar: (by) => `🎉 比已知最少步数还少走了 ${grouped(by)} 步！`,
    firstBest: "首次通关，已记为个人最佳",
    finishedPack: (pack, size) => `🏆 恭喜！你已完成 **${pack}** 的全部 ${grouped(size)} 关。`,
    openedPack: (pack) => `🔓 新关卡包已解锁：**${pack}**。`,
    next: "下一关",
    dealing: "正在生成关卡…",
    tryIt: "试玩",
    tryLevel: "挑战这一关",
    allSolved:
      "这里的关卡你已全部通关。试试 `/sokoban random`，或到 `/sokoban levels` 争取更多星星。",
  },

  levels: {
    unknown: (typed) =>
      `找不到关卡“${typed}”。请输入关卡包和编号，例如 \`classics/3\`，或查看 \`/sokoban levels\`。`,
    outOfRange: (pack, size) => `**${pack}** 只有第 1 至 ${size} 关。`,
    locked: (level, how) => `🔒 **${level}** 尚未解锁。${how}`,
    solve: {
      earlier: (more) => `在它之前的关卡中再通过 ${more} 关即可解锁。`,
      anywhere: (more) => `再通过 ${grouped(more)} 关即可解锁这个关卡包。`,
    },
    size: (levels) => `${grouped(levels)} 关`,
    summary: (solved, size, stars) => `已通关 ${solved}/${size} · ${stars} ★`,
    best: (result) => `个人最佳：${result}`,
    bestByMoves: (result) => `最少步数：${result}`,
    imported: (result) => `📥 导入的解法：${result}`,
    boxes: (boxes) => `${grouped(boxes)} 个箱子`,
    page: (page, pages) => `第 ${page}/${pages} 页`,
    sources: { shipped: "内置", host: "部署者提供", server: "本服务器的", player: "你的" },
    chooseLevel: "选择关卡",
    choosePack: "切换关卡包",
    previous: "上一页",
    next: "下一页",
  },

  shorter: {
    ask: "还能缩短多少？",
    found: (own) => `你的解法（${own}）可以缩短为：`,
    none: (own) => `没有找到缩短你的解法（${own}）的办法。更短的解法可能要换一条路线。`,
    countsAsHelp: (days) =>
      `查看解法算作求助：之后 ${days} 天内，你在本关的通关会标记 💡，排在未求助的成绩之后。`,
    show: (result) => `查看：${result}`,
    notYours: "只有参与这次通关的人才能询问。",
  },

  share: {
    share: "分享",
    replay: "回放",
    noWin: "还没有可分享的通关记录。",
    replayOf: (level) => `${level} 的回放`,
    altText: (name, level, pushes, stars) =>
      `${name} 推 ${grouped(pushes)} 次通过了 ${level}，获得 ${stars} 星（满分 3 星）。` +
      "所有箱子都已到位。",
    labels: { pushes: "推数", par: "标准" },
    winGone: "那次通关的记录已不再保存。",
    alreadyPosted: "刚刚已经在这里发过了。",
    countsAsHelp: (days) =>
      `你还没有通过这一关。观看回放算作求助：之后 ${days} 天内，你在本关的通关会标记 💡，排在未求助的成绩之后。`,
    watchAnyway: "仍要观看",
  },

  contest: {
    ends: (time, fromNow) => `⏰ ${time} 截止（${fromNow}）`,
    ended: (ago) => `⏰ 已于 ${ago} 截止`,
    rank: (rank) => `🏅 你的排名：第 ${rank} 名`,
  },

  daily: {
    name: (date, difficulty) => `每日挑战 ${date} · ${difficulty}`,
    play: "挑战今日关卡",
    streak: (days) => `🔥 连续通关 ${grouped(days)} 天`,
    serverStreak: (days) => `服务器连续通关 ${grouped(days)} 天`,
    yesterday: "昨日成绩",
    nobody: "这里没有人通关。",
    missed: "那天的每日关卡已经结束，所以这次通关不计入连胜和排名。",
    next: (fromNow) => `📅 下一关：${fromNow}`,
    tip: "📅 今日关卡：`/sokoban daily`",
    practice: "练习：不计入连胜和排名",
    winners: "🏆 上周优胜者",
    unknown: (typed, first, last) =>
      `没有“${typed}”的每日关卡。请输入 ${first} 到 ${last}（UTC）之间的日期。`,
  },

  leaderboard: {
    title: "排行榜",
    stars: "所有关卡包的星星总数",
    oneLevel: "单关排名",
    pushes: (pushes) => `推 ${grouped(pushes)} 次`,
    empty: "还没有人上榜。在本服务器过一关，抢下第一名吧。",
    top: "榜首",
    unhelped: (stars) => `（未求助 ${stars}）`,
    helped: "💡 用了提示或看过回放。未求助的成绩排在前面",
    week: (monday, sunday) => `周榜 ${monday} 至 ${sunday}`,
    days: (days) => `${days} 天`,
    weekRules: "通关天数多者在前，其次是超出标准的推数（+）少者",
  },

  stats: {
    total: (solved, stars, most) => `已通过 ${grouped(solved)} 关 · ${stars}/${most} ★`,
    streak: (days, longest) => `每日挑战连续通关 ${grouped(days)} 天（最长 ${longest} 天）`,
    elsewhere: (solved) => `**其他关卡** · 已通过 ${grouped(solved)} 关`,
    imported: (levels) => `📥 **导入的解法** · ${grouped(levels)} 关，不计入成绩`,
  },

  together: {
    anyone: "合作模式：人人都能操作",
    lastMove: (name) => `合作模式：上一步由 ${name} 操作`,
    crew: (players) => `${players} 人合作`,
    outdated: "别人抢先走了一步，你这次的操作没有执行。",
    notStarter: "只有这局的发起人或管理员才能这样做。",
    notYourPress: "那一步不是你走的。只有这个棋盘的发起人或管理员可以撤销或重做。",
    tooManyMoves: (limit) => `共享棋盘一次最多输入 ${limit} 步，所以没有执行。`,
    kept: (days) => `最后一步之后保留 ${days} 天`,
    ended: (days) => `那局游戏已经结束：比赛和共享棋盘只保留 ${days} 天。`,
    quotas: {
      player: (limit, when) =>
        `你今天已经发起了 ${limit} 场比赛和共享棋盘，达到上限。请在 ${when} 再试。`,
      server: (limit, when) =>
        `本服务器今天已经发起了 ${limit} 场比赛和共享棋盘，达到上限。请在 ${when} 再试。`,
    },
  },

  race: {
    title: "竞赛",
    rules:
      "各自私下挑战。推数最少者获胜，推数相同则先完成者在前，用时从竞赛开始算起。使用提示的成绩排在最后。",
    empty: "还没有人加入。",
    running: (name) => `⏳ ${name} · 挑战中`,
    join: "加入",
    refresh: "刷新",
    standings: "排名",
    full: (most) => `这场竞赛已满员（最多 ${most} 人）。用 \`/sokoban race\` 再开一场吧。`,
    kept: (days) => `保留 ${days} 天。`,
    open: "进行中",
    final: "🏁 最终结果",
    nobody: "没有人参加。",
    unfinished: (name) => `${name} · 未完成`,
    closed: "这场竞赛已经结束。用 `/sokoban race` 再开一场吧。",
    missed: "竞赛已经结束，这次通关不影响结果。",
  },

  admin: {
    title: "本服务器的推箱子设置",
    channels: "允许公开游戏的频道",
    everywhere: "所有频道",
    chooseChannels: "允许公开游戏的频道（不选即为全部）",
    notHere: (channels) => `本服务器只允许在 ${channels} 公开游戏，请到那里试试。`,
    privacy: "游戏默认仅自己可见",
    on: "开",
    off: "关",
    makePrivate: "设为默认仅自己可见",
    makePublic: "设为默认公开",
    post: "每日推送",
    choosePost: "每日推送的频道",
    stopPost: "关闭每日推送",
    postOff: "已关闭",
    postOn: (channel, utc, local) => `每天 ${utc}（你的时间 ${local}）发送到 ${channel}`,
    postStopped: (channel, reason) => `已停止向 ${channel} 推送：${reason}`,
    reasons: {
      gone: "频道已不存在，请另选一个。",
      forbidden: "我无权在那里发消息。请授予“查看频道”“发送消息”和“嵌入链接”权限，再重新选择。",
      no_token: "机器人没有可用的令牌。请部署者设置 DISCORD_TOKEN。",
    },
    chooseHour: "每日推送的时间",
    postAt: (time) => `每日推送时间：${time}`,
    postSkipped: (date) => `⚠️ ${date} 的推送已跳过：当时我不在线，或 Discord 没有确认发送。`,
  },

  problems: {
    at: (level, line, cause) => `第 ${level} 关，第 ${line} 行：${cause}`,
    level(problem) {
      switch (problem.code) {
        case "too_large":
          return `大小为 ${problem.width}×${problem.height} 格，上限是 200×200。`;
        case "bad_square":
          return `“${problem.square}”不是有效的地图符号。`;
        case "no_player":
          return "没有玩家。";
        case "many_players":
          return `有 ${problem.count} 个玩家。`;
        case "open_wall":
          return "围墙有缺口，玩家会走出地图。";
        case "no_boxes":
          return "没有箱子。";
        case "walled_off":
          return "有箱子或目标点被墙隔开，玩家到不了。";
        case "unequal":
          return `有 ${grouped(problem.boxes)} 个箱子，却有 ${grouped(problem.goals)} 个目标点。`;
        case "variant":
          return `这是 ${problem.name} 关卡，本游戏不支持这种变体。`;
        case "bad_run_length":
          return "游程编码中的次数有误，或括号不成对。";
      }
    },
    remark(remark) {
      if (remark.code === "legend") {
        const names = {
          wall: "墙",
          floor: "地板",
          goal: "目标点",
          box: "箱子",
          boxOnGoal: "目标点上的箱子",
          player: "玩家",
          playerOnGoal: "目标点上的玩家",
        };
        const meanings = remark.meanings.map(({ symbol, square }) => `${symbol} ${names[square]}`);
        return `符号按以下含义读取：${meanings.join("，")}。`;
      }
      const levels = `第 ${firstFew(remark.levels)} 关`;
      switch (remark.cause) {
        case "unreadable":
          return `${levels}：有解法无法读作从起点开始的走法（lurd，次数写在方向前面），已跳过。`;
        case "not_winning":
          return `${levels}：有解法无法过关，不会用于标准推数和提示。`;
        case "bad_saved_game":
          return `${levels}：有存档包含走不通的步骤，已跳过。`;
        case "over_limit":
          return `${levels}：有解法超出上限，已跳过。上限是 100,000 步、每关 20 个解法、每个关卡包 5 MB。`;
      }
    },
    file(problem) {
      switch (problem.code) {
        case "too_many_bytes":
          return "文件超过了 5 MB 的上限。";
        case "too_many_levels":
          return "文件超过了 5,000 关的上限。";
        case "expands_too_far":
          return "游程编码展开后超出上限：地图最大 200×200 格，文件最大 5 MB。";
        case "xml_entities":
          return "文件定义了 XML 实体，展开后可能超过 5 MB 的上限。";
        case "no_levels":
          return "没有找到关卡。地图由一行行的 #（墙）、@（玩家）、$（箱子）和 .（目标点）组成。";
        case "too_many":
          return {
            lines: "文件超过了 250,000 行的上限。",
            elements: "文件超过了 250,000 个 XML 元素的上限。",
            boxes: "文件的箱子总数超过了 500,000 个的上限。",
          }[problem.what];
        case "other_xml":
          return `这是 XML，但不是 .slc：根元素是 <${problem.root}>，而不是 <SokobanLevels>。请另存为 .slc、.sok 或 .xsb。`;
        case "bad_xml":
          return `XML 第 ${problem.line} 行有错误。`;
      }
    },
  },

  drafts: {
    edit: "修改",
    gone: (limit, days) =>
      `这段内容不是你输入的，或已不再保存。你最近的 ${limit} 段会保留 ${days} 天。`,
  },

  create: {
    title: "创建关卡",
    board: "地图",
    squares: "# 墙，@ 你，$ 箱子，. 目标点，* 目标点上的箱子，+ 目标点上的你，空格或 - 地板",
    name: "名称",
    badBoard: (line, cause) => `这张地图无法游玩。第 ${line} 行：${cause}`,
    tooLarge: "游程编码展开后太大。请只粘贴一张不超过 200×200 格的地图，不要附带解法。",
    manyBoards: (boards) => `这里有 ${boards} 张地图。请只粘贴一张，或使用 \`/sokoban import\`。`,
    unsolvable: "这个关卡无解：所有可能的走法我都试过了。",
    madeBy: (name) => `${name} 制作的关卡`,
    verified: "这关有解，你能解开吗？",
    unverified: "求解器没能解出这关，在有人通关之前，它会标为未验证。",
    play: "玩这一关",
    recheck: "有人通关了吗？",
    gone: "这个关卡已被作者删除。",
  },

  gallery: {
    heading: (list) => `关卡展厅：${list}`,
    chooseList: "查看哪些关卡",
    lists: {
      new: "最新",
      liked: "最受欢迎",
      mine: "我的关卡",
      review: "待审核或被举报",
      removed: "已移除",
    },
    empty: {
      new: "这里还没有关卡。用 `/sokoban create` 发布一个吧。",
      liked: "这里还没有关卡。用 `/sokoban create` 发布一个吧。",
      mine: "你还没有制作过关卡。用 `/sokoban create` 做一个吧。",
      review: "没有待审核或被举报的关卡。",
      removed: "没有被移除的关卡。",
    },
    counts: (tried, solved) => `${tried} 人玩过 · ${solved} 人通关`,
    reports: (reports) => `🚩 ${reports} 次举报`,
    states: {
      waiting: "⏳ 等待审核",
      removed: "已被管理员移除",
      unposted: "不在这个展厅里",
    },
    like: "点赞",
    liked: "已赞",
    rename: "重命名关卡",
    firstPage: "第一页",
    copy: "展厅里已有这张地图，所以 ❤️ 和 🚩 会记在最先发布的关卡上。",
    postHere: "发布到这里",
    cancel: "返回",
    secondTap: "这像是连点了两下，所以没有任何改动。",
    waits: "已保存。管理员通过后，其他人才能看到。你可以先在 `/sokoban gallery` 里玩。",
    report: {
      question: (level) => `要向本服务器的管理员举报 **${level}** 吗？他们不会知道是谁举报的。`,
      confirm: "举报",
      done: "已向管理员举报。",
    },
    withdraw: {
      ask: "撤回…",
      question: (level) =>
        `要从你的关卡和所有服务器中删除 **${level}** 及其点赞吗？进行中的游戏不受影响。`,
      confirm: "确认撤回",
      done: "已撤回。",
    },
    remove: {
      ask: "移除…",
      question: (level) =>
        `要从本服务器移除 **${level}** 吗？之后没有人能在这里开始或发布这张地图。已发出的消息会保留。`,
      confirm: "确认移除",
    },
    approve: { waiting: "通过", listed: "驳回举报", removed: "恢复" },
    judged: { listed: "它已在展厅里。", removed: "已移除。" },
    needsRole: (role) => `只有拥有 ${role} 身份组的成员才能在这里发布关卡。`,
    lacksRole: "只有拥有指定身份组的成员才能在这里发布关卡。",
    problems: {
      level_removed: "本服务器的管理员已移除这个关卡。",
      level_waits: "这个关卡正在等待管理员审核。",
      level_changed: "这个关卡在你查看之后有了变化，所以没有执行任何操作。",
      in_gallery: "已经有别人在本服务器发布过这张地图了。",
      not_in_gallery: "这个关卡不在本服务器的展厅里。",
      not_maker: "你的关卡里没有这一关。",
      own_level: "这是你自己的关卡，只有别人才能点赞。",
      solve_first: "先在本服务器通过这一关，才能点赞。",
      barred: "本服务器的管理员已禁止你发布关卡。",
      posting_closed: "本服务器不允许任何人发布关卡。",
      not_showable: "按照本服务器的发布规则，这个关卡不能出现在频道里。你可以私下玩。",
    },
  },

  moderation: {
    week: (players, wins) => `本周：${players} 位玩家 · ${wins} 次通关`,
    pages: { channels: "频道", levels: "关卡", players: "玩家" },
    back: "返回",
    who: (who) => `谁可以发布关卡：${who}`,
    audiences: { everybody: "所有人", role: "一个身份组", nobody: "没有人" },
    chooseRole: "只允许一个身份组发布关卡",
    approval: { on: "新关卡：需要审核", off: "新关卡：直接发布" },
    toReview: (levels) => `待审核或被举报：${levels}`,
    review: "审核",
    browse: "移除关卡",
    choosePlayer: "选择一位玩家",
    player: (player) => `已选：${player}`,
    nobody: "无",
    unnamed: (players) => `另有 ${players} 人未显示`,
    sanctions: {
      barred: {
        heading: "禁止发布关卡",
        ask: "禁止发布…",
        question: (player) =>
          `要禁止 ${player} 在这里发布关卡吗？已发布的关卡会保留。此操作可以撤销。`,
        confirm: "确认禁止",
        undo: "允许发布",
      },
      unranked: {
        heading: "不参与排名",
        ask: "移出排名…",
        question: (player) =>
          `要把 ${player} 移出本服务器的排行榜和竞赛吗？今后的通关也不计入。此操作可以撤销。`,
        confirm: "确认移出",
        undo: "恢复排名",
      },
    },
    full: (limit) => `被禁止发布或移出排名的玩家已达 ${limit} 人上限。请先撤销一个。`,
  },

  import: {
    downloads: {
      wrong_host: "我只从 Discord 官方的附件服务器下载文件。",
      too_slow: "下载超时，没有导入任何内容。请再试一次。",
      unavailable: "无法下载该文件，没有导入任何内容。请重新上传。",
    },
    full: (quota) => `最多只能保存 ${quota} 个关卡包。请先用 \`/sokoban packs\` 移除一个。`,
    nothingPlayable: "文件中没有可玩的关卡，没有导入任何内容。",
    forPlayer: "已为你导入",
    forServer: "已为本服务器导入",
    howToPlay: (id) => `所有关卡均已解锁：\`/sokoban start level:${id}/1\``,
    offer: (levels) =>
      `文件中有 ${
        grouped(levels)
      } 关的解法。如果是你的，可以标记为导入，和你的纪录一起保存。它们不得星、不解锁关卡包，也不参与排名。`,
    countAsMine: "记为我的解法",
    counted: (levels) =>
      `📥 已保存 ${
        grouped(levels)
      } 关的导入解法，会显示在 \`/sokoban levels\` 中，也会随 \`/sokoban export\` 导出。移除关卡包后仍会保留。`,
    offerGone: "没有可保存的解法：它们已经保存过，或关卡包已被移除。",
    noRoomForSolutions: (megabytes) =>
      `导入的解法已达到 ${megabytes} MB 的上限，只保存了其中一部分。`,
    savedGames: (levels) => `打开有存档的关卡（${levels}）即可继续，除非你在该关已有进行中的游戏。`,
    savedGamesLeftOut: (levels) => `没有空间保存更多存档，已跳过：${levels}。`,
    leftOut: (levels) => `跳过了 ${grouped(levels)} 关，后面的关卡依次前移：`,
    more: (more) => `…另有 ${more} 关。`,
    play: "开始游戏",
    browse: "选择关卡",
  },

  packs: {
    player: (used, quota) => `你的关卡包（${used}/${quota}）`,
    server: (used, quota) => `本服务器的关卡包（${used}/${quota}）`,
    everyone: "公共关卡包",
    none: "暂时没有。",
    howToAdd: "用 /sokoban import 添加关卡包。移除关卡包后，你的存档和星星仍会保留。",
    remove: "移除关卡包",
    ask: "移除…",
    questions: {
      player: (pack, size) => `要移除 **${pack}**（${size}）吗？你的存档和星星会保留。`,
      server: (pack, size) => `要为整个服务器移除 **${pack}**（${size}）吗？存档和星星会保留。`,
    },
    confirm: "确认移除",
    cancel: "保留关卡包",
    removed: (pack) => `已移除 **${pack}**。`,
    gone: "这个关卡包已经不在了。",
  },

  realTime: {
    name: "实时游玩",
    help: "🕹️ 实时游玩",
    inBrowser: "在浏览器中打开",
    inDiscord: "在 Discord 中打开",
    offer: (minutes) =>
      `用键盘或拖动来玩，还有声音，存档和这里相同。链接在 ${minutes} 分钟内有效，只能用一次，会以你的身份登录，请不要发给别人。`,
    off:
      "机器人的运营者没有设置 `SOKOBAN_PUBLIC_URL`，所以实时游玩未开启。可以用 `/sokoban start` 在聊天里玩。",
  },

  export: {
    done: (others) =>
      `这是你当前的关卡${
        others > 0 ? `，以及另外 ${grouped(others)} 个已通过的关卡` : ""
      }，附有你的解法。`,
    solved: (levels) => `这是你在 ${grouped(levels)} 个关卡的解法。`,
    part: (file, levels, isLast) =>
      `第 ${file} 个文件：${grouped(levels)} 关。${
        isLast ? "已全部导出，请逐个导入。" : "后面还有。"
      }`,
    more: "后续文件",
  },

  settings: {
    title: "你的设置",
    theme: (theme) => `主题：${theme}`,
    controls: (controls) => `操作方式：${controls}`,
    pads: { arrows: "按一下，走一步", push: "按一下，走到箱子旁并推动它" },
    tiled: "游戏专属的图案表情",
    pictured: "以图片显示绘制的地图",
    applies: "已保存，下次按按钮时生效。",
    character: (name) => `角色：${name}`,
    chooseCharacter: "你使用的角色",
    characters: { keeper: "仓库管理员", cat: "猫咪", robot: "机器人", wizard: "魔法师" },
    characterShows: "显示在图块、图片和回放中",
    games: (audience) => `游戏：${audience}`,
    chooseAudience: "谁能看到你的游戏",
    audiences: { public: "公开", private: "仅自己可见", server: "跟随服务器设置" },
    decidedBy: { player: "你的选择", server: "本服务器的设置", channel: "本频道不允许公开游戏" },
  },

  help: {
    noEmbeds: "看不到棋盘？请在“设置 → 聊天”中打开“显示嵌入内容和链接预览”。",
    privacy: "隐私",
    terms: "条款",
    play: "开始游戏",
    more: "按钮、星星、命令…",
    topics: {
      rules: "推箱子玩法",
      buttons: "按钮",
      push: "一键推箱",
      stars: "星星与个人最佳",
      play: "命令：开始玩",
      more: "命令：游戏中",
      others: "命令：和大家一起",
      own: "命令：自己的关卡",
      you: "命令：关于你",
    },
    rules: "把所有箱子推到目标点上。一次只能推一个箱子，而且不能拉。每一步都会自动保存。",
    buttons: [
      "⬆️ ⬇️ ⬅️ ➡️ 移动",
      "↩️ 撤销 · ↪️ 重做 · 🔄 重置",
      "⌨️ 输入走法，例如 `3r2u`",
      "💡 提示下一推",
      "⏪ 卡住时回退",
      "🎮 切换为一键推箱",
      "🧰 其他按钮 · ⏹️ 退出",
    ],
    push: [
      "🎮 每个箱子按编号各有一行按钮。",
      "➡️ 箭头把它推一格。",
      "🎯 用字母标出它能到的位置，目标点在前。按字母即可送达。",
      "↩️ 撤销整段路程。",
      "📖 显示其他箱子。",
    ],
    stars: [
      "标准推数是已知的最少推数。",
      "★★★ 不超过标准推数",
      "★★ 不超过它的 1.5 倍，向上取整（标准为 3 时最多推 5 次）",
      "★ 其他通关",
      "个人最佳有两项：最少推数和最少步数。相同时先看是否未求助，再比另一项。",
    ],
  },

  forget: {
    question:
      "要删除你的所有数据吗？包括存档、星星、排名、关卡包、自制关卡和设置。删除后无法恢复。",
    confirm: "全部删除",
    cancel: "保留数据",
    done: "你的数据已删除。",
    kept: "没有删除任何数据。",
    nothingStored: "没有保存任何带有你的名字或账号的数据。",
    remains:
      "只有这些会以你的账号的哈希值保留：服务器管理员对你的禁止发布或不参与排名的处理（如有），以及你发起竞赛和合作模式的次数（保留一天）。",
    unfinished: "删除已经开始，但还没有完成。我会自动完成，在此之前不会保存你的任何新数据。",
    underWay: "你的数据还在删除中，所以没有执行。请一分钟后再试。",
    meanwhile: "你在此期间要求删除了数据，所以什么都没有保存。",
  },
};
