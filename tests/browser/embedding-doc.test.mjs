// Runs the examples in docs/embedding.md, and checks that it leaves no public name out.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { examplesIn, runExample } from "./support/examples.mjs";
import { open, openBoards, serve } from "./support/harness.mjs";

const DOC = readFileSync(new URL("../../docs/embedding.md", import.meta.url), "utf8");
const EXAMPLES = examplesIn(DOC);

test("every example starts its boards, and prints what its comment says", async (t) => {
  assert.equal(EXAMPLES.length, DOC.match(/^```\w/gm).length, "all examples are HTML");
  const site = await serve(t);
  const page = await open(t, "about:blank");
  for (const example of EXAMPLES) await runExample(page, site, example);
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
