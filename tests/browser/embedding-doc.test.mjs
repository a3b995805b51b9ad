// Runs the examples in docs/embedding.md, and checks that it leaves no public name out.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { hostPage, open, openBoards, serve } from "./support/harness.mjs";

const DOC = readFileSync(new URL("../../docs/embedding.md", import.meta.url), "utf8");
const EXAMPLES = [...DOC.matchAll(/```html\n(.*?)```/gs)].map(([, example]) => example);

test("every example starts its boards, and prints what its comment says", async (t) => {
  assert.equal(EXAMPLES.length, DOC.match(/^```\w/gm).length, "all examples are HTML");
  const site = await serve(t);
  const page = await open(t, "about:blank");
  for (const example of EXAMPLES) {
    site.pages["example.html"] = hostPage(example);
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
});

test("every attribute, member, function, CSS variable and part is named", async (t) => {
  const body = `<in-a-row clock="60" marks="a1" lines="a1-c3"></in-a-row><in-a-row size="0"></in-a-row>`;
  const page = await openBoards(t, body);
  const names = await page.evaluate(() => {
    const boards = [...document.querySelectorAll("in-a-row")];
    const [{ constructor, shadowRoot }] = boards;
    const styles = [...shadowRoot.adoptedStyleSheets[0].cssRules].map((rule) => rule.cssText);
    const parts = boards.flatMap((board) => [...board.shadowRoot.querySelectorAll("[part]")]);
    return [
      ...constructor.observedAttributes,
      ...Object.getOwnPropertyNames(constructor.prototype),
      ...Object.keys(InARow).map((name) => `InARow.${name}`),
      ...styles.join().match(/--inarow-[\w-]+/g),
      ...parts.flatMap((element) => [...element.part]),
    ].filter((name) => !/^constructor$|Callback$/.test(name));
  });
  const missing = names.filter((name) => !new RegExp(`\`${name}[\`(]`).test(DOC));
  assert.deepEqual(missing, []);
});
