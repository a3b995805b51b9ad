import { diagram } from "../boards";
import { classesFigure } from "../figures/readouts";
import { Flaw, type Chapter, type Finding } from "../page";
import { prose } from "../prose";
import type { Program } from "../sandbox/program";
import { ownGrid } from "../workshop/benches";

/** Each click, the grid after it, and what to say if that is not what happens. */
const CLICKS: [number, string, string][] = [
  [4, "....x....", "The first click should add the class x to the cell."],
  [0, "o...x....", "The second click should add the class o. Change mark after each move."],
  [4, "o...x....", "A click on a cell that has an X should change nothing."],
  [8, "o...x...x", "After X and O it is X again. A click on a taken cell uses up no turn."],
  [0, "o...x...x", "A click on a cell that has an O should change nothing."],
  [2, "o.o.x...x", "The fourth mark should be an O."],
];

async function check(program: Program): Promise<Finding> {
  let letters = ".........";
  for (const [index, expected, lesson] of CLICKS) {
    const { returned } = await program.run({
      name: "onClick",
      calls: [[{ cells: letters }, index]],
    });
    letters = returned[0].cells;
    if (letters !== expected)
      throw new Flaw(`${lesson} The grid should now look like this.`, diagram(expected));
  }
  return { text: "Two people can now take turns on your grid." };
}

export const grid: Chapter = {
  id: "grid",
  emblem: "....x....",
  body: () => [
    prose(
      "By the end of this course you will have built a tic-tac-toe player that cannot lose, and a gomoku player that sees wins coming from far away. You need only a little JavaScript: variables, `if`, loops and functions.",
      "We start with the board. It is nine buttons, numbered 0 to 8 in reading order. To put an X in a cell, give that cell the **class** `x`. The page's style sheet does the drawing.",
    ),
    classesFigure("Click some cells, and watch their classes change."),
    prose(
      "The page keeps no other record: the classes **are** the position. Two methods are all we need.",
      '- `cell.classList.add("x")` puts a mark in a cell.\n- `cell.classList.contains("x")` asks whether it is there.',
    ),
  ],
  exercise: {
    task: "`onClick` runs whenever a cell is clicked. So far every click makes an X, and it will even draw on top of an O. Make X and O take turns, and ignore clicks on taken cells.",
    hint: 'To stop early, write `if (cell.classList.contains("x")) return;` and the same for `"o"`. To change turns, write `mark = mark === "x" ? "o" : "x";`',
    helpers: [],
    names: ["onClick"],
    starter: `let mark = "x";

function onClick(cells, index) {
  const cell = cells[index];
  // 1. If the cell is taken, stop here.

  cell.classList.add(mark);
  // 2. Now it is the other player's turn.

}`,
    answer: `let mark = "x";

function onClick(cells, index) {
  const cell = cells[index];
  if (cell.classList.contains("x")) return;
  if (cell.classList.contains("o")) return;
  cell.classList.add(mark);
  mark = mark === "x" ? "o" : "x";
}`,
    bench: ownGrid,
    check,
  },
  afterword: [
    "Get three in a row on your grid, and nothing happens. It has no idea what winning is. That comes next.",
  ],
};
