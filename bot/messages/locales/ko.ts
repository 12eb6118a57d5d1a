/** Korean. No particle that depends on the last sound (이/가, 을/를, 은/는) follows an argument. */
import type { Messages } from "../mod.ts";
import { firstFew } from "../first_few.ts";

const grouped = new Intl.NumberFormat("ko").format;

export const messages: Messages = {
  commands: {
    sokoban: "소코반: 모든 상자를 목표 지점으로 밀어요",
    start: "게임을 시작하거나 이어서 해요",
    play: "키보드, 드래그, 소리와 함께 실시간으로 플레이해요",
    move: "여러 이동을 한 번에 입력해요",
    hint: "다음에 밀 상자를 알려 줘요",
    reset: "상자를 처음 위치로 돌려놔요 (되돌리기 가능)",
    quit: "게임을 저장하고 잠시 쉬어요",
    levels: "레벨을 고르고 모은 별을 확인해요",
    "sokoban-admin": "이 서버의 소코반 설정",
    daily: "모두가 똑같이 푸는 오늘의 레벨",
    together: "채널의 누구나 움직일 수 있는 판을 열어요",
    race: "같은 레벨에서 서로 겨뤄요",
    share: "최근 클리어 기록을 이미지로 올려요",
    leaderboard: "이 서버의 순위표",
    stats: "플레이어의 진행 상황",
    random: "새로 생성한 랜덤 레벨을 플레이해요",
    create: "직접 만든 레벨을 누구나 할 수 있게 올려요",
    gallery: "이 서버의 레벨과 내가 만든 레벨",
    import: ".sok, .xsb, .txt, .slc 파일에서 레벨 팩을 가져와요",
    packs: "내 팩을 확인하거나 삭제해요",
    export: "현재 레벨과 내 모든 풀이를 .sok 파일로 내려받아요",
    settings: "테마와 조작 방식을 바꿔요",
    help: "게임 방법",
    forget: "봇에 저장된 내 데이터를 모두 삭제해요",
  },
  options: {
    level: "플레이할 레벨 (예: classics/3)",
    theme: "맵을 표시하는 방식",
    difficulty: "난이도 (기본값: 보통)",
    file: "레벨 파일 (최대 5 MB)",
    server: "서버 전체에 추가해요 (서버 관리하기 권한 필요)",
    board: "별 순위(기본값), 오늘의 레벨 순위 또는 이번 주 순위",
    player: "진행 상황을 볼 플레이어 (기본값: 나)",
    replay: "대신 움직이는 리플레이를 스포일러로 올려요",
    controls: "조작 방식",
    private: "게임을 나에게만 보여 줘요",
    moves: "LURD, WASD 또는 화살표. 횟수도 붙일 수 있어요: 3r2u",
    date: "연습할 지난 날짜 (예: 2026-12-24)",
  },
  choices: {
    tiles: "타일",
    emoji: "이모지",
    classic: "클래식",
    ascii: "텍스트",
    picture: "이미지",
    stars: "별",
    daily: "오늘의 레벨",
    arrows: "방향키",
    push: "바로 밀기",
    easy: "쉬움",
    medium: "보통",
    hard: "어려움",
    week: "이번 주",
  },

  lessons: {
    "Straight Ahead": "상자 쪽으로 걸으면 상자가 밀려요. 목표 지점에 놓으면 클리어예요.",
    "The Other Side": "상자는 당길 수 없어요. 반대편으로 돌아가서 밀어 보세요.",
    "Round the Bend": "상자의 방향을 바꾸려면 잠깐 멈추고 다른 쪽으로 가서 미세요.",
    "Mind the Corner": "구석에 들어간 상자는 꺼낼 수 없어요. 잘못 밀었다면 되돌리세요.",
    "Off the Wall": "긴 벽에 붙은 상자는 벽을 따라서만 움직여요. 벽에 붙이지 마세요.",
    "One at a Time": "나란히 붙은 상자 두 개는 밀리지 않아요. 먼저 떼어 놓으세요.",
    "Far End First": "가장 먼 목표 지점부터 채우세요. 안 그러면 길이 막혀요.",
    "Move Along": "목표 지점에 놓인 상자도 다른 상자에 자리를 내줘야 할 때가 있어요.",
    "A Step Back": "상자 뒤로 돌아갈 수 있다면 목표 지점 반대쪽으로도 밀어 보세요.",
    "Taking Turns": "상자 하나를 중간에 두고, 다른 상자를 옮긴 뒤 다시 돌아오세요.",
    "Turning Bay": "상자를 넓은 곳으로 밀고, 반대편으로 돌아가서 다시 밀어 오세요.",
    "Lap of Honour": "벽을 한 바퀴 돌아야 목표 지점으로 갈 수 있는 상자도 있어요.",
    "Wrong Way First": "돌아갈 길이 열린다면 상자를 먼저 반대쪽으로 밀어 보세요.",
    "Clear the Door": "상자를 문에서 충분히 밀어낸 다음에 지나가세요.",
    "Revolving Door": "상자를 한쪽 문으로 내보냈다가 다른 문으로 들여오세요.",
    "The Third Door": "문에 놓인 상자는 길을 막아요. 돌아갈 길을 하나 남겨 두세요.",
    "After You": "두 상자가 서로 막고 있다면 번갈아 조금씩 미세요.",
    "Elbow Room": "한 번 밀 때마다 자리가 생겨요. 어느 상자가 풀렸는지 살펴보세요.",
    "Lay-by": "상자 하나를 길 옆에 세워 두고, 나머지를 넣은 뒤 가져오세요.",
    "Side Berth": "나중에 뒤로 돌아갈 수만 있다면 샛길에 상자를 세워 둬도 돼요.",
    "Short Stay": "목표 지점에 상자를 잠시 세워 둘 수도 있어요. 놓였다고 끝은 아니에요.",
    "Keystone": "처음부터 목표 지점에 있던 상자도 비켰다가 돌아와야 할 때가 있어요.",
    "Back Wall First": "문에서 가장 먼 목표 지점부터 차례로 채워 나오세요.",
    "Loose End": "가장 먼저 뺄 수 있는 상자를 찾으세요. 하나를 빼면 다음 상자가 풀려요.",
  },

  packNames: {
    Lessons: "기초 연습",
    Porch: "현관",
    Cellar: "지하실",
    Workshop: "작업장",
    Harbour: "항구",
    Attic: "다락방",
    Vault: "금고",
    Granary: "곡물 창고",
    Classics: "고전",
  },

  faults: {
    busy: "지금은 요청이 많아 처리하지 못했어요. 잠시 후 다시 시도해 주세요.",
    slow: "저장이 늦어져서 반영됐는지 아직 알 수 없어요. 다음에 버튼을 누르면 확인할 수 있어요.",
    uploadFailed: "Discord가 파일을 받지 않았어요. 게임은 저장되어 있으니 다시 시도해 주세요.",
    restarting: "봇을 다시 시작하는 중이라 중단했어요. 잠시 후 다시 시도해 주세요.",
    tooFast: "너무 빨라서 처리하지 못했어요. 조금만 천천히 해 주세요.",
    unreadable: "요청을 읽지 못해서 바뀐 것은 없어요. `/sokoban start` 명령어를 써 보세요.",
    unknownCommand: "알 수 없는 명령어예요. `/sokoban help`에서 명령어 목록을 볼 수 있어요.",
    unknownButton: "알 수 없는 버튼이에요. `/sokoban start` 명령어로 게임을 다시 불러오세요.",
    unknownOption: (name) => `이 명령어에는 “${name}” 옵션이 없어요.`,
    missingOption: (name) => `이 명령어에는 “${name}” 옵션이 필요해요.`,
    badOption: (name, value) => `“${name}” 옵션에는 “${value}” 값을 쓸 수 없어요.`,
    serverOnly: "이 봇이 추가된 서버에서만 쓸 수 있어요.",
    needsManageServer: "서버 관리하기 권한이 필요해요.",
    cannotAttach: "이 채널에는 파일을 첨부할 권한이 없어요. 다른 채널이나 DM에서 해 보세요.",
    failed: "봇에 문제가 생겨 저장하지 못했어요. 다시 시도해 주세요.",
    notShown: "결과를 보여 드리지 못했지만 잃은 것은 없어요. `/sokoban start` 명령어를 써 보세요.",
    newerData:
      "더 새로운 버전의 봇이 저장한 데이터예요. 데이터는 안전하지만 운영자가 봇을 업데이트해야 해요.",
  },

  game: {
    moves: (moves) => `이동 ${moves}`,
    pushes: (pushes) => `밀기 ${pushes}`,
    par: (pushes) => `기준 ${pushes}`,
    bestKnownPar: (pushes) => `기준 ${pushes} (알려진 최고 기록)`,
    movePar: (moves) => `이동 기준 ${moves}`,
    bestKnownMovePar: (moves) => `이동 기준 ${moves} (알려진 최고 기록)`,
    bestKnownNote: "* 알려진 최고 기록",
    boxes: (placed, all) => `상자 ${placed}/${all}`,
    random: (difficulty) => `랜덤 레벨 (${difficulty})`,
    unverified: "미검증",
    by: (author) => `제작: ${author}`,
    window: (columns, rows) => `${columns}열, ${rows}행`,
    untitled: "제목 없음",
    legend: {
      player: "나",
      playerOnGoal: "목표 위의 나",
      box: "상자",
      boxOnGoal: "목표 위 상자",
      goal: "목표 지점",
    },
    pictureLegend: "캐릭터가 나예요. ★ 상자를 ○ 목표 지점에 놓으면 불이 켜져요.",
    aim: "모든 상자를 목표 지점으로 미세요.",
    directions: { l: "왼쪽", u: "위쪽", r: "오른쪽", d: "아래쪽" },
    obstacles: {
      wall: "벽에 막혀 있어요",
      box_at_wall: "상자가 벽에 닿아 있어요",
      two_boxes: "상자 두 개를 한꺼번에 밀 수는 없어요",
    },
    // Every direction ends in 쪽, so 으로 always fits.
    blocked: (direction, obstacle) => `${direction}으로 갈 수 없어요. ${obstacle}.`,
    deadlocks: {
      dead_square: "⚠️ 어느 목표 지점에도 갈 수 없게 된 상자가 있어요.",
      no_push: "⚠️ 밀 수 있는 상자가 없어요.",
      frozen: "⚠️ 목표 지점 밖에서 꼼짝 못 하게 된 상자가 있어요.",
    },
    rewinds: "⏪\u00a0버튼으로 되감을 수 있어요.",
    rewound: "막히기 전으로 돌아왔어요.",
    nothingToUndo: "되돌릴 이동이 없어요.",
    nothingToRedo: "다시 실행할 이동이 없어요.",
    nothingToRewind: "막힌 상자가 없어서 되감을 필요가 없어요.",
    fromFile:
      "📥 파일에 저장된 게임을 이어서 해요. 여기서 클리어하면 별과 순위에 반영되지 않고, 처음부터 하면 반영돼요.",
    wasReset: "처음으로 돌아왔어요. ↩️ 버튼으로 초기화를 취소할 수 있어요.",
    full: (limit) =>
      `한 게임에서는 ${grouped(limit)}번까지만 이동할 수 있어서 움직이지 않았어요. ` +
      "되돌리거나 초기화해 주세요.",
    saved: (level) => `게임을 저장했어요: **${level}**. 언제든 다시 오세요.`,
    movedOn: "그사이 게임이 진행되어 지금 상태를 보여 드려요.",
    secondTap: "두 번 눌린 것 같아요. 실행하려면 다시 눌러 주세요.",
    resume: "이어 하기",
    notYours: "다른 사람의 게임이에요. 내 게임을 따로 시작할 수 있어요.",
    playOwn: "내 게임 시작하기",
    none: "아직 시작한 게임이 없어요.",
    gone: "더 이상 저장되어 있지 않은 게임이에요.",
  },

  push: {
    explanation: "화살표는 상자를 한 칸 밀고, 🎯 버튼은 멀리 보내요.",
    whichBox: "어느 상자를 옮길까요?",
    someBoxes: (first, last) => `상자 ${first}~${last}`,
    square: (column, row) => `${column}열 ${row}행`,
    whereTo: (box) => `${box}번 상자를 어디로 보낼까요?`,
    onGoals: (marks) => `목표 지점 위: ${marks}`,
    nowhere: "그 상자는 어느 쪽으로 밀어도 막혀요.",
    unreachable: "이제는 상자를 그곳으로 보낼 수 없어요.",
    page: (page, pages) => `${page}/${pages} 페이지`,
    impossible: "이제는 그렇게 밀 수 없어요.",
    tip: "걷기 번거로우세요? 게임에서 🎮 버튼을 누르면, 한 번에 상자까지 걸어가서 밀 수 있어요.",
  },

  tips: {
    par: "기준은 최소 밀기 횟수예요. 달성하면 별 세 개예요.",
    undo: "↩️ 버튼은 되돌리기, 🔄 버튼은 처음부터예요.",
    hint: "막혔나요? 💡 힌트를 보면 기록에 표시돼요.",
    pushControls: "🎮 버튼을 누르면 상자마다 화살표가 생겨요.",
    send: "🎮 조작에서는 🎯 버튼으로 상자를 멀리 보내요.",
    sendNow: "🎯 버튼을 누르고 글자를 고르면 상자가 그곳으로 가요.",
  },

  hint: {
    push: (box, direction) => `💡 ${box}번 상자를 ${direction}으로 미세요.`,
    thinking: "💡 어려운 문제네요. 아직 생각 중이에요…",
    lost: "💡 지금 상태에서는 클리어할 수 없어요.",
    unknown: "💡 시간 안에 풀이를 찾지 못했어요.",
    wayBack: "⏪\u00a0버튼을 누르면 클리어할 수 있다고 확인된 마지막 상태로 되감아요.",
    noWayBack: "이전 상태 중에도 클리어할 수 있다고 확인된 것이 없어요.",
    wentBack: "여기서부터는 클리어할 수 있어요. 💡 버튼으로 방법을 확인하세요.",
    movedOn: "힌트를 요청한 뒤에 판이 바뀌었어요. 💡 버튼을 다시 눌러 주세요.",
  },

  jobs: {
    queue_full: "지금은 기다리는 사람이 너무 많아요. 1분 뒤에 다시 시도해 주세요.",
    player_busy: "이전 요청을 아직 처리하고 있어요. 끝난 뒤에 다시 시도해 주세요.",
    crashed: "봇에 문제가 생겼어요. 게임은 그대로이니 다시 시도해 주세요.",
    overran: "너무 오래 걸려서 중단했어요. 게임은 그대로예요.",
  },

  typed: {
    title: "이동 입력",
    label: "이동",
    explanation: "LURD(왼쪽, 위, 오른쪽, 아래), WASD 또는 화살표. 숫자를 붙이면 그만큼 반복해요.",
    problems: {
      empty: "입력에 이동이 없어요. `3r2u`처럼 입력해 보세요.",
      mixed: "WASD(w, a, s)와 LURD(l, u, r)가 섞여 있어 움직이지 않았어요. 한 가지만 써 주세요.",
      bad_count: "횟수는 1 이상이어야 하고 `3r`처럼 방향 앞에 써야 해요. 움직이지 않았어요.",
      bad_brackets: "괄호의 짝이 맞지 않아 움직이지 않았어요.",
      too_long: "한 게임의 이동 한도인 100,000번을 넘어서 움직이지 않았어요.",
    },
    unknown: (character) =>
      `“${character}” 문자는 이동이 아니라서 움직이지 않았어요. LURD, WASD 또는 화살표를 써 주세요.`,
    assumed: {
      lurd: "LURD 방식으로 읽었어요. d는 아래쪽이에요.",
      wasd: "WASD 방식으로 읽었어요. d는 오른쪽이에요.",
    },
    afterWin: (moves) => `레벨을 클리어해서 남은 이동 ${grouped(moves)}번은 실행하지 않았어요.`,
    stopped: (step, direction, obstacle) =>
      `${step}번째 이동(${direction})에서 멈췄어요. ${obstacle}.`,
  },

  win: {
    solvedBy: (name) => `${name} 님이 클리어했어요!`,
    result: (pushes, moves) => `밀기 ${grouped(pushes)}번, 이동 ${grouped(moves)}번`,
    records: { better: "개인 최고 기록 경신", no_better: "개인 최고 기록" },
    recordsByMoves: { better: "최소 이동 기록 경신", no_better: "최소 이동 기록" },
    helped: {
      hint: "💡 힌트 사용",
      replay: "💡 리플레이 시청",
    },
    fromFile: "📥 파일에서 이어 한 게임이라 가져온 풀이로 보관해요. 별과 순위에는 반영되지 않아요.",
    fromFileNotKept:
      "📥 파일에서 이어 한 게임이라 별과 순위에 반영되지 않아요. 가져온 풀이로 보관할 공간도 없어요.",
    markedUntil: (time) => `${time}까지 이 레벨의 클리어에는 💡 표시가 붙어요.`,
    beatPar: (by) => `🎉 알려진 최고 기록보다 ${grouped(by)}번 적게 밀었어요!`,
    beatMovePar: (by) => `🎉 알려진 최소 이동보다 ${grouped(by)}번 적게 움직였어요!`,
    firstBest: "첫 클리어이자 개인 최고 기록",
    finishedPack: (pack, size) =>
      `🏆 축하해요! **${pack}** 팩의 레벨 ${grouped(size)}개를 모두 클리어했어요.`,
    openedPack: (pack) => `🔓 새 팩이 열렸어요: **${pack}**`,
    next: "다음 레벨",
    dealing: "레벨 만드는 중…",
    tryIt: "도전",
    tryLevel: "이 레벨 도전하기",
    allSolved:
      "여기 있는 레벨을 모두 클리어했어요. `/sokoban random`에 도전하거나 `/sokoban levels`에서 별을 더 모아 보세요.",
  },

  levels: {
    unknown: (typed) =>
      `“${typed}” 레벨은 없어요. \`classics/3\`처럼 팩과 번호를 입력하거나 \`/sokoban levels\`에서 찾아보세요.`,
    outOfRange: (pack, size) => `**${pack}** 팩에는 1번부터 ${size}번 레벨까지 있어요.`,
    locked: (level, how) => `🔒 **${level}** 레벨은 잠겨 있어요. ${how}`,
    solve: {
      earlier: (more) => `앞의 레벨을 ${more}개 더 클리어하면 열려요.`,
      anywhere: (more) => `레벨을 ${grouped(more)}개 더 클리어하면 이 팩이 열려요.`,
    },
    size: (levels) => `레벨 ${grouped(levels)}개`,
    summary: (solved, size, stars) => `${solved}/${size} 클리어 · ${stars} ★`,
    best: (result) => `내 최고 기록: ${result}`,
    bestByMoves: (result) => `최소 이동: ${result}`,
    imported: (result) => `📥 가져온 풀이: ${result}`,
    boxes: (boxes) => `상자 ${grouped(boxes)}개`,
    page: (page, pages) => `${page}/${pages} 페이지`,
    sources: { shipped: "기본 팩", host: "운영자 팩", server: "이 서버의 팩", player: "내 팩" },
    chooseLevel: "레벨 선택",
    choosePack: "다른 팩 선택",
    previous: "이전",
    next: "다음",
  },

  shorter: {
    ask: "얼마나 줄일 수 있을까요?",
    found: (own) => `내 풀이(${own})를 이만큼 줄일 수 있어요:`,
    none: (own) =>
      `내 풀이(${own})를 줄일 방법을 찾지 못했어요. 더 짧은 풀이는 다른 경로일 수 있어요.`,
    countsAsHelp: (days) =>
      `풀이를 보면 도움을 받은 것으로 쳐요. 앞으로 ${days}일 동안 이 레벨의 클리어에 💡 표시가 붙고, 도움 없는 기록보다 뒤에 놓여요.`,
    show: (result) => `${result} 보기`,
    notYours: "이 클리어에 참여한 사람만 물어볼 수 있어요.",
  },

  share: {
    share: "공유",
    replay: "리플레이",
    noWin: "아직 공유할 클리어 기록이 없어요.",
    replayOf: (level) => `${level} 리플레이`,
    altText: (name, level, pushes, stars) =>
      `${name} 님이 ${level} 레벨을 밀기 ${grouped(pushes)}번으로 클리어하고 ` +
      `별 3개 중 ${stars}개를 받았어요. 모든 상자가 목표 지점에 있어요.`,
    labels: { pushes: "밀기", par: "기준" },
    winGone: "그 클리어 기록은 더 이상 저장되어 있지 않아요.",
    alreadyPosted: "방금 여기에 올렸어요.",
    countsAsHelp: (days) =>
      `아직 이 레벨을 풀지 않았어요. 리플레이를 보면 도움을 받은 것으로 쳐요. ${days}일 동안 이 레벨의 클리어에 💡 표시가 붙고, 도움 없는 기록보다 뒤에 놓여요.`,
    watchAnyway: "그래도 보기",
  },

  contest: {
    ends: (time, fromNow) => `⏰ ${time} 마감 (${fromNow})`,
    ended: (ago) => `⏰ ${ago} 마감됨`,
    rank: (rank) => `🏅 내 순위: ${rank}위`,
  },

  daily: {
    name: (date, difficulty) => `오늘의 레벨 ${date} · ${difficulty}`,
    play: "오늘의 레벨 도전하기",
    streak: (days) => `🔥 ${grouped(days)}일 연속 클리어`,
    serverStreak: (days) => `서버 연속 기록: ${grouped(days)}일`,
    yesterday: "어제의 결과",
    nobody: "여기서는 아무도 클리어하지 못했어요.",
    missed: "그날의 레벨은 마감되어서, 이번 클리어는 연속 기록과 순위에 들어가지 않았어요.",
    next: (fromNow) => `📅 다음 레벨: ${fromNow}`,
    tip: "📅 오늘의 레벨: `/sokoban daily`",
    practice: "연습: 연속 기록과 순위에 안 들어가요",
    winners: "🏆 지난주 우승자",
    unknown: (typed, first, last) =>
      `“${typed}” 날짜의 레벨은 없어요. ${first}부터 ${last}(UTC)까지의 날짜를 입력해 주세요.`,
  },

  leaderboard: {
    title: "순위표",
    stars: "모든 팩에서 모은 별",
    oneLevel: "레벨별 순위",
    pushes: (pushes) => `밀기 ${grouped(pushes)}번`,
    empty: "아직 아무도 없어요. 이 서버에서 클리어하고 가장 먼저 이름을 올려 보세요.",
    top: "맨 위로",
    unhelped: (stars) => `(도움 없이 ${stars})`,
    helped: "💡 힌트나 리플레이 사용. 도움 없는 기록이 먼저예요",
    week: (monday, sunday) => `주간 순위 ${monday} ~ ${sunday}`,
    days: (days) => `${days}일`,
    weekRules: "많이 클리어한 순, 같으면 기준보다 더 민 횟수(+)가 적은 순",
  },

  stats: {
    total: (solved, stars, most) => `레벨 ${grouped(solved)}개 클리어 · ${stars}/${most} ★`,
    streak: (days, longest) => `오늘의 레벨 연속 기록: ${grouped(days)}일 (최장 ${longest}일)`,
    elsewhere: (solved) => `**그 밖의 레벨** · ${grouped(solved)}개 클리어`,
    imported: (levels) => `📥 **가져온 풀이** · 레벨 ${grouped(levels)}개, 집계 제외`,
  },

  together: {
    anyone: "함께하기: 누구나 움직일 수 있어요",
    lastMove: (name) => `함께하기: ${name} 님이 마지막으로 움직였어요`,
    crew: (players) => `${players}명이 함께했어요`,
    outdated: "다른 사람이 먼저 움직여서 방금 누른 버튼은 반영되지 않았어요.",
    notStarter: "이 판을 시작한 사람이나 관리자만 할 수 있어요.",
    notYourPress:
      "다른 사람의 수예요. 이 보드를 시작한 사람이나 관리자만 되돌리거나 다시 실행할 수 있어요.",
    tooManyMoves: (limit) =>
      `함께 하는 보드에는 한 번에 ${limit}수까지만 입력할 수 있어서 실행하지 않았어요.`,
    kept: (days) => `마지막 수 이후 ${days}일 동안 보관`,
    ended: (days) => `끝난 게임이에요. 레이스와 함께 하는 보드는 ${days}일 동안 보관해요.`,
    quotas: {
      player: (limit, when) =>
        `오늘 레이스와 함께 하는 보드를 한도인 ${limit}개까지 시작했어요. ${when} 다시 시도해 주세요.`,
      server: (limit, when) =>
        `이 서버는 오늘 레이스와 함께 하는 보드를 한도인 ${limit}개까지 시작했어요. ${when} 다시 시도해 주세요.`,
    },
  },

  race: {
    title: "레이스",
    rules:
      "각자 비공개로 플레이해요. 가장 적게 민 사람이 이기고, 같으면 먼저 끝낸 사람이 앞서요. 시간은 레이스 시작부터 재요. 힌트를 쓴 기록은 맨 뒤로 가요.",
    empty: "아직 참가자가 없어요.",
    running: (name) => `⏳ ${name} · 플레이 중`,
    join: "참가",
    refresh: "새로고침",
    standings: "순위",
    full: (most) =>
      `이 레이스는 정원 ${most}명이 다 찼어요. \`/sokoban race\` 명령어로 새 레이스를 열어 보세요.`,
    kept: (days) => `${days}일 동안 보관해요.`,
    open: "참가 가능",
    final: "🏁 최종 결과",
    nobody: "아무도 참가하지 않았어요.",
    unfinished: (name) => `${name} · 미완료`,
    closed: "이 레이스는 끝났어요. `/sokoban race` 명령어로 새 레이스를 열어 보세요.",
    missed: "레이스가 끝난 뒤라서 이번 클리어는 결과에 들어가지 않아요.",
  },

  admin: {
    title: "이 서버의 소코반 설정",
    channels: "공개 게임을 할 수 있는 채널",
    everywhere: "모든 채널",
    chooseChannels: "공개 게임 채널 (고르지 않으면 모든 채널)",
    notHere: (channels) =>
      `이 서버에서는 ${channels}에서만 공개 게임을 할 수 있어요. 거기서 해 보세요.`,
    privacy: "게임을 기본적으로 비공개로 시작",
    on: "켜짐",
    off: "꺼짐",
    makePrivate: "기본값을 비공개로",
    makePublic: "기본값을 공개로",
    post: "오늘의 레벨 알림",
    choosePost: "오늘의 레벨을 올릴 채널",
    stopPost: "오늘의 레벨 알림 끄기",
    postOff: "꺼짐",
    postOn: (channel, utc, local) => `매일 ${utc}(내 시간 ${local})에 ${channel}에 올려요`,
    postStopped: (channel, reason) => `${channel} 알림이 중단됐어요. ${reason}`,
    reasons: {
      gone: "채널이 없어졌어요. 다른 채널을 골라 주세요.",
      forbidden:
        "글을 올릴 권한이 없어요. 채널 보기, 메시지 보내기, 링크 첨부 권한을 허용한 뒤 다시 골라 주세요.",
      no_token: "봇에 유효한 토큰이 없어요. 운영자가 DISCORD_TOKEN 값을 설정해야 해요.",
    },
    chooseHour: "오늘의 레벨을 올릴 시각",
    postAt: (time) => `알림 시각: ${time}`,
    postSkipped: (date) =>
      `⚠️ ${date} 알림을 건너뛰었어요. 봇이 꺼져 있었거나 Discord가 전송을 확인해 주지 않았어요.`,
  },

  problems: {
    at: (level, line, cause) => `레벨 ${level}, ${line}번째 줄: ${cause}`,
    level(problem) {
      switch (problem.code) {
        case "too_large":
          return `크기가 ${problem.width}×${problem.height}칸이에요. 최대 크기는 200×200칸이에요.`;
        case "bad_square":
          return `“${problem.square}” 문자는 맵에 쓸 수 없어요.`;
        case "no_player":
          return "플레이어가 없어요.";
        case "many_players":
          return `플레이어가 ${problem.count}명이에요.`;
        case "open_wall":
          return "벽이 뚫려 있어서 플레이어가 맵 밖으로 나갈 수 있어요.";
        case "no_boxes":
          return "상자가 없어요.";
        case "walled_off":
          return "벽에 막혀 플레이어가 갈 수 없는 상자나 목표 지점이 있어요.";
        case "unequal":
          return `상자는 ${grouped(problem.boxes)}개인데 목표 지점은 ${
            grouped(problem.goals)
          }개예요.`;
        case "variant":
          return `이 게임에서 지원하지 않는 변형 규칙(${problem.name})이에요.`;
        case "bad_run_length":
          return "런 렝스 표기의 횟수가 잘못됐거나 괄호의 짝이 맞지 않아요.";
      }
    },
    remark(remark) {
      if (remark.code === "legend") {
        const names = {
          wall: "벽",
          floor: "바닥",
          goal: "목표 지점",
          box: "상자",
          boxOnGoal: "목표 위 상자",
          player: "플레이어",
          playerOnGoal: "목표 위 플레이어",
        };
        const meanings = remark.meanings.map(({ symbol, square }) => `${symbol} ${names[square]}`);
        return `기호를 이렇게 읽었어요: ${meanings.join(", ")}.`;
      }
      const levels = `레벨 ${firstFew(remark.levels)}`;
      switch (remark.cause) {
        case "unreadable":
          return `${levels}: 시작 위치부터의 이동(lurd, 횟수는 방향 앞)으로 읽을 수 없는 풀이를 제외했어요.`;
        case "not_winning":
          return `${levels}: 클리어되지 않는 풀이가 있어서 기준 기록과 힌트에 쓰지 않아요.`;
        case "bad_saved_game":
          return `${levels}: 막힌 이동이 있는 저장된 게임을 제외했어요.`;
        case "over_limit":
          return `${levels}: 한도를 넘는 풀이를 제외했어요. 이동은 100,000번, 풀이는 레벨당 20개, 팩은 5 MB까지예요.`;
      }
    },
    file(problem) {
      switch (problem.code) {
        case "too_many_bytes":
          return "파일이 최대 크기인 5 MB를 넘어요.";
        case "too_many_levels":
          return "파일의 레벨 수가 한도인 5,000개를 넘어요.";
        case "expands_too_far":
          return "런 렝스 표기를 풀면 한도를 넘어요. 맵은 200×200칸, 파일은 5 MB까지예요.";
        case "xml_entities":
          return "파일에 XML 엔티티가 정의되어 있어서, 풀면 한도인 5 MB를 넘을 수 있어요.";
        case "no_levels":
          return "레벨을 찾지 못했어요. 맵은 #(벽), @(플레이어), $(상자), .(목표 지점) 문자를 여러 줄로 적어 만들어요.";
        case "too_many":
          return {
            lines: "파일의 줄 수가 한도인 250,000줄을 넘어요.",
            elements: "파일의 XML 요소가 한도인 250,000개를 넘어요.",
            boxes: "파일의 전체 상자 수가 한도인 500,000개를 넘어요.",
          }[problem.what];
        case "other_xml":
          return `XML이지만 .slc 형식이 아니에요. 최상위 요소가 <SokobanLevels> 대신 <${problem.root}> 요소예요. .slc, .sok 또는 .xsb로 저장해 주세요.`;
        case "bad_xml":
          return `XML ${problem.line}번째 줄에 오류가 있어요.`;
      }
    },
  },

  drafts: {
    edit: "수정",
    gone: (limit, days) =>
      `내가 입력한 내용이 아니거나 더 이상 보관되어 있지 않아요. 최근 ${limit}개를 ${days}일 동안 보관해요.`,
  },

  create: {
    title: "레벨 만들기",
    board: "맵",
    squares: "# 벽, @ 나, $ 상자, . 목표 지점, * 목표 위 상자, + 목표 위의 나, 공백 또는 - 바닥",
    name: "이름",
    badBoard: (line, cause) => `플레이할 수 없는 맵이에요. ${line}번째 줄: ${cause}`,
    tooLarge:
      "런 렝스 표기를 풀면 너무 커져요. 200×200칸 이하의 맵 하나만 풀이 없이 붙여 넣어 주세요.",
    manyBoards: (boards) =>
      `맵이 ${boards}개 있어요. 하나만 붙여 넣거나 \`/sokoban import\` 명령어를 써 주세요.`,
    unsolvable: "풀 수 없는 레벨이에요. 가능한 경우를 모두 확인했어요.",
    madeBy: (name) => `${name} 님이 만든 레벨`,
    verified: "풀 수 있는 레벨이에요. 도전해 볼까요?",
    unverified: "자동 풀이로는 끝까지 풀지 못했어요. 누군가 클리어할 때까지 미검증으로 표시돼요.",
    play: "이 레벨 플레이",
    recheck: "클리어 여부 확인",
    gone: "만든 사람이 삭제한 레벨이에요.",
  },

  gallery: {
    heading: (list) => `갤러리: ${list}`,
    chooseList: "볼 레벨",
    lists: {
      new: "최신순",
      liked: "좋아요순",
      mine: "내 레벨",
      review: "승인 대기 및 신고",
      removed: "삭제됨",
    },
    empty: {
      new: "아직 레벨이 없어요. `/sokoban create` 명령어로 올려 보세요.",
      liked: "아직 레벨이 없어요. `/sokoban create` 명령어로 올려 보세요.",
      mine: "만든 레벨이 없어요. `/sokoban create` 명령어로 만들어 보세요.",
      review: "승인을 기다리거나 신고된 레벨이 없어요.",
      removed: "삭제된 레벨이 없어요.",
    },
    counts: (tried, solved) => `도전 ${tried}명 · 클리어 ${solved}명`,
    reports: (reports) => `🚩 신고 ${reports}건`,
    states: {
      waiting: "⏳ 승인 대기 중",
      removed: "관리자가 삭제함",
      unposted: "이 갤러리에 없음",
    },
    like: "좋아요",
    liked: "좋아요 취소",
    rename: "레벨 이름 바꾸기",
    firstPage: "첫 페이지",
    copy: "갤러리에 이미 있는 맵이라서 ❤️와 🚩는 먼저 올라온 레벨에 반영돼요.",
    postHere: "여기에 올리기",
    cancel: "돌아가기",
    secondTap: "두 번 눌린 것 같아 아무것도 바꾸지 않았어요.",
    waits:
      "저장했어요. 관리자가 승인하면 다른 사람에게도 보여요. `/sokoban gallery` 명령어로 먼저 플레이할 수 있어요.",
    report: {
      question: (level) =>
        `**${level}** 레벨을 이 서버의 관리자에게 신고할까요? 누가 신고했는지는 알리지 않아요.`,
      confirm: "신고하기",
      done: "관리자에게 신고했어요.",
    },
    withdraw: {
      ask: "내리기…",
      question: (level) =>
        `**${level}** 레벨을 내 레벨과 모든 서버에서 좋아요와 함께 지울까요? 진행 중인 게임은 계속돼요.`,
      confirm: "레벨 내리기",
      done: "레벨을 내렸어요.",
    },
    remove: {
      ask: "삭제…",
      question: (level) =>
        `**${level}** 레벨을 이 서버에서 삭제할까요? 여기서는 아무도 이 맵을 시작하거나 올릴 수 없게 돼요. 이미 올라간 메시지는 남아요.`,
      confirm: "삭제하기",
    },
    approve: { waiting: "승인", listed: "신고 기각", removed: "복원" },
    judged: { listed: "갤러리에 올라가 있어요.", removed: "삭제했어요." },
    needsRole: (role) => `여기서는 ${role} 역할이 있는 멤버만 레벨을 올릴 수 있어요.`,
    lacksRole: "여기서는 특정 역할이 있는 멤버만 레벨을 올릴 수 있어요.",
    problems: {
      level_removed: "이 서버의 관리자가 삭제한 레벨이에요.",
      level_waits: "관리자의 승인을 기다리는 레벨이에요.",
      level_changed: "그사이 레벨이 바뀌어서 아무것도 하지 않았어요.",
      in_gallery: "다른 사람이 이 서버에 이미 올린 맵이에요.",
      not_in_gallery: "이 서버의 갤러리에 없는 레벨이에요.",
      not_maker: "내 레벨 중에 없는 레벨이에요.",
      own_level: "내가 만든 레벨이에요. 좋아요는 다른 사람만 누를 수 있어요.",
      solve_first: "이 서버에서 먼저 클리어하면 좋아요를 누를 수 있어요.",
      barred: "이 서버의 관리자가 레벨 올리기를 금지했어요.",
      posting_closed: "이 서버에서는 아무도 레벨을 올릴 수 없어요.",
      not_showable:
        "이 서버의 게시 규칙 때문에 이 레벨은 채널에 보일 수 없어요. 비공개로는 플레이할 수 있어요.",
    },
  },

  moderation: {
    week: (players, wins) => `이번 주: 플레이어 ${players}명 · 클리어 ${wins}회`,
    pages: { channels: "채널", levels: "레벨", players: "플레이어" },
    back: "뒤로",
    who: (who) => `레벨을 올릴 수 있는 사람: ${who}`,
    audiences: { everybody: "모두", role: "특정 역할", nobody: "없음" },
    chooseRole: "한 역할만 레벨을 올리게 하기",
    approval: { on: "새 레벨: 승인 후 게시", off: "새 레벨: 바로 게시" },
    toReview: (levels) => `승인 대기 및 신고: ${levels}`,
    review: "검토",
    browse: "레벨 삭제",
    choosePlayer: "플레이어 선택",
    player: (player) => `선택: ${player}`,
    nobody: "없음",
    unnamed: (players) => `표시되지 않은 ${players}명`,
    sanctions: {
      barred: {
        heading: "레벨 올리기 금지",
        ask: "올리기 금지…",
        question: (player) =>
          `${player} 님이 여기에 레벨을 올리지 못하게 할까요? 이미 올린 레벨은 남아요. 나중에 되돌릴 수 있어요.`,
        confirm: "금지하기",
        undo: "올리기 허용",
      },
      unranked: {
        heading: "순위에서 제외",
        ask: "순위에서 제외…",
        question: (player) =>
          `${player} 님을 앞으로의 클리어까지 이 서버의 순위표와 레이스에서 제외할까요? 나중에 되돌릴 수 있어요.`,
        confirm: "제외하기",
        undo: "순위에 복귀",
      },
    },
    full: (limit) =>
      `금지되거나 순위에서 제외된 플레이어가 한도인 ${limit}명이에요. 먼저 한 명을 되돌려 주세요.`,
  },

  import: {
    downloads: {
      wrong_host: "Discord의 첨부 파일 서버에서만 내려받을 수 있어요.",
      too_slow: "다운로드가 너무 오래 걸려 아무것도 가져오지 못했어요. 다시 시도해 주세요.",
      unavailable: "파일을 내려받지 못해 아무것도 가져오지 못했어요. 다시 첨부해 주세요.",
    },
    full: (quota) =>
      `팩은 ${quota}개까지 보관할 수 있어요. 먼저 \`/sokoban packs\`에서 하나를 삭제해 주세요.`,
    nothingPlayable: "파일에 플레이할 수 있는 레벨이 없어서 아무것도 가져오지 않았어요.",
    forPlayer: "내 팩으로 가져왔어요",
    forServer: "이 서버의 팩으로 가져왔어요",
    howToPlay: (id) => `모든 레벨이 열려 있어요: \`/sokoban start level:${id}/1\``,
    offer: (levels) =>
      `레벨 ${
        grouped(levels)
      }개의 풀이가 들어 있어요. 내 풀이라면 가져온 풀이로 표시해서 기록과 함께 보관할 수 있어요. 별을 얻거나 팩을 열지 못하고, 순위에도 오르지 않아요.`,
    countAsMine: "내 풀이로 보관",
    counted: (levels) =>
      `📥 레벨 ${
        grouped(levels)
      }개의 가져온 풀이가 이제 \`/sokoban levels\`에 표시되고 \`/sokoban export\`에 포함돼요. 팩을 삭제해도 남아요.`,
    offerGone: "보관할 수 있는 풀이가 없어요. 이미 보관했거나 팩이 삭제됐어요.",
    noRoomForSolutions: (megabytes) =>
      `가져온 풀이가 한도인 ${megabytes} MB에 이르러 일부만 보관했어요.`,
    savedGames: (levels) =>
      `저장된 게임은 그 레벨(${levels})을 열면 이어져요. 진행 중인 게임이 있으면 그 게임이 우선이에요.`,
    savedGamesLeftOut: (levels) => `저장된 게임을 더 보관할 공간이 없어 제외했어요: ${levels}`,
    leftOut: (levels) => `레벨 ${grouped(levels)}개를 제외했어요. 뒤의 레벨은 번호가 당겨져요:`,
    more: (more) => `…외 ${more}개`,
    play: "플레이",
    browse: "레벨 선택",
  },

  packs: {
    player: (used, quota) => `내 팩 (${used}/${quota})`,
    server: (used, quota) => `이 서버의 팩 (${used}/${quota})`,
    everyone: "공용 팩",
    none: "아직 없어요.",
    howToAdd: "/sokoban import 명령어로 팩을 추가해요. 팩을 삭제해도 게임과 별은 남아요.",
    remove: "팩 삭제",
    ask: "삭제…",
    questions: {
      player: (pack, size) => `**${pack}** 팩(${size})을 삭제할까요? 게임과 별은 남아요.`,
      server: (pack, size) =>
        `이 서버 전체에서 **${pack}** 팩(${size})을 삭제할까요? 게임과 별은 남아요.`,
    },
    confirm: "삭제하기",
    cancel: "그대로 두기",
    removed: (pack) => `**${pack}** 팩을 삭제했어요.`,
    gone: "이미 없어진 팩이에요.",
  },

  realTime: {
    name: "실시간 플레이",
    help: "🕹️ 실시간으로 플레이",
    inBrowser: "브라우저에서 열기",
    inDiscord: "Discord에서 열기",
    offer: (minutes) =>
      `키보드, 드래그, 소리와 함께 플레이해요. 저장된 게임은 그대로 이어져요. 링크는 ${minutes}분 동안 한 번만 쓸 수 있고 내 계정으로 로그인되니, 다른 사람에게 주지 마세요.`,
    off:
      "봇 운영자가 `SOKOBAN_PUBLIC_URL`을 설정하지 않아서 실시간 플레이가 꺼져 있어요. `/sokoban start`로 채팅에서 플레이할 수 있어요.",
  },

  export: {
    done: (others) =>
      others > 0
        ? `현재 레벨과 클리어한 다른 레벨 ${grouped(others)}개를 풀이와 함께 담았어요.`
        : "현재 레벨을 풀이와 함께 담았어요.",
    solved: (levels) => `레벨 ${grouped(levels)}개의 풀이를 담았어요.`,
    part: (file, levels, isLast) =>
      `파일 ${file}: 레벨 ${grouped(levels)}개. ${
        isLast ? "마지막 파일이에요. 파일을 하나씩 가져오세요." : "다음 파일이 이어져요."
      }`,
    more: "다음 파일",
  },

  settings: {
    title: "내 설정",
    theme: (theme) => `테마: ${theme}`,
    controls: (controls) => `조작 방식: ${controls}`,
    pads: { arrows: "한 번 누르면 한 칸 이동해요", push: "한 번 누르면 상자까지 걸어가서 밀어요" },
    tiled: "게임 전용 그림 이모지",
    pictured: "그림 타일을 이미지로 보여 줘요",
    applies: "저장했어요. 다음에 버튼을 누를 때부터 적용돼요.",
    character: (name) => `캐릭터: ${name}`,
    chooseCharacter: "플레이할 캐릭터",
    characters: { keeper: "창고지기", cat: "고양이", robot: "로봇", wizard: "마법사" },
    characterShows: "타일, 이미지, 리플레이에 나와요",
    games: (audience) => `게임: ${audience}`,
    chooseAudience: "내 게임을 볼 수 있는 사람",
    audiences: { public: "공개", private: "나만 보기", server: "서버 설정대로" },
    decidedBy: {
      player: "내 선택",
      server: "이 서버의 설정",
      channel: "이 채널은 공개 게임을 허용하지 않음",
    },
  },

  help: {
    noEmbeds: "보드가 안 보이나요? 설정 → 채팅에서 임베드와 링크 미리 보기를 켜 주세요.",
    privacy: "개인정보",
    terms: "이용 약관",
    play: "플레이",
    more: "버튼, 별, 명령어…",
    topics: {
      rules: "소코반 게임 방법",
      buttons: "버튼",
      push: "바로 밀기",
      stars: "별과 최고 기록",
      play: "명령어: 플레이",
      more: "명령어: 게임 중에",
      others: "명령어: 함께하기",
      own: "명령어: 내 레벨",
      you: "명령어: 내 정보",
    },
    rules:
      "모든 상자를 목표 지점으로 미세요. 한 번에 하나만 밀 수 있고, 당길 수는 없어요. 누를 때마다 저장돼요.",
    buttons: [
      "⬆️ ⬇️ ⬅️ ➡️ 이동",
      "↩️ 되돌리기 · ↪️ 다시 실행 · 🔄 초기화",
      "⌨️ 이동 입력 (예: `3r2u`)",
      "💡 다음 밀기 힌트",
      "⏪ 막혔을 때 되감기",
      "🎮 바로 밀기로 전환",
      "🧰 나머지 버튼 · ⏹️ 그만하기",
    ],
    push: [
      "🎮 상자 번호마다 버튼이 한 줄씩 생겨요.",
      "➡️ 화살표는 한 번 밀어요.",
      "🎯 갈 수 있는 곳을 목표 지점부터 글자로 표시해요. 글자를 누르면 거기까지 옮겨요.",
      "↩️ 옮긴 것을 한 번에 되돌려요.",
      "📖 다른 상자를 보여 줘요.",
    ],
    stars: [
      "기준은 알려진 최소 밀기 횟수예요.",
      "★★★ 기준 이하",
      "★★ 기준의 1.5배(올림) 이하 (기준이 3이면 5번까지)",
      "★ 그 밖의 클리어",
      "최고 기록은 밀기와 이동, 두 가지로 남아요. 같으면 도움 없는 기록, 그다음 나머지 수치 순이에요.",
    ],
  },

  forget: {
    question: "저장된 게임, 별, 순위, 팩, 레벨, 설정을 모두 삭제할까요? 삭제하면 되돌릴 수 없어요.",
    confirm: "모두 삭제",
    cancel: "그대로 두기",
    done: "데이터를 삭제했어요.",
    kept: "아무것도 삭제하지 않았어요.",
    nothingStored: "이름이나 아이디로 저장된 데이터가 없어요.",
    remains:
      "서버 관리자가 내린 레벨 올리기 금지나 순위 제외 조치가 있다면 아이디의 해시값으로 남아요. 시작한 레이스와 함께하기 횟수도 같은 방식으로 하루 동안 남아요.",
    unfinished:
      "삭제를 시작했지만 아직 끝나지 않았어요. 제가 알아서 끝낼 것이고, 그때까지 새로 저장하는 것은 없어요.",
    underWay: "데이터를 아직 삭제하는 중이라 실행하지 않았어요. 1분 뒤에 다시 시도해 주세요.",
    meanwhile: "그사이에 삭제를 요청해서 아무것도 저장하지 않았어요.",
  },
};
