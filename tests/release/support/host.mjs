// A host that has copied some of the documented files out of dist/, and has nothing else.
//
// The tests in tests/release hold what release 0.1.0 (commit a95cd87) promised. They use only what
// a person or a page can see, and they pass on that commit's build. If one fails, mend the product.

import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DIST, hostPage, open, serve } from "../../browser/support/harness.mjs";

/** What the browser logs when `best` asks for an inarow-net.js that is not there. */
export const NOT_FOUND = [/Failed to load resource.*404/];

/** A folder that lasts as long as the test, with copies of `files` from dist/. */
export function folderWith(t, files) {
  const folder = mkdtempSync(join(tmpdir(), "inarow-release-"));
  t.after(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  for (const file of files) copyFileSync(join(DIST, file), join(folder, file));
  return folder;
}

export const hostWith = (t, files, options) => serve(t, { root: folderWith(t, files), ...options });

/** The paths that `site` was asked for, other than pages and the browser's own icon. */
export const fetched = (site) => site.requests.filter((path) => !/\.html|favicon/.test(path));

/** An init script. It gives the page `board`, its first board; `events`, all that boards have fired; and `codeOf`, how a promise ends. */
export function listen() {
  Object.defineProperty(window, "board", { get: () => document.querySelector("in-a-row") });
  window.events = [];
  for (const type of ["move", "end", "solved", "change", "error"]) {
    addEventListener(`inarow-${type}`, ({ detail }) => window.events.push({ type, detail }));
  }
  window.codeOf = (promise) =>
    promise.then(
      () => "ok",
      (error) => error.code,
    );
}

/** Opens a page around `body` on a host that has only inarow.js, and waits for its boards. */
export async function openAlone(t, body, { head, ...options } = {}) {
  const site = await hostWith(t, ["inarow.js"], {
    pages: { "host.html": hostPage(body, { head }) },
  });
  const page = await open(t, `${site.url}host.html`, { init: listen, ...options });
  await page.evaluate(async () => {
    await Promise.allSettled([...document.querySelectorAll("in-a-row")].map((it) => it.ready));
  });
  return page;
}

/** The elements of `scope` that a page can style as `::part(name)`. */
export const part = (scope, ...names) =>
  scope.locator(names.map((name) => `[part~="${name}"]`).join(""));

export const says = (scope, text) => part(scope, "status").getByText(text).waitFor();

export const detailsOf = (page, type) =>
  page.evaluate(
    (type) => window.events.filter((event) => event.type === type).map(({ detail }) => detail),
    type,
  );
