import assert from "node:assert/strict";
import { test } from "node:test";
import { openBoards } from "./support/harness.mjs";

/** Bots, and a plain search of every game that shares nothing with checkBot. It runs in the page. */
function defineBots() {
  const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"];
  const other = (mark) => (mark === "x" ? "o" : "x");
  const won = (board, mark) => LINES.some((line) => [...line].every((at) => board[at] === mark));
  const free = (board) => [0, 1, 2, 3, 4, 5, 6, 7, 8].filter((at) => board[at] === ".");
  const put = (board, at, mark) => board.slice(0, at) + mark + board.slice(at + 1);
  const read = (cells) =>
    cells.map((cell) => ["x", "o"].find((it) => cell.classList.contains(it)) ?? ".").join("");
  const known = new Map();
  const valueOfMove = (board, at, mark) => {
    const after = put(board, at, mark);
    if (won(after, mark)) return 1;
    if (!after.includes(".")) return 0;
    if (!known.has(after))
      known.set(after, -Math.max(...free(after).map((to) => valueOfMove(after, to, other(mark)))));
    return known.get(after);
  };
  const bestMoves = (board, mark) => {
    const top = Math.max(...free(board).map((at) => valueOfMove(board, at, mark)));
    return free(board).filter((at) => valueOfMove(board, at, mark) === top);
  };
  const preferring = (order) => (board, mark) =>
    free(board).find((at) => won(put(board, at, mark), mark)) ??
    free(board).find((at) => won(put(board, at, other(mark)), other(mark))) ??
    order.find((at) => board[at] === ".");
  const shortestLoss = (choose, mark, board = ".........", turn = "x") => {
    if (won(board, other(mark))) return 0;
    if (won(board, mark)) return Infinity;
    const moves = turn === mark && board.includes(".") ? [choose(board, mark)] : free(board);
    const after = (at) => shortestLoss(choose, mark, put(board, at, turn), other(turn));
    return 1 + Math.min(...moves.map(after));
  };
  const isLossOf = (choose, mark, game) => {
    let board = ".........";
    const follows = game.every((at, ply) => {
      const turn = "xo"[ply % 2];
      const fits = turn === mark ? choose(board, mark) === at : board[at] === ".";
      board = put(board, at, turn);
      return fits;
    });
    return follows && won(board, other(mark));
  };
  const check = (choose, mark) =>
    InARow.checkBot((cells, turn) => choose(read(cells), turn), { mark });
  window.bots = { bestMoves, check, free, isLossOf, preferring, read, shortestLoss };
}

test("checkBot", async (t) => {
  const page = await openBoards(t, "<in-a-row></in-a-row>", { init: defineBots });

  await t.test("finds the shortest loss of a corners-first bot", async () => {
    const found = await page.evaluate(async () => {
      const corners = window.bots.preferring([0, 2, 6, 8, 4, 1, 3, 5, 7]);
      const report = await window.bots.check(corners);
      return { ...report, isReal: window.bots.isLossOf(corners, "o", report.game) };
    });
    assert.deepEqual([found.verdict, found.game.length, found.isReal], ["loses", 7, true]);
    assert.equal(found.usesChance, false);
  });

  await t.test("agrees with a plain search on 24 bots, as either mark", async () => {
    const pairs = await page.evaluate(async () => {
      const { check, isLossOf, preferring, shortestLoss } = window.bots;
      const pairs = [];
      for (let seed = 0; seed < 24; seed++) {
        const stride = [1, 2, 4, 5, 7][seed % 5];
        const order = Array.from({ length: 9 }, (_, at) => (seed + at * stride) % 9);
        const blind = (board) => order.find((at) => board[at] === ".");
        const [choose, mark] = [seed % 3 ? preferring(order) : blind, "xo"[seed % 2]];
        const { game } = await check(choose, mark);
        const length = game ? isLossOf(choose, mark, game) && game.length : Infinity;
        pairs.push([length, shortestLoss(choose, mark)]);
      }
      return pairs;
    });
    for (const [found, expected] of pairs) assert.equal(found, expected);
    assert.ok(new Set(pairs.flat()).size >= 3, "the bots lose in different ways");
  });

  await t.test("passes a perfect bot, also one that waits and adds its class", async () => {
    const reports = await page.evaluate(async () => {
      const { bestMoves, check, read } = window.bots;
      const adding = async (cells, mark) => {
        await Promise.resolve();
        cells[bestMoves(read(cells), mark)[0]].classList.add(mark);
      };
      const perfect = (board, mark) => bestMoves(board, mark)[0];
      return [await check(perfect, "x"), await check(perfect, "o"), await InARow.checkBot(adding)];
    });
    for (const { verdict, game, usesChance, message } of reports) {
      assert.deepEqual([verdict, game, usesChance], ["never-loses", null, false]);
      assert.match(message, /This is a proof/);
    }
  });

  await t.test("claims no proof for chance, and follows every move that it sees", async () => {
    const [once, second, isRestored] = await page.evaluate(async () => {
      const { bestMoves, check, free } = window.bots;
      const { random } = Math;
      const opening = (board, mark) =>
        board === "........." ? Number(Math.random() < 1e-12) : bestMoves(board, mark)[0];
      let calls = 0;
      const wavering = (board, mark) => (calls++ % 2 ? free(board) : bestMoves(board, mark))[0];
      return [await check(opening, "x"), await check(wavering, "o"), random === Math.random];
    });
    assert.deepEqual([once.verdict, once.usesChance, isRestored], ["never-loses", true, true]);
    assert.match(once.message, /no proof/);
    assert.deepEqual([second.verdict, second.usesChance, second.game.length], ["loses", true, 5]);
  });

  await t.test("names an illegal move or an exception, and the way there", async () => {
    const reports = await page.evaluate(() => {
      const late = (board) => {
        if (window.bots.free(board).length < 8) throw new Error("tired");
        return board.indexOf(".");
      };
      const bots = [() => 4, () => 9, () => 0.5, () => undefined, late];
      return Promise.all(bots.map((bot) => window.bots.check(bot)));
    });
    assert.deepEqual(
      reports.map(({ verdict, game }) => `${verdict} ${game}`),
      ["illegal 4", "illegal 0", "illegal 0", "illegal 0", "throws 0,1,2"],
    );
    [/cell 4/, /returned 9/, /returned 0.5/, /must return an index/, /tired/].forEach((cause, at) =>
      assert.match(reports[at].message, cause),
    );
  });

  await t.test("refuses bad arguments, and lets a bot call back into inarow", async () => {
    const results = await page.evaluate(async () => {
      const codeOf = (...given) => InARow.checkBot(...given).catch(({ code }) => code);
      const builtIn = (cells, mark) =>
        InARow.makeMove(cells, { mark, opponent: "random", seed: 1 });
      return [
        await codeOf("myMove"),
        await codeOf(() => 0, { mark: "z" }),
        await codeOf(() => 0, { side: "x" }),
        await codeOf(() => 0, "x"),
        (await InARow.checkBot(builtIn)).verdict,
      ];
    });
    assert.deepEqual(results, [...Array(4).fill("bad-option"), "loses"]);
  });
});
