// Model-translated from English.

import type { SiteWording } from "../tables";

export const offline: SiteWording["offline"] = {
  "offline.ready": "Pronto para jogar sem internet.",
  "update.ready": "Uma nova versão do inarow está pronta.",
  "update.reload": "Recarregar",
};
