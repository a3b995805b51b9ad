// The games that the tutorials build: tic-tac-toe in a page and in the terminal, and gomoku.
// These tests use only what a player or a page can see, and they stay for good.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { CARELESS_3X3, openSite } from "./site-player.mjs";
import { INAROW, assertAccessible, open, openBoards, serve } from "./support/harness.mjs";

const X_WINS = "a1 a2 b1 b2 c1";

const classesOf = (you) =>
  you.board.evaluate(({ cells }) =>
    cells.map(({ className }) => /\b[xo]\b/.exec(className) ?? ".").join(""),
  );

test("one click on the board starts tic-tac-toe, and the computer replies", async (t) => {
  const you = await openSite(t);
  await you.place("b2");
  assert.match(await you.cell("b2").getAttribute("class"), /\bx\b/);
  await you.hasMoves(2);
  assert.equal(await you.page.locator(".cell.o").count(), 1);
  await you.sees("Tic-tac-toe, Medium");
});

test("the player chooses X or O, and X starts", async (t) => {
  const you = await openSite(t);
  await you.press("Play as O");
  await you.hasMoves(1);
  assert.match(await classesOf(you), /^\.*x\.*$/);
  const point = (await you.history()) === "a3" ? "c1" : "a3";
  await you.place(point);
  assert.match(await you.cell(point).getAttribute("class"), /\bo\b/);
  await you.hasMoves(3);

  await you.press("Back to the first screen", "Play as X", "New game");
  await you.sees("Your move.");
  assert.equal(await classesOf(you), ".........");
  await you.place("a3");
  await you.hasMoves(2);
  assert.match(await classesOf(you), /^x\.*o\.*$/);
});

/** Every cell that `opponent` marks as O, over many seeds, on a grid whose classes are the `rows`. */
function repliesTo(page, rows, opponent) {
  return page.evaluate(
    async ([letters, opponent]) => {
      const replies = new Set();
      for (let seed = 0; seed < 60; seed++) {
        const classes = [...letters].map((letter) => `cell ${letter}`.replace(" .", ""));
        const cells = classes.map((className) =>
          Object.assign(document.createElement("div"), { className }),
        );
        const { index } = await InARow.makeMove(cells, { opponent, seed });
        const expected = classes.with(index, "cell o");
        if (cells.some(({ className }, at) => className !== expected[at])) return "wrong classes";
        replies.add(index);
      }
      return [...replies].sort().join(" ");
    },
    [rows.replaceAll(" ", ""), opponent],
  );
}

test("makeMove reads the classes x and o and adds one, by the rules of each simple bot", async (t) => {
  const page = await openBoards(t, "");
  for (const [opponent, rule, rows, replies] of [
    ["random", "plays anywhere", "xx. oo. x..", "2 5 7 8"],
    ["blocker", "wins before it blocks", "xx. oo. x..", "5"],
    ["blocker", "blocks", "xx. o.. ...", "2"],
    ["blocker", "otherwise plays anywhere", "xox ... ...", "3 4 5 6 7 8"],
    ["corners", "wins before it blocks", "xx. oo. x..", "5"],
    ["corners", "blocks", "x.x .o. ...", "1"],
    ["corners", "takes a corner", "x.. ... ...", "2 6 8"],
    ["corners", "then the centre", "xox ... oxo", "4"],
    ["corners", "then an edge", "xox .x. oxo", "3 5"],
  ]) {
    assert.equal(await repliesTo(page, rows, opponent), replies, `${opponent} ${rule}`);
  }
});

test("the site offers the three simple bots, and each plays a game to its end", async (t) => {
  for (const bot of ["random", "blocker", "corners"]) {
    const you = await openSite(t);
    await you.setUp("Tic-tac-toe", { Opponent: bot });
    await you.playOut("x", CARELESS_3X3);
    const { winner } = await you.outcome();
    assert.equal(await you.score(), { x: "1 0 0", o: "0 0 1" }[winner] ?? "0 1 0", bot);
  }
});

test("the lesson page plays a game, and a screen reader can follow it", async (t) => {
  const page = await open(t, `${(await serve(t)).url}lesson.html`);
  const status = page.getByRole("status");
  await page.getByRole("button", { name: "b2" }).click();
  await status.filter({ hasText: /^I played [ac][13]\. Your move\.$/ }).waitFor();
  assert.equal(await page.getByRole("button", { name: "X", exact: true }).count(), 1);
  await assertAccessible(page);
  while (/Your move/.test(await status.textContent())) {
    await page.locator(".cell:not(.x, .o)").first().click();
  }
  assert.match(await status.textContent(), /^(You win!|I win!|A draw\.)$/);
});

