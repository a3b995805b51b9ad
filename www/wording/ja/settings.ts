// Model-translated from English.

import type { SiteWording } from "../tables";

export const settings: SiteWording["settings"] = {
  "settings.sound": "音",
  "settings.numbers": "石に手順番号を表示",
  "settings.coordinates": "座標",
  "settings.forbidden": "禁手の場所を表示",
  "settings.confirmTouch": "大きい盤では2回タップで打つ",
  "settings.starter": "次の対局の先手",
  "settings.think": "「最強」が考える時間",
  "settings.seconds": "{seconds}秒",
  "settings.theme": "配色",
  "settings.language": "言語",
  "language.automatic": "ブラウザーに合わせる",
  "language.about": "AIモデルによる翻訳です。",
  "starter.usual": "いつもどおり",
  "starter.winner": "勝った方が先手",
  "starter.alternate": "交代する",
  "starter.keep": "先後そのまま",
  "about.usual": "三目並べでは、CPUが勝つと次はCPUが先手。五目並べは先後そのままです。",
  "theme.system": "端末に合わせる",
  "theme.light": "ライト",
  "theme.dark": "ダーク",
};
