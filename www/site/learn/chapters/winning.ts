import { diagram, listOf } from "../boards";
import { linesFigure } from "../figures/readouts";
import { Flaw, type Chapter, type Finding } from "../page";
import { prose } from "../prose";
import type { Program } from "../sandbox/program";
import { watchWinner } from "../workshop/benches";
import { shown } from "../workshop/bots";
import { LINES, WINNER } from "./helpers";

const EIGHT_LINES = ["012", "345", "678", "036", "147", "258", "048", "246"];

/** A game that was won on each of the eight lines, and then some that were not won. */
const WON_BY_X = [
  ...["xxxoo....", "...xxxoo.", "...oo.xxx", "x..xo.x.o"],
  ...[".x..xo.xo", "..x.oxo.x", "xo..xo..x", "o.xox.x.."],
];
const NOT_WON = [".........", "xx.oo....", "..xxx.oo.", "xoxxoooxx", "xox......"];

const swapped = (letters: string): string =>
  letters.replace(/[xo]/g, (mark) => (mark === "x" ? "o" : "x"));

async function check(program: Program): Promise<Finding> {
  const cases = [
    ...WON_BY_X.map((letters) => [letters, "x"] as const),
    ...WON_BY_X.map((letters) => [swapped(letters), "o"] as const),
    ...NOT_WON.map((letters) => [letters, null] as const),
  ];
  for (const [letters, expected] of cases) {
    const value = await program.call("winner", listOf(letters));
    if (value === expected) continue;
    const hint = value === "" ? " Three empty cells are equal too, but they are no win." : "";
    throw new Flaw(
      `For this board, winner returned ${shown(value)}. It should return ${shown(expected)}.${hint}`,
      diagram(letters),
    );
  }
  return { text: `Your function judged all ${cases.length} boards correctly.` };
}

export const winning: Chapter = {
  id: "winning",
  emblem: "xo..xo..x",
  body: () => [
    prose(
      "You see three in a row at a glance. A program has to look, one line at a time. Luckily there are only eight: three rows, three columns and two diagonals.",
    ),
    linesFigure(
      "Play both sides. Each small board shows one line, as the program sees it.",
      EIGHT_LINES.map((line) => [...line].map(Number)),
    ),
    prose(
      'From here on we copy the classes into a plain list, because a list is easier to think with. In `board`, each item is `"x"`, `"o"`, or `""` for an empty cell. So `board[4]` is the centre.',
      "A line is a win when its three items are the same, and not empty.",
    ),
  ],
  exercise: {
    task: 'Finish `winner`. It should return `"x"` or `"o"` if that side has a line, and `null` if neither has.',
    hint: '`mark === board[b] && mark === board[c]` says that all three are the same. Add `mark !== ""`, or an empty line will count as a win.',
    helpers: [LINES],
    names: ["winner"],
    starter: `function winner(board) {
  for (const [a, b, c] of LINES) {
    const mark = board[a];
    // If cells b and c hold this mark too,
    // return it.

  }
  return null;
}`,
    answer: WINNER,
    bench: watchWinner,
    check,
  },
  afterword: [
    "That little function holds nearly all the rules of the game. Every tic-tac-toe bot in this course, up to the perfect one, knows nothing more.",
  ],
};
