// inarow.js: defines <in-a-row> and the global InARow. Included twice, the first copy stays.

import { InARow, install } from "./api";

if (!Object.hasOwn(globalThis, "InARow")) {
  Object.assign(globalThis, { InARow });
  const script = typeof document === "undefined" ? null : document.currentScript;
  install(script?.getAttribute("src") ? (script as HTMLScriptElement).src : undefined, "classic");
}
