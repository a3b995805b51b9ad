import { commentary } from "../figures/commentary";
import { rulesFigure } from "../figures/readouts";
import type { Chapter } from "../page";
import { CORNER_FORK } from "../positions";
import { prose } from "../prose";
import { playYourBot } from "../workshop/benches";
import { expectMoves, withShortestLoss, type Case } from "../workshop/bots";
import { FIRST_RULES, WIN_THEN_BLOCK } from "./blocking";
import { EMPTY_CELLS, LINES, PLAY, READ, WINNER, WINNING_CELL } from "./helpers";

const CORNER = "With nothing to win or block, it should take a corner.";

const CORNERS_FIRST: Case[] = [
  { letters: "....x....", mark: "o", good: [0, 2, 6, 8], lesson: CORNER },
  { letters: "x........", mark: "o", good: [2, 6, 8], lesson: CORNER },
  { letters: "o...x...x", mark: "o", good: [2, 6], lesson: CORNER },
  { letters: "xox...o..", mark: "x", good: [8], lesson: CORNER },
  {
    letters: "xox...oxo",
    mark: "x",
    good: [4],
    lesson: "With no corner left, it should take the centre.",
  },
];

const withOrder = (comment: string, order: string): string => `${comment}
const ORDER = [${order}];

function myMove(cells, mark) {
  const board = read(cells);
  // a ?? b means: a, but if that is null, b.
  return winningCell(board, mark)
    ?? winningCell(board, other(mark))
    ?? ORDER.find((index) => board[index] === "");
}`;

const MAP = `// 0 1 2
// 3 4 5
// 6 7 8`;

export const corners: Chapter = {
  id: "corners",
  emblem: "x.o.o.x.x",
  body: () => [
    prose(
      "A corner lies on three lines, and an edge on only two. So here is a bot that many tutorials end with: win, block, and otherwise grab a corner. A rule of thumb like this is called a **heuristic**.",
    ),
    rulesFigure("It looks solid. Can you beat it before you read on?", "corners", {
      ...FIRST_RULES,
      corner: "Take a corner.",
      centre: "Take the centre.",
      edge: "Take an edge.",
    }),
    prose(
      "## The fork",
      "A **fork** is one move that makes two threats. The bot looks only one move ahead, so it never sees one coming.",
    ),
    commentary({ moves: CORNER_FORK }, [
      ["Press the right arrow to step through the game."],
      ["X starts in a corner."],
      ["O takes a corner too, and is already lost. Only the centre would have held."],
      ["X threatens the diagonal.", "a3-c1"],
      ["O has to block, and makes a threat of its own.", "c3-a1"],
      ["X blocks, and that very move makes two threats. A fork!", "a3-a1 a1-c1"],
      ["O blocks one line…", "a1-c1"],
      ["…and X wins on the other."],
    ]),
  ],
  exercise: {
    task: "`ORDER` lists the cells from most wanted to least. Put the corners first, then the centre, then the edges. Then let the check hunt for your bot's weak spot.",
    hint: "The corners are 0, 2, 6 and 8. The centre is 4.",
    helpers: [READ, EMPTY_CELLS, PLAY, LINES, WINNER, WINNING_CELL],
    names: ["myMove"],
    starter: withOrder(MAP, "0, 1, 2, 3, 4, 5, 6, 7, 8"),
    answer: withOrder(MAP, "0, 2, 6, 8, 4, 1, 3, 5, 7"),
    bench: playYourBot,
    async check(program) {
      await expectMoves(program, [...WIN_THEN_BLOCK, ...CORNERS_FIRST]);
      return withShortestLoss(program, "Your bot follows its rules.");
    },
  },
  afterword: [
    "Would the centre first be better? Try it, and play your bot: there is still a fork to find. We could go on patching, one rule for each trap. Or we could stop guessing, and look all the way to the end.",
  ],
};
