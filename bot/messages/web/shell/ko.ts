import type { ShellWords } from "./en.ts";

export const words: ShellWords = {
  language: "ko",
  levels: "레벨",
  editor: "편집기",
  back: "뒤로",
  close: "닫기",
  cancel: "취소",
  retry: "다시 시도",
  logIn: {
    no_link: "여기서 플레이하려면 Discord에서 /sokoban play 명령어를 입력하고 받은 링크를 여세요.",
    link_used:
      "링크는 5분 동안 한 번만 쓸 수 있고, 이 링크는 만료됐어요. Discord에서 /sokoban play 명령어로 새로 받으세요.",
    refused:
      "Discord가 사용자 정보를 알려 주지 않았어요. 다시 열어 허용하거나 /sokoban play 링크를 쓰세요.",
    not_in_instance: "이 활동의 참가자 목록에 없어요. 나갔다가 다시 참가하세요.",
    offline: "게임에 연결할 수 없어요. 네트워크를 확인하고 다시 시도하세요.",
  },
  refusals: {
    offline: "게임에 연결할 수 없어요. 네트워크를 확인하고 다시 시도하세요.",
    signed_out: "로그아웃됐어요. Discord에서 /sokoban play 명령어로 다시 들어오세요.",
    bad_request: "요청을 이해하지 못했어요. 페이지를 새로 고치고 다시 시도하세요.",
    not_offered: "이 게임에서는 할 수 없어요.",
    all_solved: "여기 있는 레벨을 모두 클리어했어요. 랜덤 레벨을 하거나 별을 더 모아 보세요.",
    unknown_level: "그런 레벨은 없어요.",
    out_of_range: "그 팩에는 그런 레벨이 없어요.",
    locked: "잠긴 레벨이에요. 앞의 레벨을 더 클리어하세요.",
    not_public_here: "이 서버는 그 채널에서 공개 게임을 허용하지 않아요.",
  },
};
