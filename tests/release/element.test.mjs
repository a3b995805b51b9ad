// The names that the release documented for <in-a-row> and InARow, on a host that has only inarow.js.
/* global board, codeOf, events */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { button, cellAt, historyOf, untilMoves } from "../browser/support/board.mjs";
import { NOT_FOUND, detailsOf, openAlone, part, says } from "./support/host.mjs";

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");
const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8].map((level) => `level-${level}`);
const OPPONENTS = ["random", "blocker", "corners", "weights", ...LEVELS, "best"];
const RULES = ["freestyle", "standard", "renju", "omok", "caro", "caro-exact"];
const RENJU_FOUL = 'game="gomoku" rule="renju" moves="g8 a1 f8 a3 h9 a5 h10 a7"';

test("every attribute and its property reflect each other, and take every documented value", async (t) => {
  const values = {
    game: ["tic-tac-toe", "gomoku"],
    size: ["22", "6x5"],
    run: ["3", "6"],
    rule: RULES,
    opening: ["free", "swap", "swap2", "kagetsu", "d4"],
    clock: ["300", "300+2"],
    opponent: ["human", ...OPPONENTS],
    side: ["x", "o"],
    think: ["600000"],
    seed: ["7"],
    x: ["a1 i15"],
    o: ["a1 i15"],
    toMove: ["x", "o"],
    moves: ["h8 i9"],
    mode: ["play", "diagram", "replay", "task"],
    labels: ["h8:A i9:B"],
    marks: ["h8 i9"],
    lines: ["h8-l12 a1-a5"],
    crop: ["e5-k11"],
    controls: ["none"],
    lang: ["en", "ja", "ko", "mg", "pt", "ru", "vi", "zh"],
    coordinates: [true],
    numbers: [true],
    autoplay: [true],
  };
  const page = await openAlone(t, "<in-a-row></in-a-row>");
  const faults = await page.evaluate(async (values) => {
    const faults = [];
    for (const [property, choices] of Object.entries(values)) {
      const attribute = property === "toMove" ? "to-move" : property;
      for (const value of choices) {
        board.outerHTML = '<in-a-row game="gomoku" opponent="human"></in-a-row>';
        board[property] = value;
        const reflects = board.getAttribute(attribute) === (value === true ? "" : value);
        const starts = (await codeOf(board.ready)) === "ok";
        const reads = board[property] === value;
        board.removeAttribute(attribute);
        if (!reflects || !starts || !reads || board[property]) faults.push([property, value]);
      }
    }
    return faults;
  }, values);
  assert.deepEqual(faults, []);
});

test("every control has its button, and lang words it", async (t) => {
  const labels = {
    undo: "Undo",
    redo: "Redo",
    restart: "Restart",
    resign: "Resign",
    pass: "Pass",
    "move-now": "Move now",
    hint: "Hint",
    why: "Why?",
    threats: "Threats",
    first: "First move",
    previous: "Previous move",
    next: "Next move",
    last: "Last move",
    autoplay: "Play",
  };
  const controls = Object.keys(labels).join(" ");
  const page = await openAlone(t, `<in-a-row ${RENJU_FOUL} controls="${controls}"></in-a-row>`);
  for (const label of Object.values(labels))
    assert.equal(await button(page, label).count(), 1, label);
  const words = new Set();
  for (const lang of ["en", "ja", "ko", "mg", "pt", "ru", "vi", "zh"]) {
    await page.evaluate((lang) => Object.assign(board, { lang }).ready, lang);
    words.add(await part(page, "controls").textContent());
  }
  assert.equal(words.size, 8);
});

