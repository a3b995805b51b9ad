// Model-translated from English.

import type { SiteWording } from "../tables";

export const saving: SiteWording["saving"] = {
  "saving.in-memory":
    "このブラウザーではライブラリーを保存できません。研究はタブを閉じると消えるので、その前にバックアップを保存してください。",
  "saving.full":
    "保存容量がいっぱいで、最新の変更は保存されていません。ファイルに保存してから、空きを作ってください。",
  "saving.failed": "最新の変更を保存できませんでした。なくさないよう、ファイルに保存してください。",
  "saving.newer":
    "ライブラリーが新しいバージョンの inarow のものなので、変更は保存されません。ファイルに保存してから再読み込みしてください。",
  "saving.other-version": "別のタブやバックアップの、別のバージョンがあります。",
  "saving.other-version.switch": "そちらに切り替える",
};
