// Starts an installed browser under Playwright.

import { chromium, firefox } from "playwright-core";
import { findBrowser } from "./browsers.mjs";

/** @param {"chromium" | "firefox"} name */
export function launch(name) {
  const executablePath = findBrowser(name);
  if (!executablePath) throw new Error(`No ${name} on PATH or in INAROW_${name.toUpperCase()}`);
  // This channel speaks WebDriver BiDi, so it needs no patched build of Firefox.
  if (name === "firefox") return firefox.launch({ executablePath, channel: "moz-firefox" });
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
