// The element's attributes, properties, methods and events.
/* global board, codeOf, events, seen */

import assert from "node:assert/strict";
import { test } from "node:test";
import { ENDLESS, cellAt, historyOf, untilMoves, untilSearching, watch } from "./support/board.mjs";
import { hostPage, open, openBoards, serve } from "./support/harness.mjs";

const openBoard = (t, attributes = "") =>
  openBoards(t, `<in-a-row ${attributes}></in-a-row>`, { init: watch });

test("attributes set up the board, in any combination", async (t) => {
  const page = await openBoard(t);
  const cases = [
    ["", { cells: 9, turn: "x" }],
    ['game="gomoku"', { cells: 225, turn: "x" }],
    ['game="gomoku" size="19" moves="s19"', { cells: 361, turn: "o", x: [18] }],
    ['size="6x5" run="4" x="a1" o="f5"', { cells: 30, turn: "x", x: [24], o: [5] }],
    ['x="a1 b1 a3" to-move="x"', { cells: 9, turn: "x", x: [0, 6, 7] }],
    ['o="b2" to-move="o" moves="A1"', { cells: 9, turn: "x", o: [4, 6] }],
    ['game="gomoku" rule="renju" moves="i1 pass"', { cells: 225, turn: "x", x: [218] }],
    ['x="a1 b1 c1"', { cells: 9, turn: "o", x: [6, 7, 8], winner: "x" }],
  ];
  for (const [attributes, expected] of cases) {
    const found = await page.evaluate(async (attributes) => {
      board.outerHTML = `<in-a-row opponent="human" ${attributes}></in-a-row>`;
      await board.ready;
      const { cells, turn, outcome } = board;
      const having = (name) => cells.flatMap((cell, at) => (cell.matches(name) ? [at] : []));
      const { length } = having(".cell");
      return { cells: length, turn, x: having(".x"), o: having(".o"), winner: outcome?.winner };
    }, attributes);
    assert.deepEqual(found, { x: [], o: [], winner: undefined, ...expected }, attributes);
  }
});

test("a bad attribute is named in place with the choices, and other boards carry on", async (t) => {
  const cases = [
    ['game="chess"', /chess.*tic-tac-toe.*gomoku/],
    ['size="99"', /99.*3.*22/],
    ['size="big"', /big/],
    ['run="9"', /run.*9.*3 to 6/],
    ['rule="pente"', /pente.*freestyle.*caro-exact/],
    ['game="gomoku" rule="renju" run="4"', /renju.*5/],
    ['opening="pro"', /pro.*swap2/],
    ['clock="soon"', /clock.*soon/],
    ['opponent="level-13"', /level-13.*best/],
    ['side="z"', /side.*z.*x.*o/],
    ['think="-1"', /think.*-1/],
    ['seed="1.5"', /seed.*1\.5.*integer/],
    ['x="z9"', /z9/],
    ['x="a1" o="a1"', /a1/],
    ['to-move="white"', /to-move.*white/],
    ['moves="a1 b2 a1"', /move 3/],
    ['mode="edit"', /edit.*play, diagram, replay/],
    ['labels="a1"', /labels.*a1:A/],
    ['marks="d4"', /marks.*d4.*c3/],
    ['lines="a1-"', /lines.*a1-c3/],
    ['crop="a1-z9"', /crop.*z9/],
    ['controls="undo fly"', /fly.*undo.*none/],
    [`rule="${"long".repeat(5000)}"`, /^.{20,300}$/],
  ];
  const bad = cases.map(([attributes]) => `<in-a-row ${attributes}></in-a-row>`).join("");
  const page = await openBoards(t, `<in-a-row></in-a-row>${bad}`, { init: watch });
  const { shown, errors } = await page.evaluate(async () => ({
    shown: await Promise.all(
      [...document.querySelectorAll("in-a-row")]
        .slice(1)
        .map(async (it) => [await codeOf(it.ready), it.shadowRoot.textContent]),
    ),
    errors: events.filter(({ type }) => type === "error").map(({ detail }) => detail),
  }));
  assert.equal(errors.length, cases.length);
  cases.forEach(([, pattern], at) => {
    assert.deepEqual([shown[at][0], errors[at].code], ["bad-attribute", "bad-attribute"]);
    assert.match(errors[at].message, pattern);
    assert.ok(shown[at][1].includes(errors[at].message));
  });
  await cellAt(page, "b2").click();
  await untilMoves(page, 2);
});

