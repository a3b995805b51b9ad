// Model-translated from English.

import type { SiteWording } from "../tables";

export const results: SiteWording["results"] = {
  title: "あなたの成績",
  goal: "次の目標",
  "goal.none": "全員に勝ちました！",
  "goal.play": "{name}と対戦",
  ladder: "対戦相手",
  "ladder.progress": "{beaten} / {all} クリア",
  "ladder.about": "いつもの盤で、待ったもヒントも使わずに初手から勝つと、星がもらえます。",
  "ladder.draw": "この相手は負けないので、引き分けで星がもらえます。",
  "ladder.beaten": "{date} クリア",
  "ladder.held": "{date} 引き分けでクリア",
  score: "{wins}勝 {draws}分 {losses}敗",

  history: "これまでの記録",
  "history.days": "14日間",
  "history.weeks": "12週間",
  "history.today": "今日",
  "history.quiet": "この期間の対局はありません。",
  "history.none": "記録は最初の一局から",
  "history.none.about":
    "コンピューターと一局打ち終えると、ここに表示されます。成績はこの端末にだけ保存されます。",
  "total.win": "勝ち",
  "total.draw": "引き分け",
  "total.loss": "負け",
  latest: "最近の対局",
  "latest.win": "勝ち",
  "latest.draw": "引き分け",
  "latest.loss": "負け",
  "latest.practice": "練習",
};