test("the methods, the read-only properties and the events tell one story", async (t) => {
  const page = await openAlone(t, '<in-a-row opponent="human" moves="a3 b2 b3"></in-a-row>');
  const found = await page.evaluate(async () => {
    events.length = 0;
    const reply = await board.makeMove();
    const states = [];
    for (const [method, argument] of [
      ["play", 8],
      ["undo"],
      ["redo"],
      ["play", "a1"],
      ["restart"],
    ]) {
      await board[method](argument);
      const classes = board.cells.map((cell) => /\b[xo]\b/.exec(cell.className) ?? ".").join("");
      states.push(
        `${board.history.at(-1)} ${classes} ${board.outcome?.winner ?? `${board.turn}?`}`,
      );
    }
    return { reply, states };
  });
  const reason = { code: "block", text: "This blocks a win.", points: ["a3", "b3", "c3"] };
  assert.deepEqual(found, {
    reply: { index: 2, point: "c3", reason, outcome: null },
    states: [
      "c1 xxo.o...x o?",
      "c3 xxo.o.... x?",
      "c1 xxo.o...x o?",
      "a1 xxo.o.o.x o",
      "b3 xx..o.... o?",
    ],
  });
  const moves = await detailsOf(page, "move");
  assert.deepEqual(moves.slice(0, 2), [
    { point: "c3", index: 2, mark: "o", by: "computer", reason },
    { point: "c1", index: 8, mark: "x", by: "human", reason: null },
  ]);
  const lines = [["a1", "b2", "c3"]];
  assert.deepEqual(await detailsOf(page, "end"), [{ winner: "o", by: "line", lines }]);
  assert.deepEqual(new Set(await detailsOf(page, "change")), new Set([null]));
});

test("a game can end in each documented way", async (t) => {
  const page = await openAlone(t, '<in-a-row opponent="human" clock="1" moves="b2"></in-a-row>');
  await cellAt(page, "a1").click();
  await page.waitForFunction(() => board.outcome?.by === "time");
  const games = {
    "full-board": "(;SZ[3];B[aa];W[bb];B[ba];W[ca];B[ac];W[ab];B[cb];W[bc];B[cc])",
    passes: "(;SZ[15]RU[renju];B[hh];W[ig];B[jj];W[];B[])",
    foul: "(;SZ[15]RU[renju];B[gh];W[aa];B[fh];W[ac];B[hg];W[ae];B[hf];W[ag];B[hh])",
    resignation: "(;SZ[15]RE[B+R];B[hh])",
  };
  for (const [by, text] of Object.entries(games)) {
    assert.equal(
      await page.evaluate((text) => board.load(text).then(() => board.outcome.by), text),
      by,
    );
  }
});

test("load opens each text format, and save writes each", async (t) => {
  const page = await openAlone(t, '<in-a-row game="gomoku" opponent="human"></in-a-row>');
  const moves = "h8 i9 j10 g7 f7 k9";
  const sgf =
    "(;GM[4]FF[4]CA[UTF-8]AP[inarow:1]SZ[15]RU[freestyle];B[hh];W[ig];B[jf];W[gi];B[fi];W[kg])";
  const psq =
    "Piskvorky 15x15, 0:0, 0\n8,8,0\n9,7,0\n10,6,0\n7,9,0\n6,9,0\n11,7,0\n-1\n".replaceAll(
      "\n",
      "\r\n",
    );
  const playOk = '[Black "Ann"]\n[White "Ben"]\n\n1. h8 i9 2. j10 white 3. -- g7 4. f7 k9';
  const link = `https://example.org/index.html${fixture("share-link-v1.txt").trim()}`;
  for (const text of [link, playOk, psq, sgf, "1. H8 I9 2. J10 G7 3. F7 K9", moves]) {
    await page.evaluate((text) => board.restart().then(() => board.load(text)), text);
    assert.equal(await historyOf(page), moves, text);
  }
  const save = (format) => page.evaluate((format) => board.save(format), format);
  assert.deepEqual([await save(), await save("moves")], [moves, moves]);
  assert.equal((await save("sgf")).trim(), sgf);
  assert.equal(await save("psq"), psq);

  await page.evaluate((text) => board.load(text), fixture("formats/v1.link"));
  assert.equal(await save("sgf"), fixture("formats/v1.sgf"));
});

test("each refusal of a method has its code", async (t) => {
  const page = await openAlone(t, `<in-a-row ${RENJU_FOUL} opponent="human"></in-a-row>`);
  const codes = await page.evaluate(async () => {
    const withBot = (opponent) => Object.assign(board, { opponent }).makeMove();
    const calls = [
      () => board.play("g8"),
      () => board.play("p1"),
      () => board.play("h8"),
      () => board.load(""),
      () => board.load("h8 h8"),
      () => board.load("(;B[hh]%)"),
      () => board.save("pdf"),
      () => board.play("pass").then(() => board.save("psq")),
      () => board.load("(;AB[aa])").then(() => board.save()),
      () => board.load("(;RE[B+R];B[hh])").then(() => board.play("a1")),
      () => withBot(() => -1),
      () => withBot(() => JSON.parse("{")),
      () => new Promise((resolve) => withBot(() => new Promise(() => resolve(board.play("o1"))))),
    ];
    const codes = [];
    for (const call of calls) codes.push(await codeOf(call()));
    return codes.join(" ");
  });
  assert.equal(
    codes,
    "occupied off-board forbidden no-game bad-move syntax bad-option cannot-hold-pass " +
      "cannot-hold-set-up game-over bot-illegal bot-threw busy",
  );
  const errors = await detailsOf(page, "error");
  assert.deepEqual(
    errors.map(({ code }) => code),
    ["bot-illegal", "bot-threw"],
  );
});

