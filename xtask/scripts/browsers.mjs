// Finds an installed browser. Run with the name of one, it prints the path, or nothing.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const BROWSERS = {
  chromium: {
    setting: "INAROW_CHROMIUM",
    programs: ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"],
    places: [
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
      "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
      chromium.executablePath(),
    ],
  },
  firefox: {
    setting: "INAROW_FIREFOX",
    programs: ["firefox", "firefox-esr"],
    places: [
      "/Applications/Firefox.app/Contents/MacOS/firefox",
      "C:\\Program Files\\Mozilla Firefox\\firefox.exe",
    ],
  },
  // The driver starts WebKitGTK's own MiniBrowser.
  webkit: { setting: "INAROW_WEBKIT", programs: ["WebKitWebDriver"], places: [] },
};

/** @param {keyof typeof BROWSERS} name */
export function findBrowser(name) {
  const { setting, programs, places } = BROWSERS[name];
  if (name === "webkit" && onPath("Xvfb").length === 0) return undefined;
  return process.env[setting] || [...programs.flatMap(onPath), ...places.filter(existsSync)][0];
}

/** @param {string} program */
function onPath(program) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.map((folder) => join(folder, program)).filter(existsSync);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  console.log(findBrowser(/** @type {keyof typeof BROWSERS} */ (process.argv[2])) ?? "");
}
