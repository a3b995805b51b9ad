// What Chromium and Firefox each do in their own way: files, policies and failed imports. Firefox
// is slow to start, and starts once for a file, so these tests stay together.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { openCourse } from "./course-reader.mjs";
import {
  FAILED,
  LATER_MODULES,
  NOT_LOADED,
  assertWorks,
  goTo,
  replaced,
  untilShown,
} from "./site-loader.mjs";
import { openSite } from "./site-player.mjs";
import { DIST, NEEDS_FIREFOX, hostPage, open, serve } from "./support/harness.mjs";
import { BOARD, STRICT, openUnder, whereItThinks } from "./support/policies.mjs";

const ONE_FILE = pathToFileURL(join(DIST, "inarow.html")).href;

for (const [browser, needs] of Object.entries({ chromium: {}, firefox: NEEDS_FIREFOX })) {
  test(`index.html works from a file, in ${browser}`, needs, async (t) => {
    const address = `${pathToFileURL(join(DIST, "index.html")).href}?lang=pt`;
    await assertWorks(await open(t, address, { browser }));
  });

  test(
    `a screen that failed to load opens at the next try, in the same page, in ${browser}`,
    needs,
    async (t) => {
      const site = await serve(t, { pages: replaced(LATER_MODULES, { status: 503 }) });
      const { page, sees } = await openSite(t, { site, browser, allowErrors: NOT_LOADED });
      await page.evaluate(() => (window.isSamePage = true));
      await goTo(page, "study");
      await sees(FAILED);
      for (const name of LATER_MODULES) delete site.pages[name];
      await goTo(page, "study");
      await untilShown(page, "study");
      assert.ok(await page.evaluate(() => window.isSamePage));
    },
  );

  test(`a policy without blob: makes the script its own worker in ${browser}`, needs, async (t) => {
    const page = await openUnder(t, STRICT, hostPage(BOARD), { browser });
    assert.equal(await whereItThinks(page), "script worker");
  });

  test(`the one-file build runs typed code from a file, in ${browser}`, needs, async (t) => {
    const { go, check, fold } = await openCourse(t, { url: ONE_FILE, browser });
    await go("winning");
    assert.match(await check("function winner() {\n  oops();\n}"), /Line 2: ReferenceError/);
    assert.match(await check(await fold("The answer")), /^It works/);
  });
}
