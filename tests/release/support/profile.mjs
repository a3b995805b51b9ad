// Runs Chromium on a profile that is kept on disk.

import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { findBrowser } from "../../../xtask/scripts/browsers.mjs";

export const PROFILE = fileURLToPath(new URL("../../fixtures/release/profile", import.meta.url));

/** Storage belongs to an origin, port included, so the site has this address whichever port serves it. */
export const ADDRESS = "http://inarow.localhost/";

/** Starts Chromium on `folder`, with `ADDRESS` leading to the local server at `origin`. */
export function launchProfile(folder, origin) {
  const rule = `MAP ${new URL(ADDRESS).host} ${new URL(origin).host}`;
  return chromium.launchPersistentContext(folder, {
    executablePath: findBrowser("chromium"),
    args: ["--disable-gpu", `--host-resolver-rules=${rule}`],
    reducedMotion: "reduce",
    serviceWorkers: "block",
  });
}
