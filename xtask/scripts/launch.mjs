// Starts an installed browser under Playwright.

import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { chromium, firefox } from "playwright-core";
import { findBrowser } from "./browsers.mjs";
import { CHROMIUM_FLAGS } from "./chromium-flags.mjs";
import { listen, serveDist } from "./static-files.mjs";

const FLAGS = ["--disable-gpu", "--disable-quic"];

/**
 * @param {"chromium" | "firefox"} name
 * @param {string[]} [chromiumFlags]
 */
export function launch(name, chromiumFlags = []) {
  const executablePath = findBrowser(name);
  if (!executablePath) throw new Error(`No ${name} on PATH or in INAROW_${name.toUpperCase()}`);
  // This channel speaks WebDriver BiDi, so it needs no patched build of Firefox.
  if (name === "firefox") return firefox.launch({ executablePath, channel: "moz-firefox" });
  return chromium.launch({ executablePath, args: [...FLAGS, ...chromiumFlags] });
}

/** Chromium for tests and pictures: its headless shell if that lies beside it, which takes a third less processor time. */
export function launchLight() {
  const executablePath = `${findBrowser("chromium")}-headless-shell`;
  if (!existsSync(executablePath)) return launch("chromium", CHROMIUM_FLAGS);
  return chromium.launch({ executablePath, args: FLAGS });
}

/**
 * A page that holds dist/inarow.js and nothing else.
 * @param {import("playwright-core").Browser} browser
 * @param {() => void} [init] runs in the page first
 * @param {string} [folder] holds another build of inarow.js and inarow-net.js
 */
export async function openLibrary(browser, init, folder) {
  const server = createServer((request, response) => {
    if (request.url !== "/") return serveDist(request, response);
    const html = '<!doctype html><meta charset="utf-8"><script src="inarow.js"></script>';
    return response.writeHead(200, { "content-type": "text/html" }).end(html);
  });
  const page = await browser.newPage();
  for (const name of folder ? ["inarow.js", "inarow-net.js"] : [])
    await page.route(`**/${name}`, (route) => route.fulfill({ path: `${folder}/${name}` }));
  if (init) await page.addInitScript(init);
  await page.goto(await listen(server.unref()));
  return page;
}