test("mending a bad attribute brings the board back, with its game if that was spared", async (t) => {
  const page = await openBoard(t, 'opponent="human" size="0"');
  const found = await page.evaluate(async () => {
    const codes = [await codeOf(board.play("a1"))];
    board.size = 4;
    await board.play("d4");
    board.marks = "z9";
    codes.push(await codeOf(board.ready));
    board.marks = null;
    await board.ready;
    return codes;
  });
  assert.deepEqual(found, ["bad-attribute", "bad-attribute"]);
  await cellAt(page, "a1").click();
  assert.equal(await historyOf(page), "d4 a1");
});

test("every attribute has a writable property that reflects it", async (t) => {
  const page = await openBoard(t);
  const faults = await page.evaluate(() => {
    const texts = `game size run rule opening clock opponent side think seed x o to-move moves mode
      labels marks lines crop controls lang`.split(/\s+/);
    const wrong = texts.filter((name) => {
      const property = name === "to-move" ? "toMove" : name;
      board[property] = "a";
      const written = board.getAttribute(name);
      board.setAttribute(name, "b");
      const read = board[property];
      board.removeAttribute(name);
      return written !== "a" || read !== "b";
    });
    const wrongFlags = ["coordinates", "numbers", "autoplay"].filter((name) =>
      [true, false, "", null].some((value) => {
        board[name] = value;
        const isOn = value === true || value === "";
        return board.hasAttribute(name) !== isOn || board[name] !== isOn;
      }),
    );
    return [...wrong, ...wrongFlags];
  });
  assert.deepEqual(faults, []);
});

test("changes are batched into one restart; an equal value or a new look restarts nothing", async (t) => {
  const page = await openBoard(t, 'opponent="human" moves="b2"');
  const found = await page.evaluate(async () => {
    await board.play("a1");
    const attributes = board.getAttributeNames().map((name) => board.getAttribute(name));
    Object.assign(board, { moves: "b2", labels: "c3:A", marks: "a1", lines: "a1-c3" });
    Object.assign(board, { crop: "a1-c2", controls: "none", coordinates: true, numbers: true });
    Object.assign(board, { lang: "en", mode: "play", size: 4 });
    board.size = null;
    await board.ready;
    const kept = board.history;
    events.length = 0;
    // The moves are off the board until the game has changed too.
    Object.assign(board, { moves: "h8", game: "gomoku", rule: "renju" });
    await board.ready;
    return { attributes, kept, history: board.history, events: events.map(({ type }) => type) };
  });
  assert.deepEqual(found, {
    attributes: ["human", "b2"],
    kept: ["b2", "a1"],
    history: ["h8"],
    events: ["change"],
  });
});

test("properties set before the script loads are kept, and fallback content gives way", async (t) => {
  const body = `<in-a-row><p>Fallback</p></in-a-row>
    <script>Object.assign(board, { size: 4, toMove: "o", opponent: () => 5 })</script>
    <script src="inarow.js"></script>`;
  const site = await serve(t, { pages: { "a.html": hostPage(body, { script: null }) } });
  const page = await open(t, `${site.url}a.html`, { init: watch });
  await untilMoves(page, 1);
  assert.equal(await historyOf(page), "b3");
  assert.equal(await page.getByText("Fallback").isVisible(), false);
});

test("play makes one move with no reply, and a refused one changes nothing", async (t) => {
  const page = await openBoard(t);
  const found = await page.evaluate(async () => {
    await board.play("b2");
    await board.play(0);
    const timers = seen.timers.size;
    events.length = 0;
    const codes = [];
    for (const point of ["b2", 0, "d1", "a0", 9, -1, 1.5, NaN, "", "5", null, undefined, "pass"]) {
      codes.push(await codeOf(board.play(point)));
    }
    const after = { history: board.history, events: events.length };
    for (const point of ["b1", "a1", "b3"]) await board.play(point);
    return { timers, codes, after, over: await codeOf(board.play("c1")) };
  });
  assert.deepEqual(found, {
    timers: 0,
    codes: ["occupied", "occupied", ...Array(10).fill("off-board"), "forbidden"],
    after: { history: ["b2", "a3"], events: 0 },
    over: "game-over",
  });
});

test("makeMove plays for the side to move, joins a pending call, and leaves a finished board", async (t) => {
  const page = await openBoard(t, 'opponent="human" x="b3 b1 c1" o="b2 c2" to-move="o"');
  const [first, second, after, history] = await page.evaluate(async () => [
    ...(await Promise.all([board.makeMove(), board.makeMove()])),
    await board.makeMove(),
    board.history,
  ]);
  const outcome = { winner: "o", by: "line", lines: [["a2", "b2", "c2"]] };
  assert.deepEqual([first.index, first.point, first.outcome], [3, "a2", outcome]);
  assert.deepEqual(second, first);
  assert.deepEqual(after, { index: null, point: null, reason: null, outcome });
  assert.deepEqual(history, ["a2"]);
});