test("a lost round locks the board, counts, and lets the computer start the next as O", async (t) => {
  const you = await openSite(t);
  await you.page.getByLabel("Opponent").selectOption("best");
  await you.sees("a draw is the best possible result");
  await you.press("Play as X");
  await you.playOut("x", CARELESS_3X3);
  await you.sees("Computer wins.");
  assert.equal(await you.score(), "0 0 1");
  assert.ok((await you.page.locator(".tone-win line").count()) >= 1);

  const played = await you.history();
  await you.page.locator(".cell:not(.x, .o)").first().click();
  assert.equal(await you.history(), played);

  await you.press("Play again");
  await you.hasMoves(1);
  assert.equal(await you.page.locator(".cell.o").count(), 1);
  assert.equal(await you.score(), "0 0 1");
  await you.press("Reset the score");
  assert.equal(await you.score(), "0 0 0");
});

test("between people undo takes one move and its win, and starts can alternate", async (t) => {
  const you = await openSite(t);
  await you.changeSetting("Who starts the next round", "alternate");
  await you.page.getByLabel("Opponent").selectOption("human");
  await you.place(X_WINS);
  await you.sees("X wins!");
  await you.press("Undo");
  assert.deepEqual([await you.history(), await you.score()], ["a1 a2 b1 b2", "0 0 0"]);
  await you.press("Redo", "Play again");
  await you.sees("O to move.");
  await you.place(X_WINS);
  assert.equal(await you.score(), "1 0 1");
});

test("a draw counts, and the next round may go to the first starter or to the winner", async (t) => {
  const you = await openSite(t);
  await you.page.getByLabel("Opponent").selectOption("human");
  await you.place("a3 b2 b3 c3 a1 a2 c2 b1 c1");
  const oWins = "a3 a1 b3 b1 a2 c1";
  await you.press("Play again");
  await you.place(oWins);
  await you.press("Play again");
  await you.sees("X to move.");
  await you.changeSetting("Who starts the next round", "winner");
  await you.place(oWins);
  await you.press("Play again");
  await you.sees("O to move.");
  assert.equal(await you.score(), "0 1 2");
});

for (const [side, centre] of [
  [15, "h8"],
  [19, "j10"],
]) {
  test(`gomoku on ${side}x${side} has undo, redo, swapping sides and resigning`, async (t) => {
    const you = await openSite(t);
    await you.setUp("Gomoku", { Board: `${side}x${side} 5`, Opponent: "weights" });
    await you.place("c3");
    await you.hasMoves(2);
    assert.equal(await you.page.locator(".cell").count(), side * side);
    const played = await you.history();
    await you.press("Undo");
    assert.equal(await you.history(), "");
    await you.press("Redo");
    assert.equal(await you.history(), played);

    await you.press("New game", "Keep playing");
    assert.equal(await you.history(), played);
    await you.press("Game menu", "Swap sides", "New game");
    await you.hasMoves(1);
    assert.equal(await you.history(), centre);

    await you.press("Game menu", "Show move numbers");
    assert.equal(await you.cell(centre).textContent(), "1");
    await you.press("Game menu", "Resign", "Resign");
    await you.sees("White resigned.");
    assert.equal(await you.score(), "0 0 1");
  });
}

test("moves, undo and the end make sounds until the switch is off", async (t) => {
  const init = () => {
    window.tones = 0;
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => (window.tones += 0.5);
  };
  const you = await openSite(t, { init });
  const tonesOf = async (act) => {
    await act();
    return you.page.evaluate(async () => {
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      const { tones } = window;
      window.tones = 0;
      return tones;
    });
  };
  await you.page.getByLabel("Opponent").selectOption("human");
  const stone = await tonesOf(() => you.place("a1"));
  await tonesOf(() => you.place("a2 b1 b2"));
  assert.ok(stone > 0 && (await tonesOf(() => you.place("c1"))) > stone);
  assert.ok((await tonesOf(() => you.press("Undo"))) > 0);
  await you.changeSetting("Sound", false);
  assert.equal(await tonesOf(() => you.place("c1")), 0);
});

test("in the terminal, 1 to 9 are the cells in reading order, and the score is kept", () => {
  const play = (flags, typed) =>
    execFileSync(INAROW[0], [...INAROW.slice(1), ...flags.split(" ")], {
      input: typed.replaceAll(" ", "\n"),
      encoding: "utf8",
    });
  const drawn = (...rows) => rows.map((row) => ` ${[...row].join(" | ")}`).join("\n---+---+---\n");
  const rounds = play("--opponent human", "1 5 2 3 7 4 6 8 9 y 1 4 2 5 3 n");
  for (const shown of [
    drawn("123", "456", "789"),
    drawn("XXO", "4O6", "X89"),
    drawn("XXO", "OOX", "XOX"),
    "Player 1 (X) wins!\nScore: Player 1 1, Draws 1, Player 2 0",
  ]) {
    assert.ok(rounds.includes(shown), `${shown}\nis not in\n${rounds}`);
  }
  assert.match(
    play("--opponent best", "1 2 4"),
    /plays 5\..*plays 3\..*plays 7\..*Computer \(O\) wins!/s,
  );
});
