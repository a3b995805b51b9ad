import { rulesFigure } from "../figures/readouts";
import type { Chapter } from "../page";
import { prose } from "../prose";
import { playYourBot } from "../workshop/benches";
import { expectMoves, withShortestLoss, type Case } from "../workshop/bots";
import { EMPTY_CELLS, LINES, PICK, PLAY, READ, WINNER, WINNING_CELL } from "./helpers";

const WIN = "The ringed cell wins at once.";
const BLOCK = "The other side is about to win in the ringed cell.";
const WIN_FIRST = "There is no need to block when the ringed cell wins first.";

export const WIN_THEN_BLOCK: Case[] = [
  { letters: "x.xoo..x.", mark: "o", good: [5], lesson: WIN_FIRST },
  { letters: "xx..o....", mark: "o", good: [2], lesson: BLOCK },
  { letters: "o.x.x....", mark: "o", good: [6], lesson: BLOCK },
  { letters: ".xx.o.x.o", mark: "o", good: [0], lesson: WIN },
  { letters: "...xo.x..", mark: "o", good: [0], lesson: BLOCK },
  { letters: "oo.xx....", mark: "x", good: [5], lesson: WIN_FIRST },
  { letters: "x...o..ox", mark: "x", good: [1], lesson: BLOCK },
];

export const FIRST_RULES = {
  win: "If I can win, win.",
  block: "If you could win, block.",
};

export const blocking: Chapter = {
  id: "blocking",
  emblem: "xxo.o....",
  body: () => [
    prose(
      "The random bot walks past its own wins, and watches you complete yours. Two rules cure that. The bot tries them in order, and uses the first that fits.",
    ),
    rulesFigure("Play X. After each reply, the rule that fired lights up.", "blocker", {
      ...FIRST_RULES,
      random: "Otherwise, play anywhere.",
    }),
    prose(
      "How does it find a winning cell? It **imagines**. For each free cell it copies the board, plays there, and asks `winner` what happened. This is the seed of all game AI: try a move in your head, and look at the result.",
      "Blocking is the same question, asked for the other side: where would **you** win?",
    ),
  ],
  exercise: {
    task: "This bot already takes its wins. Teach it to block.",
    hint: "Copy the two lines about `win`, and ask about `other(mark)`. Compare with `null`: cell 0 is a real answer, but `if (0)` counts as false.",
    helpers: [READ, EMPTY_CELLS, PICK, PLAY, LINES, WINNER],
    names: ["myMove"],
    starter: `${WINNING_CELL}

function myMove(cells, mark) {
  const board = read(cells);
  const win = winningCell(board, mark);
  if (win !== null) return win;
  // Could the other side win? Play there.

  return pick(emptyCells(board));
}`,
    answer: `${WINNING_CELL}

function myMove(cells, mark) {
  const board = read(cells);
  const win = winningCell(board, mark);
  if (win !== null) return win;
  const block = winningCell(board, other(mark));
  if (block !== null) return block;
  return pick(emptyCells(board));
}`,
    bench: playYourBot,
    async check(program) {
      await expectMoves(program, WIN_THEN_BLOCK);
      return withShortestLoss(program, "Your bot wins when it can, and blocks when it must.");
    },
  },
  afterword: [
    "It still loses when X makes two threats at once, because it can block only one. Perhaps its quiet moves should be better than random?",
  ],
};
