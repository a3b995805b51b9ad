// Model-translated from English.

import type { SiteWording } from "../tables";

export const puzzles: SiteWording["puzzles"] = {
  "puzzles.title": "問題",
  "puzzles.about": "CPUどうしの対局から選んだ局面です。答えはすべて証明済みです。",
  "puzzles.start": "はじめる",
  "puzzles.continue": "続ける",
  "puzzles.progress": "{total}問中{solved}問クリア",
  "puzzles.grade.1": "1手",
  "puzzles.grade.2": "2〜3手",
  "puzzles.grade.3": "4〜5手",
  "puzzles.grade.4": "6〜7手",
  "puzzles.grade.5": "長い手順",
  "puzzles.number": "第{number}問",
  "puzzles.solved": "第{number}問、クリア",
  "puzzles.helped": "第{number}問、ヒントつきでクリア",
  "puzzles.only-defence": "ただ1つの守り方を見つけよう。",
  "puzzles.all": "問題一覧",
  "puzzles.skip": "とばす",
  "puzzles.next": "次の問題",
};
