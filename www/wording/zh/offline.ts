// Model-translated from English.

import type { SiteWording } from "../tables";

export const offline: SiteWording["offline"] = {
  "offline.ready": "已可离线对弈。",
  "update.ready": "inarow 的新版本已就绪。",
  "update.reload": "刷新",
};
