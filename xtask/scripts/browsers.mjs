// Finds an installed browser. Run with `chromium` or `firefox`, it prints the path, or nothing.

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
};

/** @param {keyof typeof BROWSERS} name */
export function findBrowser(name) {
  const { setting, programs, places } = BROWSERS[name];
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = programs.flatMap((program) => folders.map((folder) => join(folder, program)));
  return process.env[setting] || [...onPath, ...places].find((path) => existsSync(path));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  console.log(findBrowser(process.argv[2] === "firefox" ? "firefox" : "chromium") ?? "");
}
