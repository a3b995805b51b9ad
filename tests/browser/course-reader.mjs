// Goes through the course as a learner would.

import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { open, serve } from "./support/harness.mjs";

export const NARROW = { viewport: { width: 320, height: 640 } };

export async function openCourse(t, { url, ...options } = {}) {
  const site = await serve(t);
  const page = await open(t, `${url ?? site.url}#learn`, {
    reducedMotion: "reduce",
    serviceWorkers: "block",
    ...options,
  });
  await page.waitForSelector(".contents");
  const editor = page.getByLabel("Your code", { exact: true });
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  return {
    page,
    site,
    editor,
    press,
    async go(id) {
      await page.evaluate(async (hash) => {
        if (location.hash === `#${hash}`) return;
        const moved = new Promise((resolve) => addEventListener("hashchange", resolve));
        location.hash = hash;
        await moved;
        await Promise.all([...document.querySelectorAll("in-a-row")].map((it) => it.ready));
      }, `learn/${id}`);
    },
    /** The text of the code in a fold, such as "The answer". */
    fold: (title) => page.locator("details", { hasText: title }).locator("pre").textContent(),
    /** Checks `code`, or what is in the editor, and gives the verdict. */
    async check(code) {
      if (code !== undefined) await editor.fill(code);
      await press("Check my code");
      return page.locator('.result[data-state$="ed"] > p').textContent();
    },
  };
}

/** Imports one of the course's TypeScript modules. */
export async function importCourse(path) {
  const entry = fileURLToPath(new URL(`../../www/site/learn/${path}`, import.meta.url));
  const options = { entryPoints: [entry], bundle: true, format: "esm", write: false };
  const [{ contents }] = (await build(options)).outputFiles;
  return import(`data:text/javascript;base64,${Buffer.from(contents).toString("base64")}`);
}
