// Two tabs edit, reload and close at random. Every edit that was shown as saved must be in the library.
// INAROW_SEED=N takes another walk, though the tabs' timing can make two walks with one seed differ.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openStudy } from "./study-user.mjs";
import { randomFrom } from "./support/random.mjs";
import { storedIn } from "./support/database.mjs";

const MOST_ROUNDS = 200;

/**
 * Runs in a tab. Each edit leaves a mark of its own that no other edit removes. Gives the marks that
 * the screen has called saved since the last call, and may return with others still on their way.
 */
async function edit({ dice, name, awaitsSave }) {
  const { game } = document.querySelector("in-a-row")[Symbol.for("inarow.handle")];
  const label = document.querySelector(".saved");
  if (!window.marks) {
    window.marks = { made: [], saved: [] };
    const follow = () =>
      label.dataset.state === "saved" && window.marks.saved.push(...window.marks.made.splice(0));
    new MutationObserver(follow).observe(label, { attributes: true });
  }
  for (const [at, [kind, pick]] of dice.entries()) {
    game.act({ show: Math.floor(pick * Math.min(game.view.line.length + 1, 8)) });
    const { cells, notes, position } = game.view;
    const free = [...cells].flatMap((cell, index) =>
      cell === "." ? "abcdefghijklmno"[index % 15] + (15 - Math.floor(index / 15)) : [],
    );
    const unlabelled = free.filter((point) => !notes.labels.some(([taken]) => taken === point));
    const point = unlabelled[Math.floor(((pick * 1000) % 1) * unlabelled.length)];
    const mark = `<${name}.${at}>`;
    if (kind < 0.3 && point) game.act({ edit: { label: [point, mark] } });
    else if (kind < 0.6) game.act({ edit: { comment: notes.comment + mark } });
    else
      game.act({
        edit: { graft: [{ ply: 1, move: point ?? free[0], comment: mark, glyph: null }] },
      });
    if (kind > 0.9 && position.moves.length > 0) game.act({ edit: "promote" });
    window.marks.made.push(mark);
    if (pick < 0.5) await new Promise((resolve) => setTimeout(resolve, pick * 10));
  }
  while (awaitsSave && label.dataset.state !== "saved")
    await new Promise((resolve) => setTimeout(resolve, 2));
  return window.marks.saved.splice(0);
}

test("thousands of random edits, reloads and closings in two tabs lose nothing that was shown as saved", async (t) => {
  const seed = Number(process.env.INAROW_SEED?.split(",")[0] ?? 1);
  const random = randomFrom(seed);
  const first = await openStudy(t);
  await first.load("h8 i9");
  const tabs = [first, await first.secondTab()];
  const errors = [];
  first.page.context().on("weberror", (error) => errors.push(error.error().stack));
  const saved = [];
  const counts = { edits: 0, reloads: 0, closings: 0 };

  const isEnough = () => saved.length > 2000 && counts.reloads > 10 && counts.closings > 10;

  for (let round = 0; round < MOST_ROUNDS && !isEnough(); round++) {
    const plans = tabs.map((_, at) => ({
      name: `${round}.${at}`,
      dice: Array.from({ length: random() < 0.4 ? 0 : 1 + random() * 60 }, () => [
        random(),
        random(),
      ]),
      awaitsSave: random() < 0.5,
      then: random(),
    }));
    const act = async ({ then, ...plan }, at) => {
      const you = tabs[at];
      saved.push(...(await you.page.evaluate(edit, plan)));
      counts.edits += plan.dice.length;
      if (then < 0.14) {
        counts.reloads++;
        you.page.once("dialog", (dialog) => dialog.accept().catch(() => {}));
        await you.reload();
        you.page.removeAllListeners("dialog");
      } else if (then < 0.28) {
        counts.closings++;
        await you.page.close();
        tabs[at] = await you.secondTab();
      }
    };
    await Promise.all(plans.map(act));
  }

  const reader = await first.secondTab();
  await Promise.all(tabs.map(({ page }) => page.close()));
  const { length } = await storedIn(reader.page, "studies");
  const found = new Set();
  for (const { id } of await storedIn(reader.page, "studies")) {
    await reader.page.evaluate(
      (id) => (sessionStorage["inarow.study-place"] = JSON.stringify({ id, name: "" })),
      id,
    );
    await reader.reload();
    for (const [mark] of (await reader.sgf()).matchAll(/<[\d.]+>/g)) found.add(mark);
  }
  t.diagnostic(
    `seed ${seed}: ${JSON.stringify({ ...counts, saved: saved.length, studies: length })}`,
  );
  assert.ok(isEnough() && length > 1);
  assert.deepEqual(
    saved.filter((mark) => !found.has(mark)),
    [],
  );
  assert.deepEqual(errors, []);
});
