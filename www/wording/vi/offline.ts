// Model-translated from English.

import type { SiteWording } from "../tables";

export const offline: SiteWording["offline"] = {
  "offline.ready": "Đã sẵn sàng chơi ngoại tuyến.",
  "update.ready": "Đã có phiên bản inarow mới.",
  "update.reload": "Tải lại",
};
