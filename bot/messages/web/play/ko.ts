import type { PlayWords } from "./en.ts";

export const words: PlayWords = {
  board: "게임판",
  you: "나",
  actions: {
    undo: "되돌리기",
    redo: "다시 실행",
    reset: "처음부터",
    hint: "힌트",
    rewind: "되감기",
    timeline: "타임라인",
    menu: "메뉴",
    help: "게임 방법",
    describe: "게임판 읽기",
    mute: "소리 켜기 또는 끄기",
    zoomIn: "확대",
    zoomOut: "축소",
    whole: "전체 보기 또는 가까이 보기",
  },
  settings: { sounds: "효과음", music: "음악", arrows: "방향 버튼" },
  soundOn: "음악과 효과음을 켰어요.",
  soundOff: "음악과 효과음을 껐어요.",
  score: { pushes: "밀기", moves: "이동", par: "기준", bestKnown: "최고 기록", boxes: "상자" },
  status: {
    saved: "저장됨",
    saving: "저장 중",
    offline: "오프라인: 저장 대기",
    signed_out: "로그아웃: 저장 안 됨",
  },
  movedElsewhere: (lost) =>
    `다른 곳에서 이 게임이 진행되어 저장된 상태를 보여 드려요.${
      lost > 0 ? ` 여기서 한 마지막 조작 ${lost}번은 반영되지 않았어요.` : ""
    }`,

  firstSteps: {
    touch: "화면을 쓸어 움직이거나 가고 싶은 칸을 누르세요.",
    keys: "방향키로 움직이거나 가고 싶은 칸을 클릭하세요.",
  },
  whereTo: "점을 고르면 상자를 그곳으로 보내요.",
  whereToByKeys: "G로 점을 고르고 Enter로 상자를 보내요.",
  nowhere: "이 상자는 안전하게 갈 곳이 없어요.",
  cursor: "방향키로 커서 이동, Enter로 선택, Esc로 나가기.",
  thinking: "생각 중…",
  hint: (direction) => `표시된 상자를 ${direction} 방향으로 미세요.`,
  hintTooLate: "그사이 게임판이 바뀌었어요. 다시 요청하세요.",
  deadEnds: {
    dead_square: "목표에 갈 수 없는 상자가 있어요.",
    no_push: "밀 수 있는 상자가 없어요.",
    frozen: "목표 밖에서 꼼짝 못 하는 상자가 있어요.",
  },
  verdicts: {
    lost: "이 상태에서는 클리어할 수 없어요.",
    unknown: "시간 안에 풀이를 찾지 못했어요.",
  },

  win: {
    title: "클리어!",
    stars: (stars) => `별 3개 중 ${stars}개`,
    unsaved: "저장되는 대로 기록에 반영돼요.",
    again: "다시 하기",
    shorter: "줄이기",
    shared: {
      shared: "이미지를 올릴 준비가 됐어요.",
      saved: "이미지를 다운로드했어요.",
      failed: "이미지를 공유하지 못했어요. 다시 시도하세요.",
    },
  },

  timeline: {
    sources: {
      game: "이번 게임",
      best: "내 최고",
      byMoves: "최소 이동",
      shorter: "줄인 풀이",
      imported: "가져온 풀이",
      par: "기준 풀이",
    },
    position: (at, pushes) => `밀기 ${pushes}번 중 ${at}번째`,
    earlier: "이전 밀기",
    later: "다음 밀기",
    play: "재생",
    pause: "일시 정지",
    playOn: "여기서 계속",
    watch: { par: "기준 풀이를 볼까요?", imported: "가져온 풀이를 볼까요?" },
    countsAsHelp: (days) =>
      `도움을 받은 것으로 쳐요. ${days}일 동안 이 레벨의 클리어에는 💡 표시가 붙고, 도움 없는 기록보다 순위가 낮아요.`,
  },

  help: {
    touch: [
      "화면을 쓸면 한 칸 움직이고, 칸을 누르면 그곳까지 걸어가요.",
      "상자를 누르거나 끌어서 점이 있는 곳으로 보내요.",
      "큰 레벨은 두 손가락이나 휠로 확대하고, 천천히 끌어서 둘러봐요.",
    ],
    move: "이동",
    send: "상자 고르기, 위치 고르기, 보내기",
    cursor: "커서로 칸을 읽고, 누르듯이 선택",
    zoom: "확대와 축소",
  },

  squares: {
    wall: "벽",
    floor: "바닥",
    outside: "바깥",
    goal: "목표",
    box: "상자",
    boxOnGoal: "목표 위의 상자",
    player: "나",
    playerOnGoal: "목표 위의 나",
  },

  heard: {
    keys:
      "방향키로 움직여요. Enter는 칸을 읽어 주는 커서를 켜요. I는 게임판 전체를, 물음표는 모든 키를 알려 줘요.",
    size: (columns, rows) => `${columns}열 ${rows}행.`,
    youAreAt: (where) => `내 위치: ${where}.`,
    placed: (placed, all) => `상자 ${all}개 중 ${placed}개가 목표 위에 있어요.`,
    walked: (direction) => `${direction} 이동.`,
    pushed: (direction, where) => `상자를 ${direction} 방향으로 밀었어요: ${where}.`,
    onGoal: "목표 위에 놓였어요.",
    travelled: {
      undo: "되돌렸어요.",
      redo: "다시 실행했어요.",
      reset: "처음으로 돌아왔어요.",
      seek: "되감았어요.",
    },
    noWay: "그곳까지 걸어갈 수 없어요.",
    places: (places) => `갈 수 있는 곳: ${places}곳. G를 누르면 목표부터 차례로 보여 줘요.`,
    canGo: "Enter를 누르면 상자를 여기로 보내요.",
    rewindKey: "X를 누르면 되감아요.",
  },
};
