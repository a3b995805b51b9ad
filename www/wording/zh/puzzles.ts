// Model-translated from English.

import type { SiteWording } from "../tables";

export const puzzles: SiteWording["puzzles"] = {
  "puzzles.title": "棋题",
  "puzzles.about": "局面来自电脑自己的对局，每个答案都经过证明。",
  "puzzles.start": "开始",
  "puzzles.continue": "继续",
  "puzzles.progress": "已解{solved}题，共{total}题",
  "puzzles.grade.1": "一步",
  "puzzles.grade.2": "两三步",
  "puzzles.grade.3": "四五步",
  "puzzles.grade.4": "六七步",
  "puzzles.grade.5": "多步连攻",
  "puzzles.number": "第{number}题",
  "puzzles.solved": "第{number}题，已解出",
  "puzzles.helped": "第{number}题，借助提示解出",
  "puzzles.only-defence": "找出唯一的防法。",
  "puzzles.all": "全部棋题",
  "puzzles.skip": "跳过",
  "puzzles.next": "下一题",
};
