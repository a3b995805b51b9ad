import { GOMOKU, gomokuIndexes, gomokuLetters } from "../boards";
import { scoresFigure } from "../figures/heat";
import type { Chapter } from "../page";
import { FOR_SCORING } from "../positions";
import { prose } from "../prose";
import { playYourBot } from "../workshop/benches";
import { expectMoves, type Case } from "../workshop/bots";
import { BEST_CELL, EMPTY_CELLS, PLAY, READ, ROWS_THROUGH, SCORE, WORTH } from "./helpers";

const LESSONS: Record<keyof typeof FOR_SCORING, string> = {
  makeFive: "A ringed point makes five.",
  blockFour: "Black is about to make five on the ringed point.",
  blockThree: "Black's open three must be stopped now, on a ringed point.",
  winFirst: "The ringed point wins at once. Defence should count a little less than attack.",
  attackFirst:
    "An open four on a ringed point wins the race. Defence should count a little less than attack.",
};

const CASES = Object.entries(FOR_SCORING).map(([name, position]): Case => ({
  letters: gomokuLetters(position),
  mark: "o",
  good: gomokuIndexes(position.good),
  lesson: LESSONS[name as keyof typeof LESSONS],
}));

const withScore = (score: string): string => `${WORTH}

${score}

function myMove(cells, mark) {
  const board = read(cells);
  if (board.every((cell) => cell === "")) return 60; // centre
  return bestCell(board, (index) => score(board, index, mark));
}`;

export const GOMOKU_HELPERS = [ROWS_THROUGH, READ, EMPTY_CELLS, PLAY, BEST_CELL];

export const scoring: Chapter = {
  id: "scoring",
  emblem: "......xo....xo...ox......",
  body: (kit) => [
    prose(
      "**Gomoku** is tic-tac-toe grown up: five in a row wins. Black is `x`, and White is `o`. Even on our small board of 121 points, the first five moves can be played in more than 23 billion ways. No pruning will get us to the end of that tree.",
      "So we go back to guessing, but with numbers. For each free point, ask what rows a stone there would make. Long rows are worth more. So are rows with **open ends**, since they have room to grow. Add it all up, and play the highest score.",
    ),
    scoresFigure(
      kit,
      "Play both sides. The bigger the glow, the higher that point scores for the side to move.",
      "f6 g7 g5 e7 f7 f5",
    ),
    prose(
      "There is a proverb in Go: your opponent's best point is your best point. So we score each point twice, once for **attack** and once for **defence**.",
    ),
  ],
  exercise: {
    task: "This bot only builds its own rows, and ignores yours. Add defence to `score`. It should still prefer winning to blocking.",
    hint: "`worth(board, index, other(mark))` is what the point is worth to the other side. Add most of it, say 0.8 times, so that your own five beats blocking theirs.",
    helpers: GOMOKU_HELPERS,
    names: ["score", "myMove"],
    starter: withScore(`function score(board, index, mark) {
  const attack = worth(board, index, mark);
  // What is this point worth to the other side?

  return attack;
}`),
    answer: withScore(SCORE),
    bench: (kit) => playYourBot(kit, GOMOKU),
    async check(program) {
      await expectMoves(program, CASES);
      return {
        text: `Your bot chose well in all ${CASES.length} test positions. That is a test, not a proof: gomoku has far too many games to try them all.`,
      };
    },
  },
  afterword: [
    "The numbers in `WORTH` are only opinions. Change them, and your bot changes character. Strong programs tune such numbers over thousands of games, and use them to judge the positions where alpha-beta has to stop.",
  ],
};
