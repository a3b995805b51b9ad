// Model-translated from English.

import type { SiteWording } from "../tables";

export const settings: SiteWording["settings"] = {
  "settings.sound": "소리",
  "settings.numbers": "돌에 수순 표시",
  "settings.coordinates": "좌표",
  "settings.forbidden": "금수 자리 표시",
  "settings.confirmTouch": "큰 판에서는 두 번 눌러 놓기",
  "settings.starter": "다음 판에 먼저 두는 쪽",
  "settings.think": "‘최강’이 생각하는 시간",
  "settings.seconds": "{seconds}초",
  "settings.theme": "화면 색",
  "settings.language": "언어",
  "language.automatic": "브라우저에 맞춤",
  "language.about": "AI 모델이 번역했어요.",
  "starter.usual": "기본",
  "starter.winner": "이긴 쪽 먼저",
  "starter.alternate": "번갈아",
  "starter.keep": "그대로",
  "about.usual": "틱택토는 컴퓨터가 이기면 컴퓨터가 먼저 둬요. 오목은 그대로예요.",
  "theme.system": "기기에 맞춤",
  "theme.light": "밝게",
  "theme.dark": "어둡게",
};