test("events bubble out of a shadow tree, in order, with the board already drawn", async (t) => {
  const page = await openBoards(t, "<div></div>", { init: watch });
  await page.evaluate(async () => {
    const root = document.querySelector("div").attachShadow({ mode: "open" });
    root.innerHTML = '<in-a-row opponent="blocker" x="a1" o="a3 b3" to-move="x"></in-a-row>';
    const inner = root.firstChild;
    await inner.ready;
    events.length = 0;
    window.drawn = [];
    addEventListener("inarow-move", ({ detail }) => {
      window.drawn.push(inner.cells[detail.index].classList.contains(detail.mark));
    });
  });
  await cellAt(page, "b2").click();
  await page.waitForFunction(() => events.some(({ type }) => type === "end"));
  const [fired, drawn] = await page.evaluate(() => [events, window.drawn]);
  assert.deepEqual(
    fired.map(({ type }) => type),
    ["move", "change", "move", "end", "change"],
  );
  assert.deepEqual(drawn, [true, true]);
  assert.deepEqual(fired[0].detail, {
    point: "b2",
    index: 4,
    mark: "x",
    by: "human",
    reason: null,
  });
  const { reason, ...reply } = fired[2].detail;
  assert.deepEqual(reply, { point: "c3", index: 2, mark: "o", by: "computer" });
  assert.deepEqual([reason.code, reason.points.includes("c3")], ["win", true]);
  assert.match(reason.text, /\w+ \w+/);
  assert.deepEqual(fired[3].detail, { winner: "o", by: "line", lines: [["a3", "b3", "c3"]] });
});

test("a listener may call back into the board", async (t) => {
  const page = await openBoard(t, 'opponent="human"');
  await page.evaluate(() => {
    board.addEventListener("inarow-move", () => void board.makeMove());
    return board.play("a1");
  });
  await untilMoves(page, 9);
  assert.deepEqual(await page.evaluate(() => board.outcome), {
    winner: null,
    by: "full-board",
    lines: [],
  });
});

test("undo takes back a turn, even after a win; redo and restart follow", async (t) => {
  const page = await openBoard(t, 'opponent="blocker" moves="a1 a2 b1 b2"');
  const steps = await page.evaluate(async () => {
    const steps = [];
    for (const [method, argument] of [
      ["play", "c1"],
      ["undo"],
      ["undo"],
      ["redo"],
      ["play", "c2"],
      ["restart"],
    ]) {
      await board[method](argument);
      steps.push(`${board.history.join(" ")} / ${board.outcome?.winner ?? board.turn + "?"}`);
    }
    return steps;
  });
  assert.deepEqual(steps, [
    "a1 a2 b1 b2 c1 / x",
    "a1 a2 b1 b2 / x?",
    "a1 a2 / x?",
    "a1 a2 b1 b2 / x?",
    "a1 a2 b1 b2 c2 / o?",
    "a1 a2 b1 b2 / x?",
  ]);
});

test("load and save carry a game in each format, and a refusal names the bad move", async (t) => {
  const page = await openBoard(t, 'game="gomoku" opponent="human" crop="e5-k11"');
  const found = await page.evaluate(async () => {
    await board.load("h8 i9 j10");
    const saved = [await board.save(), await board.save("sgf"), await board.save("psq")];
    const reloaded = [];
    for (const text of saved) {
      await board.restart();
      await board.load(text);
      reloaded.push(board.history.join(" "));
    }
    const refusal = await board.load("h8 i9 h8 j10").catch(({ code, message }) => [code, message]);
    const codes = await Promise.all([board.load(), board.load(""), board.save("pdf")].map(codeOf));
    const kept = board.history.join(" ");
    await board.load("(;FF[4]GM[4]SZ[7];B[dd])");
    const smaller = board.cells.filter((cell) => !cell.hidden).length;
    return { moves: saved[0].trim(), reloaded, refusal, codes, kept, smaller };
  });
  const { refusal, ...rest } = found;
  assert.equal(refusal[0], "bad-move");
  assert.match(refusal[1], /move 3/);
  assert.deepEqual(rest, {
    moves: "h8 i9 j10",
    reloaded: Array(3).fill("h8 i9 j10"),
    codes: ["no-game", "no-game", "bad-option"],
    kept: "h8 i9 j10",
    smaller: 49,
  });
});

