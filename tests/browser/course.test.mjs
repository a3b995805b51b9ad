import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { openSite } from "./site-player.mjs";
import { NARROW, openCourse } from "./course-reader.mjs";
import { assertAccessible } from "./support/harness.mjs";

/** What the check says about each chapter's starter, and about its answer. */
const VERDICTS = {
  grid: [/second click should add the class o/, /take turns/],
  winning: [/returned null. It should return "x"/, /all 21 boards/],
  random: [/never chose cell 1/, /With bad luck it loses this game of 5 moves/],
  blocking: [/about to win/, /With bad luck it loses this game of 7 moves/],
  corners: [/should take a corner/, /Its shortest loss is this game of 7 moves/],
  minimax: [/returned 1. It should be -1/, /never loses. That is a proof/],
  "alpha-beta": [/opens 549,946 positions/, /opens 16,811 positions.*That is a proof/],
  scoring: [/about to make five/, /all 5 test positions/],
  threats: [/There is a win by fours/, /fell for neither trap/],
};

const overflow = (page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

test("every starter fails its check and every answer passes, at 320 px", async (t) => {
  const { page, go, check, fold } = await openCourse(t, NARROW);
  const listed = page.locator(".course .cards a");
  assert.deepEqual(
    await listed.evaluateAll((links) => links.map(({ hash }) => hash.slice(7))),
    Object.keys(VERDICTS),
  );
  for (const [at, [id, [flaw, praise]]] of Object.entries(VERDICTS).entries()) {
    await t.test(id, async () => {
      await page.emulateMedia({ colorScheme: at % 2 ? "dark" : "light" });
      await go(id);
      assert.match(await check(), new RegExp(`^Not yet.*${flaw.source}`));
      assert.match(
        await check(await fold("The answer")),
        new RegExp(`^It works.*${praise.source}`),
      );
      await page.evaluate(() =>
        document.querySelectorAll("details").forEach((it) => (it.open = true)),
      );
      assert.equal(await overflow(page), 0);
      await assertAccessible(page);
    });
  }
  await page.getByRole("link", { name: "All lessons" }).click();
  await page.waitForSelector(".contents");
  assert.equal(await page.getByRole("img", { name: "Done" }).count(), 9);
  assert.equal(await overflow(page), 0);
  await assertAccessible(page);
});

test("the game tree", async (t) => {
  const { page, go, press, editor, fold } = await openCourse(t);
  const story = () => page.locator(".story").textContent();
  const count = (phase) => page.locator(`.tree button[data-phase="${phase}"]`).count();
  const values = () => page.locator(".tree button > b").allTextContents();
  const slider = page.getByRole("slider");
  const toTheEnd = async (opened) => {
    await page.getByText(opened).waitFor();
    await slider.press("End");
  };

  await t.test("opens one node at a time, by button, key and click", async () => {
    await go("minimax");
    await page.getByText("Opened 1 of 14").waitFor();
    await press("Step");
    assert.equal(await story(), "What if X plays cell 3?");
    await page.locator(".tree [aria-current]").press("ArrowRight");
    assert.deepEqual([await count("open"), await count("unseen")], [3, 11]);
    await page.keyboard.press("ArrowRight");
    assert.match(await story(), /scores −1, a win for O/);
    await page.keyboard.press("ArrowRight");
    assert.deepEqual((await values()).slice(0, 3), ["", "−1", "−1"]);
    await page.getByRole("button", { name: "Depth 1, X plays cell 5" }).click();
    assert.equal(await story(), "What if X plays cell 5?");
  });

  await t.test("backs up the true values, or those of the learner's code", async () => {
    await slider.press("End");
    assert.equal((await values()).join(" "), "0 −1 −1 +1 +1 0 0 0 +1 +1 −1 0 0 −1");
    assert.match(await story(), /this game is a draw/);
    await press("My code");
    await toTheEnd("Opened 1 of 14");
    assert.equal((await values())[0], "+1");
    assert.match(await story(), /went wrong on the way/);
    await page.getByRole("button", { name: "Depth 1, X plays cell 3" }).click();
    assert.match(await story(), /O should take the lowest value, which is −1/);
    await editor.fill("function minimax() { oops(); }");
    await press("My code");
    await page.getByText(/no tree to show.*oops/).waitFor();
  });

  await t.test("greys out what alpha-beta skips", async () => {
    await go("alpha-beta");
    await toTheEnd("Opened 1 of 14");
    assert.deepEqual([await count("pruned"), (await values())[0]], [3, "0"]);
    await page.locator('.tree button[data-phase="pruned"]').last().click();
    assert.match(await story(), /X is already sure of as much elsewhere/);
    assert.equal(await page.locator(".window").textContent(), "alpha 0 ≥ beta 0");
    await press("Larger tree");
    await toTheEnd("Opened 1 of 38");
    assert.deepEqual([await count("pruned"), await count("unseen")], [23, 0]);
    await assertAccessible(page);
  });

  await t.test("the afterword's line makes the search smaller", async () => {
    const line = await page.locator(".prose code", { hasText: "free.sort" }).textContent();
    const code = (await fold("The answer")).replace("  let best", `${line} let best`);
    const search = `${await fold("Helpers")}\n${code}\nlet calls = 0; const plain = winner;
      winner = (board) => (calls++, plain(board));
      return [alphaBeta(Array(9).fill(""), "x", -1, 1), calls];`;
    const [value, calls] = new Function(search)();
    assert.ok(value === 0 && calls < 16_811, `${value} after ${calls} calls`);
  });
});

test("the live boards run the code", async (t) => {
  const { page, go, press, editor, fold } = await openCourse(t);
  const clickCells = async (place, ...indexes) => {
    for (const index of indexes) await page.locator(`${place} .cell`).nth(index).click();
  };
  const sees = (text) => page.getByText(text).waitFor();

  await go("grid");
  await editor.fill(await fold("The answer"));
  await clickCells(".own-grid", 4, 0);
  await sees('cells[0] has class="cell o"');
  await press("Clear the grid");
  await clickCells(".own-grid", 0, 1, 2);
  await sees('cells[2] has class="cell x"');

  await go("winning");
  await editor.fill(await fold("The answer"));
  await clickCells(".bench", 0, 3, 1, 4, 2);
  await sees('winner(board) → "x"');
  await clickCells("figure", 2, 0, 4, 1, 6);
  assert.equal(await page.locator(".lines .won code").textContent(), "2 4 6");

  await go("random");
  await press("Ask it 600 times");
  await sees("Asked 600 times");
  await clickCells(".bench", 0);
  await page.locator('.bench .cell.o[aria-label^="b3"]').waitFor();

  await editor.fill("const myMove = () => 0;");
  await clickCells(".bench", 4);
  await page.locator(".refusal", { hasText: "cell 0, which is already taken" }).waitFor();

  await go("corners");
  await clickCells("figure:has(.rule-list)", 4);
  assert.equal(await page.locator(".rule-list [aria-current]").textContent(), "Take a corner.");
  await sees("Press the right arrow");

  await go("scoring");
  await page.locator(".shortlist li", { hasText: "e6 184" }).waitFor();
  await press("My code");
  await page.locator(".shortlist li", { hasText: "e6 184" }).waitFor({ state: "detached" });
});

test("the checks see through answers that are nearly right", async (t) => {
  const { go, check, fold } = await openCourse(t);
  const nearMisses = [
    ["blocking", "block !== null", "block", /about to win/],
    ["minimax", "sign * minimax", "minimax", /As O, your bot can lose/],
    ["alpha-beta", "alpha >= beta", "true", /alphaBeta returned/],
    ["scoring", "0.8", "2", /a little less than attack/],
    ["threats", "fivePoint(after, other(mark)) !== null", "false", /It should be null/],
    ["threats", "[move, block, ...rest]", "[move]", /all the way to Black's five/],
    ["corners", "const board", "Math.random(); const board", /With bad luck/],
  ];
  for (const [id, right, wrong, verdict] of nearMisses) {
    await go(id);
    assert.match(await check((await fold("The answer")).replace(right, wrong)), verdict);
  }
});

test("a bot copied with its helpers works on a page of one's own", async (t) => {
  const { page, go, fold } = await openCourse(t);
  await go("corners");
  const code = `${await fold("Helpers")}\n${await fold("The answer")}`;
  const verdicts = await page.evaluate(async (code) => {
    const centreFirst = code.replace("0, 2, 6, 8, 4,", "4, 0, 2, 6, 8,");
    const bots = [code, centreFirst].map((text) => new Function(`${text}; return myMove`)());
    const reports = await Promise.all(bots.map((bot) => InARow.checkBot(bot)));
    return reports.map(({ verdict, game }) => `${verdict} ${game.length} ${game[1] === 4}`);
  }, code);
  assert.deepEqual(verdicts, ["loses 7 false", "loses 7 true"]);
});

test("the course loads only when opened, and keeps a learner's work", async (t) => {
  const fixture = readFileSync(new URL("../fixtures/course-v1.json", import.meta.url), "utf8");
  const init = `if (top === window && !localStorage.length)
    for (const [key, value] of Object.entries(${fixture})) localStorage.setItem(key, JSON.stringify(value))`;
  const { page, site } = await openSite(t, { init, serviceWorkers: "block" });
  const hasLoaded = () => site.requests.some((path) => path.includes("/learn/"));
  assert.ok(!hasLoaded());
  await page.getByRole("link", { name: "Learn" }).first().click();
  await page.getByRole("link", { name: "Continue: Finding a win" }).waitFor();
  assert.ok(hasLoaded());
  assert.deepEqual(await page.locator("main h2").allTextContents(), [
    "Play better gomoku",
    "Build a game AI",
    "Teach with it",
  ]);
  assert.deepEqual(await page.locator("main .primary").allTextContents(), [
    "Continue: Finding a win",
  ]);

  await page.getByRole("link", { name: "A random reply" }).click();
  const editor = page.getByLabel("Your code", { exact: true });
  assert.equal(await editor.inputValue(), "function myMove(cells) {\n  return 4;\n}");
  await editor.press("Control+Home");
  await editor.press("End");
  await editor.pressSequentially("\n// <b>mine</b>");
  const typed = "function myMove(cells) {\n  // <b>mine</b>\n  return 4;\n}";
  await page.reload();
  assert.equal(await editor.inputValue(), typed);

  await page.getByRole("button", { name: "Start over" }).click();
  assert.match(await editor.inputValue(), /free\[0\]/);
  await page.locator(".notice").getByRole("button", { name: "Undo" }).click();
  assert.equal(await editor.inputValue(), typed);

  await page.goto(`${site.url}#learn/nonsense`);
  await page.getByText("There is no such chapter.").waitFor();
  await page.waitForSelector(".contents");
});
