// Model-translated from English.

import type { SiteWording } from "../tables";

export const offline: SiteWording["offline"] = {
  "offline.ready": "Можно играть без интернета.",
  "update.ready": "Готова новая версия inarow.",
  "update.reload": "Обновить",
};
