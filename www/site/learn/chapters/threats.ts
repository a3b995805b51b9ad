import {
  GOMOKU,
  board,
  diagram,
  gomokuIndexes,
  gomokuLetters,
  listOf,
  pointsOf,
  setUp,
} from "../boards";
import { commentary } from "../figures/commentary";
import { Flaw, type Chapter, type Finding } from "../page";
import { BY_FOURS } from "../positions";
import { prose } from "../prose";
import type { Program } from "../sandbox/program";
import { playYourBot } from "../workshop/benches";
import { shown } from "../workshop/bots";
import { FIVE_POINT, SCORE, WORTH } from "./helpers";
import { GOMOKU_HELPERS } from "./scoring";

const DEPTH = 4;

/** The board plays the line out, so it is the engine's rules that say who has won. */
async function endsInFive(letters: string, line: number[]): Promise<boolean> {
  const element = board({ ...setUp(letters), "to-move": "x", opponent: "human" });
  try {
    for (const index of line) await element.play(index);
    return element.outcome?.winner === "x";
  } catch {
    return false;
  }
}

async function check(program: Program): Promise<Finding> {
  let longest = { letters: "", line: [] as number[] };
  for (const position of Object.values(BY_FOURS)) {
    const letters = gomokuLetters(position);
    const value = await program.call("forcedWin", listOf(letters), "x", DEPTH);
    const flaw = (lesson: string): Flaw =>
      new Flaw(
        `For Black here, forcedWin returned ${shown(value)}. ${lesson}`,
        diagram(letters, { marks: position.wins }),
      );
    if (!position.wins) {
      if (value === null) continue;
      throw flaw("It should be null: Black runs out of fours, or White makes five first.");
    }
    const line = Array.isArray(value) ? (value as number[]) : [];
    if (!gomokuIndexes(position.wins).includes(line[0]))
      throw flaw("There is a win by fours, and it starts on the ringed point.");
    if (!(await endsInFive(letters, line)))
      throw flaw("It should list both sides' moves, all the way to Black's five.");
    if (line.length > longest.line.length) longest = { letters, line };
  }
  const { letters, line } = longest;
  const replay = { mode: "replay", "to-move": "x", numbers: true, autoplay: true };
  return {
    text: `Your search found the wins, and fell for neither trap. Here is one that it saw ${line.length} moves ahead.`,
    evidence: board({
      ...setUp(letters),
      ...replay,
      moves: pointsOf(line, letters),
      controls: "previous next autoplay",
    }),
  };
}

const withEnding = (ending: string): string => `// The moves of a win by fours, or null.
function forcedWin(board, mark, depth) {
  const five = fivePoint(board, mark);
  if (five !== null) return [five];
  if (depth === 0) return null;

  for (const move of hopefulMoves(board, mark)) {
    const after = play(board, move, mark);
    const block = fivePoint(after, mark);
    if (block === null) continue; // not a four
    // It is no threat if they can win first.
    if (fivePoint(after, other(mark)) !== null) continue;

    const blocked = play(after, block, other(mark));
${ending}
  }
  return null;
}

function myMove(cells, mark) {
  const board = read(cells);
  if (board.every((cell) => cell === "")) return 60; // centre
  const line = forcedWin(board, mark, ${DEPTH});
  if (line) return line[0];
  return bestCell(board, (index) => score(board, index, mark));
}`;

const HOPEFUL_MOVES = `// The free points with three of mark's stones
// near them on one line. Only these can make a four.
function hopefulMoves(board, mark) {
  const steps = [-4, -3, -2, -1, 1, 2, 3, 4];
  return emptyCells(board).filter((index) =>
    DIRECTIONS.some(([dx, dy]) =>
      steps.filter((step) =>
        board[index + step * (dy * SIZE + dx)] === mark
      ).length >= 3));
}`;

const { x, o, line } = BY_FOURS.long;

export const threats: Chapter = {
  id: "threats",
  emblem: "x.....x.o...x..oxxxo....o",
  body: () => [
    prose(
      "A **four** is a row that needs one more stone to make five. The other side must block it at once. They have a hundred free points, and no choice at all.",
      "That is a gift to a search. If we try only the moves that make fours, each has just one reply, and the huge tree shrinks to a few thin vines. We can follow them to the very end.",
    ),
    commentary({ ...GOMOKU, x, o, "to-move": "x", moves: line, numbers: true, coordinates: true }, [
      ["Black to move. It looks quiet, but Black wins by force. Press the right arrow to see how."],
      ["A four, with a gap at e6.", "e9-e5"],
      ["White has to fill the gap."],
      ["The new stone helps to make another four.", "g5-c9"],
      ["White has to block again."],
      ["And that stone helps to make an open four, with both ends free.", "b6-g11"],
      ["White can block only one end."],
      ["Five. White never had a choice that mattered."],
    ]),
    prose(
      "Players call this a **victory by continuous fours**, or VCF. A score is an opinion, but a line like this is a proof.",
    ),
  ],
  exercise: {
    task: "`forcedWin` makes a four and lets the other side block. Then it gives up. Make it search on from there, and return the whole line if that wins.",
    hint: "Call `forcedWin(blocked, mark, depth - 1)`. If it gives a list, `rest`, then return `[move, block, ...rest]`. If not, let the loop try the next move.",
    helpers: [FIVE_POINT, HOPEFUL_MOVES, ...GOMOKU_HELPERS, WORTH, SCORE],
    names: ["forcedWin", "myMove"],
    starter: withEnding("    // Is there a forced win from here?\n"),
    answer: withEnding(`    const rest = forcedWin(blocked, mark, depth - 1);
    if (rest) return [move, block, ...rest];`),
    bench: (kit) => playYourBot(kit, GOMOKU),
    check,
  },
  afterword: [
    "## You have built a game AI",
    "Rules, a search, pruning, a score and a hunt for threats: the computer on this site is made of the same five parts. It follows threes as well as fours, and it remembers positions that it has seen.",
    "Your bots work on your own pages too. Copy one with its helpers, add a board, and set the board's `opponent` to `myMove`. The gomoku bots need a board of size 11. The [embed builder](#embed) writes the board's tag for you.",
  ],
};