test("a board that cannot start says why, in its place and in an event", async (t) => {
  const body = '<in-a-row size="99"><p>Fallback</p></in-a-row><in-a-row mode="task"></in-a-row>';
  const page = await openAlone(t, body);
  await says(page, "This task has no solution.");
  const [bad, unsolvable] = await detailsOf(page, "error");
  assert.deepEqual([bad.code, unsolvable.code], ["bad-attribute", "no-solution"]);
  assert.ok((await part(page, "error").textContent()).includes(bad.message));
  assert.ok(await page.getByText("Fallback").isVisible());

  const policy = `<meta http-equiv="Content-Security-Policy" content="script-src 'self'">`;
  const blocked = await openAlone(t, "<in-a-row></in-a-row>", { head: policy });
  const codes = await blocked.evaluate(() => {
    const cells = Array.from({ length: 9 }, () => document.createElement("td"));
    return Promise.all([board.ready, InARow.makeMove(cells)].map(codeOf));
  });
  assert.deepEqual(codes, ["no-wasm", "no-wasm"]);
});

test("makeMove takes every option, and each of its refusals has its code", async (t) => {
  const page = await openAlone(t, "", { allowErrors: NOT_FOUND });
  const found = await page.evaluate(
    async ([opponents, rules]) => {
      const grid = (letters, count) =>
        [...letters.padEnd(count, ".")].map((className) =>
          Object.assign(document.createElement("td"), { className }),
        );
      const pointOf = async (...call) => (await InARow.makeMove(...call)).point;
      const wins = [await pointOf(grid("xxx", 30), { mark: "x", size: "6x5", run: 4 })];
      for (const opponent of opponents.slice(1))
        wins.push(await pointOf(grid("ooo", 16), { opponent }));
      const fives = [];
      for (const rule of rules)
        fives.push(await pointOf(grid("oooo", 225), { rule, think: 10, seed: 1 }));

      const [cells, controller] = [grid("xo", 81), new AbortController()];
      const first = codeOf(InARow.makeMove(cells, { think: 600_000, signal: controller.signal }));
      const codes = [await codeOf(InARow.makeMove(cells))];
      controller.abort();
      codes.push(await first);
      const overtaken = codeOf(InARow.makeMove(cells, { think: 200 }));
      setTimeout(() => cells[80].classList.add("x"));
      codes.push(await overtaken);
      codes.push(await codeOf(InARow.makeMove(grid("", 8))));
      codes.push(await codeOf(InARow.makeMove(cells, { mark: "z" })));
      codes.push(await codeOf((async () => InARow.configure({ assets: 1 }))()));
      return { wins, fives, codes };
    },
    [OPPONENTS, RULES],
  );
  assert.deepEqual(found, {
    wins: ["d5", ...Array(OPPONENTS.length - 1).fill("d4")],
    fives: RULES.map(() => "e15"),
    codes: ["busy", "aborted", "stale", "bad-cells", "bad-option", "bad-option"],
  });
});

test("checkBot gives each verdict", async (t) => {
  const page = await openAlone(t, "");
  const [perfect, ...faulty] = await page.evaluate(async () => {
    const isFree = ({ classList }) => !classList.contains("x") && !classList.contains("o");
    const best = async (cells, mark) => (await InARow.makeMove(cells, { mark, seed: 1 })).index;
    return [
      await InARow.checkBot(best, { mark: "x" }),
      await InARow.checkBot((cells) => cells.findIndex(isFree)),
      await InARow.checkBot(() => 0),
      await InARow.checkBot(() => JSON.parse("{")),
    ];
  });
  const { message, positions, ...rest } = perfect;
  assert.deepEqual(rest, { verdict: "never-loses", game: null, usesChance: false });
  assert.ok(message.length > 0 && positions > 9);
  assert.deepEqual(
    faulty.map(({ verdict, game }) => `${verdict} ${game.length}`),
    ["loses 5", "illegal 1", "throws 1"],
  );
});

