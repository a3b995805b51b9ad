// The first screen's ladder and set-up, and how a game's end looks and sounds.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { CARELESS_3X3, openSite } from "./site-player.mjs";

/** Plays tic-tac-toe as the engine would, with no help from the page, until a game ends as `wanted`. */
async function playUntil(you, wanted) {
  for (;;) {
    for (await you.waitForTurn("x"); !(await you.outcome()); await you.waitForTurn("x")) {
      const point = await you.board.evaluate(async ({ cells }) => {
        const copies = cells.map((cell) => cell.cloneNode());
        return (await InARow.makeMove(copies, { opponent: "best", mark: "x" })).point;
      });
      await you.place(point);
    }
    if ((await you.outcome()).winner === wanted) return;
    await you.press("Play again");
  }
}

const mainAction = (you) => you.page.locator(".bottom .primary:visible").allTextContents();
const beaten = (you) => you.page.locator(".climb .unseen").textContent();

test("on a phone each face takes a finger, and the ladder opens at the chosen one", async (t) => {
  const you = await openSite(t, {
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
  });
  await you.press("Gomoku");
  const strip = you.page.locator(".rungs");
  const faces = strip.locator("i");
  const { x, y, width, height } = await faces.nth(1).boundingBox();
  const faceAt = (across, down) =>
    you.page.evaluate(
      ([x, y]) =>
        [...document.querySelectorAll(".rungs i")].indexOf(document.elementFromPoint(x, y)),
      [x + width / 2 + across, y + height / 2 + down],
    );
  assert.deepEqual([await faceAt(-21, -21), await faceAt(21, 21)], [1, 1]);

  const roomAfter = async (at) => {
    const [face, row] = [await faces.nth(at).boundingBox(), await strip.boundingBox()];
    return Math.round(row.x + row.width - face.x - face.width);
  };
  await you.page.getByLabel("Opponent").selectOption("level-9");
  await you.sees("Lion");
  assert.ok((await roomAfter(10)) > 0, "a pick from the list shows the faces after it");
  const edge = await strip.boundingBox();
  for (let tap = 0; tap < 2; tap++)
    await you.page.touchscreen.tap(edge.x + edge.width - 2, edge.y + edge.height / 2);
  assert.equal(await you.page.getByLabel("Opponent").inputValue(), "level-12");
  assert.ok((await roomAfter(11)) >= 3, "the ring of a tapped face is whole");
  await faces.nth(8).tap();
  for (const opponent of ["level-2", "level-9"])
    await you.page.getByLabel("Opponent").selectOption(opponent);
  await you.sees("Lion");
  assert.ok((await roomAfter(10)) > 0, "the list centres a face that was tapped before");
  await faces.nth(2).tap();

  await you.page.locator(".climb small").tap();
  await you.page.waitForURL(/#results$/);
  await you.page.goBack();
  await faces.nth(11).tap();
  await you.sees("Level 12");
  await you.page.reload();
  await you.page.locator(".rungs .next").waitFor();
  await you.page.waitForFunction(() => {
    const { left, right } = document.querySelector(".rungs .next").getBoundingClientRect();
    return (
      left > 0 &&
      right < document.querySelector(".climb a").getBoundingClientRect().left &&
      document.querySelector(".rungs").scrollLeft > 0
    );
  });
});

test("a win without help beats a level, offers the next, and shows on the first screen", async (t) => {
  const you = await openSite(t);
  await you.page.locator(".rungs i").first().click();
  await you.sees("Goal: beat Chick");
  await you.sees("Just hatched");
  await you.press("Play as X");
  await playUntil(you, "x");
  await you.sees("You beat Chick, with no help!");
  assert.deepEqual(await mainAction(you), ["Try Rabbit"]);

  await you.press("Back to the first screen");
  await you.sees("Goal: beat Rabbit");
  await you.sees("1 : 0");
  assert.equal(await beaten(you), "Beaten without help: 1 of 9, Chick");
  await you.press("Renju");
  await you.sees("Black may not make two threes");
  assert.equal(await beaten(you), "Beaten without help: 0 of 13");

  await you.press("Tic-tac-toe", "Play as X");
  await playUntil(you, "x");
  assert.equal(await you.page.getByText("You beat Chick").count(), 0);
  await you.press("Try Rabbit");
  await you.sees("Tic-tac-toe, Easy");
  await playUntil(you, "x");
  await you.sees("You beat Rabbit");

  await you.press("Back to the first screen");
  await you.page.getByLabel("Opponent").selectOption("best");
  await you.press("Play as X");
  await playUntil(you, null);
  await you.sees("You held the Dragon");
});

test("three losses running offer the level below, and a reset of the score can be undone", async (t) => {
  const you = await openSite(t);
  await you.changeSetting("Who starts the next round", "keep");
  await you.page.getByLabel("Opponent").selectOption("best");
  await you.press("Play as X");
  const offers = [];
  for (let round = 0; round < 3; round++) {
    await you.playOut("x", CARELESS_3X3);
    offers.push(await you.page.getByRole("button", { name: "Try Tiger" }).count());
    assert.deepEqual(await mainAction(you), ["Play again"]);
    assert.equal(await you.page.getByRole("button", { name: "Reset the score" }).count(), 0);
    await you.press("Play again");
  }
  assert.deepEqual(offers, [0, 0, 1]);
  await you.press("Game menu", "Reset the score");
  assert.equal(await you.score(), "0 0 0");
  await you.page.locator(".notice").getByRole("button", { name: "Undo" }).click();
  assert.equal(await you.score(), "0 0 3");
});

test("a win, a loss and a draw differ to the eye and the ear, and only a win has confetti", async (t) => {
  const init = () => {
    Object.assign(window, { pitches: [], bursts: 0 });
    const { setValueAtTime } = AudioParam.prototype;
    AudioParam.prototype.setValueAtTime = function (value, time) {
      if (value > 1) window.pitches.push(value);
      return setValueAtTime.call(this, value, time);
    };
    new MutationObserver((changes) => {
      const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
      window.bursts += added.filter(({ className }) => className === "confetti").length;
    }).observe(document, { childList: true, subtree: true });
  };
  const you = await openSite(t, { init, reducedMotion: "no-preference" });
  const { page } = you;
  const ending = async (play) => {
    await play();
    return page.locator(".told > [data-ending]").evaluate(async (card) => {
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      const [before, last] = window.pitches.slice(-2);
      const tune = ["falls", "is level", "rises"][Math.sign(last - before) + 1];
      const emblem = card.querySelector(".emblem").innerHTML;
      return { tune, emblem, colour: getComputedStyle(card).backgroundColor };
    });
  };
  const bursts = () => page.evaluate(() => window.bursts);

  await page.getByLabel("Opponent").selectOption("best");
  const loss = await ending(() => you.playOut("x", CARELESS_3X3));
  await you.sees(/Move \d lost it/);
  assert.equal(await page.locator(".tone-foul circle").count(), 1);
  await you.press("Back to the first screen");
  assert.equal(await page.locator(".tone-foul circle").count(), 0);
  await page.getByLabel("Opponent").selectOption("human");
  const draw = await ending(() => you.place("a3 b2 b3 c3 a1 a2 c2 b1 c1"));
  assert.equal(await bursts(), 0);
  await you.press("Play again");
  const win = await ending(() => you.place("a1 a2 b1 b2 c1"));
  await page.waitForFunction(() => window.bursts === 1);

  const all = [win, draw, loss];
  assert.deepEqual(
    all.map(({ tune }) => tune),
    ["rises", "is level", "falls"],
  );
  for (const part of ["emblem", "colour"]) assert.equal(new Set(all.map((it) => it[part])).size, 3);

  await page.emulateMedia({ reducedMotion: "reduce" });
  await you.press("Play again");
  await ending(() => you.place("a1 a2 b1 b2 c1"));
  assert.equal(await bursts(), 1);
});

test("the first screen shows what will be played, and renju's Redo keeps its place", async (t) => {
  const you = await openSite(t, { viewport: { width: 320, height: 568 } });
  const starts = () => you.page.locator(".first .buttons button").allTextContents();
  await you.setUp("Gomoku", { Rule: "caro", Opening: "swap2", Clock: "180+2" });
  await you.sees("Caro · Swap2 · 3 min + 2 s");
  assert.deepEqual(await starts(), ["You open", "Computer opens", "Play a friend"]);
  await you.page.getByLabel("Opponent").selectOption("human");
  assert.deepEqual(await starts(), ["Start the game", "Play a friend"]);

  await you.press("Renju");
  await you.page.getByLabel("Opponent").selectOption("human");
  await you.place("h8 i9 j8 g7");
  await you.press("Undo", "Redo");
  const row = await you.page.locator(".actions button").allTextContents();
  assert.deepEqual(row, ["Undo", "Redo", "Hint", "New game"]);
  await you.press("Game menu", "Pass");
  assert.equal(await you.history(), "h8 i9 j8 g7 pass");
});

test("the ladder's own games are on a board that earns a star, and resigning blames no move of the computer's", async (t) => {
  const you = await openSite(t);
  await you.setUp("Gomoku", { Board: "9x9 5" });
  await you.page.getByRole("link", { name: /No star on this board/ }).press("Enter");
  await you.press("Play Cat");
  await you.sees("Gomoku, Medium");
  assert.equal(await you.page.locator(".cell").count(), 225);

  await you.board.evaluate((board) => board.load("h8 a1 i8 a3 j8 a5 k8 a7"));
  await you.press("Game menu", "Resign", "Resign");
  await you.sees("Black resigned.");
  // The review has ended once it has sent for the finder of own puzzles.
  while (!you.site.requests.some((path) => path.includes("own-finder"))) await sleep(50);
  assert.equal(await you.page.getByText(/lost it/).count(), 0);
});

test("the openings have the players' own names", async (t) => {
  for (const [locale, ...names] of [
    ["zh", "交换2", "直4 花月", "斜7 浦月", "斜13 彗星"],
    ["ja", "スワップ2", "直接4号 花月", "間接7号 浦月", "間接13号 彗星"],
    ["ko", "스왑2", "직접 4호 화월", "간접 7호 포월", "간접 13호 혜성"],
    ["ru", "Своп2", "4В Кагэцу", "7Д Хогэцу", "13Д Суйсэй"],
  ]) {
    const { page } = await openSite(t, { locale });
    await page.locator('.segments [value="renju"]').click();
    await page.locator(".setup button").click();
    const labelOf = (value) => page.locator(`option[value="${value}"]`).textContent();
    assert.deepEqual(
      await Promise.all(["swap2", "kagetsu", "hogetsu", "suisei"].map(labelOf)),
      names,
    );
  }
});
