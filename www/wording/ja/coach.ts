// Model-translated from English.

import type { SiteWording } from "../tables";

export const coach: SiteWording["coach"] = {
  "review.title": "ふり返り",
  "review.back": "戻る",
  "review.empty": "ふり返る手がありません。",
  "review.working": "対局を調べています…",
  "review.cancel": "中止",
  "review.stopped": "ふり返りを中止しました。",
  "review.again": "もう一度調べる",
  "review.graph": "1手ごとの推定勝率",
  "review.findings": "勝負の分かれ目",
  "review.no-findings": "勝ちを逃した手や、勝ちを許した手は見つかりませんでした。",
  "review.chance": "推定：{side}の勝率は{percent}%です。",
  "review.even": "推定：互角です。",
  "review.forced": "{side}に必勝手順があります。",
  "review.lost": "{number}手目が敗着でした。",
  "review.allowed": "{number}手目はミスでした。",
  "review.missed": "{number}手目で勝ちを逃しました。",
  "review.allowed.detail":
    "これで{side}は{count}手以内に必ず勝てます。{point}（✓）の方がよさそうです。",
  "review.missed.detail": "{side}は{point}（✓）から{count}手以内に必ず勝てました。",
  "review.chip.lost": "敗着",
  "review.chip.allowed": "ミス",
  "review.chip.missed": "勝ち逃し",
  "review.proof": "証明を見る",
  "review.proof.step": "証明：{number}手目（全{total}手）。",
  "review.proof.detail": "この守り方もふくめ、どう守っても{side}が勝ちます。",
  "review.proof.end": "対局に戻る",
  "review.retry": "ここから打ち直す",
  "review.puzzles": { other: "問題を{count}問追加" },
  "analysis.start": "解析",
  "analysis.name": "最善の手順",
  "analysis.about": "{side}の推定勝率（深さ{depth}）",
  "analysis.percent": "{percent}%",
};