test("a seed repeats the computer's moves, and another seed varies them", async (t) => {
  const page = await openBoard(t, 'opponent="best"');
  const games = await page.evaluate(async () => {
    const games = [];
    for (const seed of [1, 1, 2, 3, 4, 5]) {
      board.seed = seed;
      await board.restart();
      while (!board.outcome) await board.makeMove();
      games.push(board.history.join(" "));
    }
    return games;
  });
  assert.equal(games[0], games[1]);
  assert.ok(new Set(games).size > 2);
});

test("a function can be the opponent, by index or by class, in gomoku too", async (t) => {
  const page = await openBoard(t, 'game="gomoku"');
  await page.evaluate(() => {
    board.opponent = (cells, mark) => {
      window.given = [cells.length, mark, cells[112].className, cells[0] instanceof Node];
      return cells.findIndex((cell) => cell.classList.contains("x")) + 1;
    };
    return board.ready;
  });
  await cellAt(page, "h8").click();
  await untilMoves(page, 2);
  await page.evaluate(() => {
    board.opponent = async (cells, mark) => cells[await 0].classList.add(mark);
  });
  await cellAt(page, "h9").click();
  await untilMoves(page, 4);
  assert.equal(await historyOf(page), "h8 i8 h9 a15");
  assert.deepEqual(await page.evaluate(() => window.given), [225, "o", "cell x", false]);
});

test("a function sees forbidden points, and its mistake is named in the board's language", async (t) => {
  const page = await openBoard(
    t,
    'game="gomoku" rule="renju" x="f8 g8 h9 h10" to-move="x" side="o" lang="ru"',
  );
  await page.evaluate(() => {
    board.opponent = (cells) => cells.find((cell) => cell.matches(".forbidden"));
  });
  await page
    .locator(".status", { hasText: "клетку 112 (h8), а она запрещена правилами." })
    .waitFor();
});

test("a faulty opponent function is reported, and spoils nothing", async (t) => {
  const page = await openBoard(t);
  const found = await page.evaluate(async () => {
    board.opponent = () => 0;
    await board.play("b2");
    const markAll = (cells) => cells.forEach((cell) => cell.classList.add("o"));
    const codes = [];
    for (const faulty of [() => 4, () => 9, () => {}, markAll, () => JSON.parse("{")]) {
      board.opponent = faulty;
      codes.push(await codeOf(board.makeMove()));
    }
    const fired = events.filter(({ type }) => type === "error").map(({ detail }) => detail.code);
    const { history } = board;
    const neverAnswered = await new Promise((resolve) => {
      board.opponent = () => new Promise(() => void board.restart());
      board.makeMove().then(({ point }) => resolve(point));
    });
    return { codes, fired, history, neverAnswered };
  });
  const codes = [...Array(4).fill("bot-illegal"), "bot-threw"];
  assert.deepEqual(found, { codes, fired: codes, history: ["b2"], neverAnswered: null });
});

test("restart, undo, load or a new rule drops the reply and really stops the search", async (t) => {
  const page = await openBoard(t, ENDLESS);
  const interruptions = [
    () => board.restart(),
    () => board.undo(),
    () => board.load("h8 i9 f11 k6"),
    () => void (board.rule = "standard"),
  ];
  for (const interrupt of interruptions) {
    await cellAt(page, "d4").click();
    await untilSearching(page, true);
    assert.equal(await page.evaluate(() => codeOf(board.play("a1"))), "busy");
    await cellAt(page, "a1").click();
    await page.evaluate(interrupt);
    await untilSearching(page, false);
    assert.equal(await historyOf(page), "h8 i9 f11 k6");
  }
});

test("a quick reply that waits out its pause does not land in the next game", async (t) => {
  const page = await openBoard(t);
  const found = await page.evaluate(async () => {
    board.cells[4].click();
    const pending = board.makeMove();
    await new Promise((resolve) => setTimeout(resolve));
    await board.restart();
    return [(await pending).point, board.history, seen.timers.size];
  });
  assert.deepEqual(found, [null, [], 0]);
});

test("text with quotes, backslashes and any letters crosses to Rust and back unchanged", async (t) => {
  const page = await openBoards(t, '<in-a-row game="gomoku" mode="replay"></in-a-row>');
  const comment = `"\\\\" \\] \u00e9\u4e94\u{1f600} ${"long ".repeat(5000)}\\\\`;
  const [before, after] = await page.evaluate(async (comment) => {
    const board = document.querySelector("in-a-row");
    await board.load(`(;GM[4]SZ[15];B[hh]C[${comment}])`);
    const before = await board.save("sgf");
    // Leaving the page frees the game in wasm, so it comes back from its snapshot.
    document.body.append(board);
    return [before, await board.save("sgf")];
  }, comment);
  assert.ok(before.includes(comment));
  assert.equal(after, before);
});
