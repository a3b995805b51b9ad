// Model-translated from English.

import type { SiteWording } from "../tables";

export const puzzles: SiteWording["puzzles"] = {
  "puzzles.title": "퍼즐",
  "puzzles.about": "컴퓨터끼리 둔 대국에서 나온 장면이에요. 모든 답은 증명됐어요.",
  "puzzles.start": "시작",
  "puzzles.continue": "계속",
  "puzzles.progress": "{total}개 중 {solved}개 해결",
  "puzzles.grade.1": "한 수",
  "puzzles.grade.2": "2~3수",
  "puzzles.grade.3": "4~5수",
  "puzzles.grade.4": "6~7수",
  "puzzles.grade.5": "긴 수순",
  "puzzles.number": "퍼즐 {number}",
  "puzzles.solved": "퍼즐 {number}, 해결",
  "puzzles.helped": "퍼즐 {number}, 도움받아 해결",
  "puzzles.only-defence": "하나뿐인 방어를 찾으세요.",
  "puzzles.all": "모든 퍼즐",
  "puzzles.skip": "건너뛰기",
  "puzzles.next": "다음 퍼즐",
};
