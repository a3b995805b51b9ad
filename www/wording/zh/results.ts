// Model-translated from English.

import type { SiteWording } from "../tables";

export const results: SiteWording["results"] = {
  title: "你的战绩",
  goal: "下一个目标",
  "goal.none": "你战胜了所有对手！",
  "goal.play": "挑战{name}",
  ladder: "天梯",
  "ladder.progress": "已战胜 {beaten} / {all}",
  "ladder.about": "在常规棋盘上从头下起，不悔棋、不用提示而获胜，即可得到一颗星。",
  "ladder.draw": "它从不会输，所以平局就能得星。",
  "ladder.beaten": "{date} 战胜",
  "ladder.held": "{date} 战平",
  score: "{wins} 胜 {draws} 平 {losses} 负",

  history: "战绩走势",
  "history.days": "14 天",
  "history.weeks": "12 周",
  "history.today": "今天",
  "history.quiet": "这段时间没有对局。",
  "history.none": "战绩从第一局开始",
  "history.none.about": "和电脑下完一局，就会显示在这里。战绩只保存在本设备上。",
  "total.win": "胜",
  "total.draw": "平",
  "total.loss": "负",
  latest: "最近的对局",
  "latest.win": "胜",
  "latest.draw": "平",
  "latest.loss": "负",
  "latest.practice": "练习",
};
