import type { Mark } from "../../../element/public";
import { diagram, listOf } from "../boards";
import { GameTree, type Search } from "../figures/game-tree";
import { Flaw, type Chapter } from "../page";
import { prose } from "../prose";
import type { Program } from "../sandbox/program";
import { playYourBot } from "../workshop/benches";
import { expectUnbeatable, shown } from "../workshop/bots";
import { BEST_CELL, EMPTY_CELLS, LINES, PLAY, READ, WINNER } from "./helpers";

const SEARCH: Search = { name: "minimax", window: [] };

const VALUES: [string, Mark, number, string][] = [
  ["xxxoo....", "o", 1, "X has won"],
  ["xx.ooox..", "x", -1, "O has won"],
  ["xoxxoooxx", "o", 0, "it is a draw"],
  ["xx.oo.xo.", "x", 1, "X wins at once"],
  ["xx.oo.x..", "o", -1, "O wins at once"],
  ["xoo.x..xo", "x", 0, "X blocks, and it is a draw"],
  ["x.o.o.x.x", "o", 1, "X has a fork"],
  ["x...o...x", "o", 0, "O can hold the draw"],
  ["x.o......", "x", 1, "X can force a fork"],
];

export async function expectValues(program: Program, { name, window }: Search): Promise<void> {
  for (const [letters, turn, expected, why] of VALUES) {
    const value = await program.call(name, listOf(letters), turn, ...window);
    if (value !== expected)
      throw new Flaw(
        `With ${turn.toUpperCase()} to move here, ${name} returned ${shown(value)}. It should be ${expected}: ${why}.`,
        diagram(letters),
      );
  }
}

export const GAME_OVER = `  const won = winner(board);
  if (won) return won === "x" ? 1 : -1;
  const free = emptyCells(board);
  if (free.length === 0) return 0;`;

const minimaxEnding = (ending: string): string => `function minimax(board, turn) {
${GAME_OVER}

  const values = free.map((index) =>
    minimax(play(board, index, turn), other(turn)));
${ending}
}`;

export const MINIMAX = minimaxEnding(`  if (turn === "x") return Math.max(...values);
  return Math.min(...values);`);

export const moveBy = (search: string): string => `function myMove(cells, mark) {
  const board = read(cells);
  // X likes high values, and O likes low ones.
  const sign = mark === "x" ? 1 : -1;
  return bestCell(board, (index) => {
    const after = play(board, index, mark);
    return sign * ${search};
  });
}`;

const MY_MOVE = moveBy("minimax(after, other(mark))");

export const SEARCH_HELPERS = [READ, EMPTY_CELLS, PLAY, BEST_CELL, LINES, WINNER];

export const minimax: Chapter = {
  id: "minimax",
  emblem: "xoo.x..xo",
  body: (kit) => [
    prose(
      "Our bot imagined one move. Why stop there? Imagine every move, every reply to it, and so on until each game ends. Those futures form a **game tree**.",
      "A finished game is easy to score: **+1** if X wins, **−1** if O wins, **0** for a draw. Then work back up. On X's turn, X will choose the highest value. On O's turn, O will choose the lowest. Minimum, maximum: **minimax**.",
    ),
    new GameTree(kit, SEARCH).element,
    prose(
      "In the small tree, two futures end in a win for X. But X never gets them, because O chooses first. Minimax expects the best from both sides, so it does not hope for mistakes.",
      "Each position asks the same question about the positions below it. That is why the function can simply **call itself**.",
    ),
  ],
  exercise: {
    task: "This `minimax` is a dreamer: it thinks that O will help X. Make O choose the lowest value. To see what your code really does, press “My code” under the tree.",
    hint: 'When `turn === "x"`, return `Math.max(...values)`. Otherwise return `Math.min(...values)`.',
    helpers: SEARCH_HELPERS,
    names: ["minimax", "myMove"],
    starter: `${minimaxEnding(`  // X takes the highest. What about O?
  return Math.max(...values);`)}\n\n${MY_MOVE}`,
    answer: `${MINIMAX}\n\n${MY_MOVE}`,
    bench: playYourBot,
    async check(program) {
      await expectValues(program, SEARCH);
      return { text: await expectUnbeatable(program) };
    },
  },
  afterword: [
    "Nobody told this bot about corners, blocks or forks. It finds them all by looking. It also settles an old question: the empty board is worth 0, so perfect tic-tac-toe is a draw.",
    "One quirk is left. A slow win scores the same as a quick one, so the bot may toy with you. Strong programs score quick wins a little higher.",
  ],
};