test("without inarow-net.js, best still plays gomoku, and says that it is weaker", async (t) => {
  const body = '<in-a-row game="gomoku" opponent="best" think="200" moves="h8 a1"></in-a-row>';
  const page = await openAlone(t, body, { allowErrors: NOT_FOUND });
  await cellAt(page, "i8").click();
  await untilMoves(page, 4);
  await says(page, /weaker/);
  const defence = await page.evaluate(async () => {
    await board.load("h8 a1 i8 a15 j8");
    return (await board.makeMove()).point;
  });
  assert.match(defence, /^[gk]8$/);
});

test("without inarow-net.js, gomoku still has hints, threats, tasks and swap openings", async (t) => {
  const attributes =
    'game="gomoku" opponent="human" controls="hint threats" moves="h8 a1 i8 a15 j8"';
  const page = await openAlone(t, `<in-a-row ${attributes}></in-a-row>`, {
    allowErrors: NOT_FOUND,
  });
  const change = (changes) => page.evaluate((it) => Object.assign(board, it).ready, changes);
  await button(page, "Threats").click();
  await part(page, "line").first().waitFor({ state: "attached" });
  await button(page, "Threats").click();
  for (const moves of ["h8 a1 i8 a15 j8", "h8 i9"]) {
    await change({ moves });
    assert.equal(await part(page, "ring").count(), 0);
    for (const step of ["Hint", "Where?", "Reveal"]) await button(page, step).click();
    await part(page, "ring").waitFor();
  }

  await change({ mode: "task", moves: "h8 a1 i8 a15 j8 o1" });
  await says(page, "Black to move and win.");
  await page.evaluate(async () => {
    while (!board.outcome) await board.makeMove();
  });
  await says(page, "Solved!");
  assert.equal((await detailsOf(page, "solved")).length, 1);

  await change({
    mode: "play",
    moves: null,
    opening: "swap2",
    opponent: "best",
    think: 50,
    side: "o",
  });
  await button(page, "Take White").waitFor();
  assert.equal(await page.evaluate(() => board.history.length), 3);
});

test("every part can be styled, and every variable changes the picture", async (t) => {
  const body = `<in-a-row opponent="human" moves="a1 a2 b1 b2 c1" clock="600"></in-a-row>
    <in-a-row game="gomoku" rule="renju" opponent="human" x="b4 c4 d5 d6" o="a1" to-move="x" size="7"
      labels="g7:A" marks="f6" lines="b2-f2" coordinates style="width: 200px"></in-a-row>
    <in-a-row size="0"></in-a-row>`;
  const viewport = { width: 320, height: 900 };
  const page = await openAlone(t, body, { viewport, hasTouch: true, reducedMotion: "reduce" });
  await cellAt(page, "g1").tap();
  const cells = ["x", "o", "last", "winning", "forbidden", "aimed"].map((name) => `cell ${name}`);
  const parts = "board cell coordinates line ring clocks panel status controls button error";
  for (const [at, name] of [...parts.split(" "), ...cells].entries()) {
    await page.addStyleTag({ content: `in-a-row::part(${name}) { --styled-${at}: yes }` });
    const styled = await part(page, ...name.split(" "))
      .first()
      .evaluate((it, at) => getComputedStyle(it).getPropertyValue(`--styled-${at}`), at);
    assert.equal(styled, "yes", name);
  }

  let before = await page.screenshot();
  assert.ok(before.equals(await page.screenshot()), "the picture is still");
  for (const name of "x o black white board grid accent foul label radius".split(" ")) {
    const value = name === "radius" ? "0" : "lime";
    await page.addStyleTag({ content: `in-a-row { --inarow-${name}: ${value} }` });
    const after = await page.screenshot();
    assert.ok(!after.equals(before), name);
    before = after;
  }
});

test("a task's winning move fires its events in the release's order", async (t) => {
  const page = await openAlone(t, '<in-a-row mode="task" x="a1 b1" o="a2 b2"></in-a-row>');
  await page.getByText("X to move and win.", { exact: true }).waitFor();
  const fired = await page.evaluate(async () => {
    const [board, fired] = [document.querySelector("in-a-row"), []];
    for (const name of ["move", "end", "solved", "change"])
      board.addEventListener(`inarow-${name}`, () => fired.push(name));
    await board.play("c1");
    await new Promise((resolve) => setTimeout(resolve));
    return fired;
  });
  assert.deepEqual(fired, ["move", "end", "change", "solved", "change"]);
});
