// Model-translated from English.

import type { SiteWording } from "../tables";

export const offline: SiteWording["offline"] = {
  "offline.ready": "오프라인에서도 플레이할 수 있어요.",
  "update.ready": "inarow의 새 버전이 준비됐어요.",
  "update.reload": "새로 고침",
};
