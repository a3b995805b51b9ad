// Runs the HTML examples of a Markdown page.

import assert from "node:assert/strict";
import { hostPage } from "./harness.mjs";

export const examplesIn = (markdown) =>
  [...markdown.matchAll(/```html\n(.*?)```/gs)].map(([, example]) => example);

/** Shows `example` on `page`, and checks that its boards start and that it prints what its comment says. */
export async function runExample(page, site, example) {
  const script = example.includes('src="inarow.js"') ? null : "inarow.js";
  const isWholePage = example.startsWith("<!doctype");
  site.pages["example.html"] = isWholePage ? example : hostPage(example, { script });
  await page.goto(`${site.url}example.html`);
  const frame = page.frames().at(-1);
  const boards = await frame.evaluate(async () => {
    const all = [...document.querySelectorAll("in-a-row")];
    return (await Promise.all(all.map((board) => board.ready))).length;
  });
  assert.equal(boards, example.match(/<in-a-row|<iframe/g)?.length ?? 0, example);
  const [, printed] = /textContent = .*; \/\/ (.*)/.exec(example) ?? [];
  if (printed) assert.equal(await page.locator("output:not(:empty)").textContent(), printed);
}
