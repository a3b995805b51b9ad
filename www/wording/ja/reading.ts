// Model-translated from English.

import type { SiteWording } from "../tables";

export const reading: SiteWording["reading"] = {
  losses: "この形式では{list}が保存されません。SGF ならすべて残ります。",
  "loss.rule": "ルール",
  "loss.size": "盤の大きさ",
  "loss.variations": "変化",
  "loss.comments": "コメント",
  "loss.labels": "ラベル",
  "loss.marks": "盤上のマーク",
  "loss.lines": "線と矢印",
  "loss.move-marks": "手の評価（! や ? など）",
  "loss.title": "タイトル",
  "loss.players": "対局者名",
  "loss.ranks": "段級位",
  "loss.event": "大会名",
  "loss.date": "日付",
  "loss.result": "結果",
  "loss.properties": "他のソフトの SGF プロパティ",

  "error.no-game": "棋譜が見つかりません。手は h8 i9 j10 のように書きます",
  "error.too-many-bytes": "上限の {limit} MB を超えています",
  "error.too-many-moves": "上限の{limit}手を超えています",
  "error.too-many-games": "上限の{limit}局を超えています",
  "error.too-many-notes": "ラベル、マーク、プロパティが上限の{limit}個を超えています",
  "error.cut-short": "データが対局の途中で切れています",
  "error.syntax": "{line}行目が正しい SGF ではありません",
  "error.bad-size": "{size}は 3x3 から 22x22 までの盤の大きさではありません",
  "error.bad-set-up": "{point}に石を配置できません",
  "error.bad-move": "{number}手目（{move}）は{cause}",
  "error.damaged-link": "リンクが壊れているか、途中で切れています",
  "error.newer-link": "新しいバージョンの inarow で作られたリンクです",
  "error.cannot-hold-set-up":
    "この形式では、初期配置の石や O からの初手を保存できません。SGF を使ってください",
  "error.cannot-hold-pass": "この形式ではパスを保存できません。SGF を使ってください",
  "error.no-moves-in-address":
    "そのアドレスには手順がありません。ページから棋譜を保存し、そのファイルを開いてください",
  "error.not-text": "棋譜が見つかりません。テキストなら文字コードを選んでください",
  "error.bad-rules": "ルールが盤に合っていません",
  "cause.not-a-move": "座標ではありません",
  "cause.off-board": "盤の外です",
  "cause.occupied": "すでに石のある場所です",
  "cause.game-over": "対局が終わった後の手です",
  "cause.after-foul": "禁手で対局が終わった後の手です",
  "cause.wrong-turn": "手番が違います",
  "cause.late-set-up": "対局の途中で石を配置しています",
  "cause.foreign-letter": "ラテン文字ではありません。アルファベットで書いてください",
  "cause.number-pair": "数字の組で、数え始める隅がソフトごとに違います。h8 のように書いてください",
  "cause.skips-i":
    "盤の外です。この棋譜は i の列を飛ばしているかもしれませんが、ここでは i も列です",
  "notice.assumed-rule":
    "ファイルにルールの指定がないため、「{rule}」としました。あとで変更できます。",
  "notice.rule-read-as":
    "ファイルのルールは「{text}」です。「{rule}」として開きました。あとで変更できます。",
  "notice.notes-left-out":
    "ラベル、マーク、対局情報のうち{count}件を残せませんでした。1件目は {text} です。",
  "notice.set-ups-left-out": "別の初期配置から始まる変化を{count}件省きました。",
  "notice.variations-left-out":
    "ルールに合わない変化を{count}件省きました。1件目の{number}手目（{move}）は{cause}。",
  "notice.game-left-out": "第{game}局を省きました：{error}。",
  "notice.game-per-line":
    "各行を1局として読みました。全体を1局とすると、{number}手目（{move}）は{cause}。",
  "notice.text-ignored": "手順以外の文字は無視しました：{text}",
  "notice.guessed-encoding":
    "文字は {encoding} として読みました。文字化けしていたら別の文字コードを選んでください。",
  "notice.damaged-text":
    "一部の文字は {encoding} として読めません。別の文字コードを試してください。",
  "notice.misnumbered":
    "{number} 手目の番号が {text} になっています。手が抜けているか、余分な手があるかもしれません。",
};
