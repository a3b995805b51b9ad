// Model-translated from English.

import type { SiteWording } from "../tables";

export const offline: SiteWording["offline"] = {
  "offline.ready": "Azo lalaovina na tsy misy aterineto aza.",
  "update.ready": "Vonona ny inarow vaovao.",
  "update.reload": "Havaozy",
};
