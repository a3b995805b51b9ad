// Model-translated from English.

import type { SiteWording } from "../tables";

export const offline: SiteWording["offline"] = {
  "offline.ready": "オフラインでも遊べます。",
  "update.ready": "inarow の新しいバージョンがあります。",
  "update.reload": "再読み込み",
};
