// Model-translated from English.

import type { SiteWording } from "../tables";

export const keeping: SiteWording["keeping"] = {
  "ask.new.title": "新しい対局を始めますか？",
  "ask.new.text": "この対局はまだ途中です。「研究」の「対局履歴」に残ります。",
  "ask.new.keep": "続ける",
  "ask.swap.title": "先後を交代して新しく始めますか？",
  "score.was-reset": "スコアをリセットしました。",
  "score.practice": "途中からの対局は練習なので、スコアには入りません。",
  "link.damaged": "リンクが壊れているか途中で切れているため、開けませんでした。",
  "link.newer":
    "新しいバージョンの inarow で作られたリンクです。再読み込みしてもう一度お試しください。",
  "storage.blocked":
    "このブラウザーでは保存がブロックされています。あそべますが、何も保存されません。",
  "storage.full": "保存容量がいっぱいで、新しい手は保存されません。対局は続けられます。",
  "storage.damaged": "保存データの一部が壊れています。データはそのまま残し、対局は続けられます。",
  "storage.newer":
    "保存データの一部は新しいバージョンの inarow のものです。データはそのまま残し、対局は続けられます。",
  "storage.export": "ファイルに保存",
  "storage.set-aside": "コピーを残して保存を再開",
};
