// A learner's myMove, which lives in the sandbox, as a function that the element and checkBot can call.

import { readLearnersMove, type Call, type Slip } from "../../../common/learners-move";
import type { InARow, Mark, MoveFunction } from "../../../element/public";
import { board, diagram, lettersOf, pointsOf } from "../boards";
import { Flaw, type Finding } from "../page";
import { CodeError, type Program } from "../sandbox/program";

/** How often a bot that uses chance is asked about a position. */
const SAMPLES = 24;

export interface Case {
  letters: string;
  mark: Mark;
  /** The moves that are right. */
  good: number[];
  /** Says what the bot should have done. */
  lesson: string;
}

export interface Trial {
  /** The shortest lost game. */
  loss: number[] | null;
  usesChance: boolean;
  positions: number;
}

/** A value as a programmer would write it. */
export function shown(value: unknown): string {
  const isPlain = typeof value === "number" || typeof value === "bigint" || value === undefined;
  return (isPlain ? String(value) : JSON.stringify(value)).slice(0, 80);
}

function moveOf(call: Call, letters: string, mark: Mark): number {
  const { index, slip } = readLearnersMove(call, letters, mark);
  if (!slip) return index;
  throw new Flaw(explain(slip, call, mark), diagram(letters, { "to-move": mark }));
}

function explain(slip: Slip, { value, cells }: Call, mark: Mark): string {
  switch (slip.kind) {
    case "no-cell":
      return `myMove returned ${shown(value)}. It should return the index of a cell, from 0 to ${cells.length - 1}.`;
    case "taken":
      return `myMove chose cell ${slip.index}, which is already taken.`;
    case "wrong-class":
      return `myMove should add the class ${mark}, its own mark.`;
  }
}

/** Asks several times about one position. Throws a `Flaw` for a move that is not allowed. */
export async function askBot(program: Program, letters: string, mark: Mark, times = 1) {
  const calls = Array.from({ length: times }, () => [{ cells: letters }, mark]);
  const { returned, usedChance } = await program.run({ name: "myMove", calls });
  return { moves: returned.map((it) => moveOf(it, letters, mark)), usedChance };
}

/** The moves that the bot is seen to make in a position. */
async function repertoire(program: Program, letters: string, mark: Mark) {
  const { moves, usedChance } = await askBot(program, letters, mark, 2);
  if (!usedChance && moves[0] === moves[1]) return { moves, usedChance };
  const more = await askBot(program, letters, mark, SAMPLES - moves.length);
  return { moves: [...new Set([...moves, ...more.moves])], usedChance: true };
}

export async function expectMoves(program: Program, cases: Case[]): Promise<void> {
  for (const { letters, mark, good, lesson } of cases) {
    const { moves } = await repertoire(program, letters, mark);
    const bad = moves.find((move) => !good.includes(move));
    if (bad === undefined) continue;
    const side = letters.length > 9 ? { x: "Black", o: "White" }[mark] : mark.toUpperCase();
    throw new Flaw(
      `Playing ${side} here, your bot chose the cell marked “?”. ${lesson}`,
      diagram(letters, { labels: `${pointsOf([bad], letters)}:?`, marks: pointsOf(good, letters) }),
    );
  }
}

/** Runs `InARow.checkBot`. Its many questions about one position are answered from one visit to the sandbox. */
export async function tryEveryLine(program: Program, mark: Mark): Promise<Trial> {
  const { checkBot } = (globalThis as unknown as { InARow: typeof InARow }).InARow;
  let known = { letters: "", moves: [0] };
  let [asked, usesChance] = [0, false];
  let failure: unknown;
  const myMove: MoveFunction = async (cells) => {
    const letters = lettersOf(cells);
    if (letters !== known.letters) {
      const seen = await repertoire(program, letters, mark).catch((thrown: unknown) => {
        throw (failure = thrown);
      });
      known = { letters, moves: seen.moves };
      usesChance ||= seen.usedChance;
    }
    return known.moves[asked++ % known.moves.length];
  };
  const { verdict, game, positions, message } = await checkBot(myMove, { mark });
  if (verdict === "loses" || verdict === "never-loses")
    return { loss: game, usesChance, positions };
  const isExplained = failure instanceof Flaw || failure instanceof CodeError;
  const cause = isExplained ? (failure as Error).message : message;
  throw new Flaw(`${cause} It happened at the end of this game.`, replay(game ?? []));
}

/** Plays a tic-tac-toe game out by itself. */
export function replay(game: number[]): HTMLElement {
  const controls = "previous next autoplay";
  return board({
    mode: "replay",
    moves: pointsOf(game),
    autoplay: game.length > 0,
    numbers: true,
    controls,
  });
}

/** Good news about a simple bot, followed by the way to beat it. */
export async function withShortestLoss(program: Program, praise: string): Promise<Finding> {
  const trial = await tryEveryLine(program, "o");
  if (!trial.loss) return { text: `${praise} ${proofOf([trial])}` };
  const found = trial.usesChance ? "With bad luck it loses" : "Its shortest loss is";
  return {
    text: `${praise} Now for the bad news. We played X against it, and tried every line. ${found} this game of ${trial.loss.length} moves.`,
    evidence: replay(trial.loss),
  };
}

/** Throws the shortest loss, if there is one as either mark. */
export async function expectUnbeatable(program: Program): Promise<string> {
  const trials = [];
  for (const mark of ["o", "x"] as const) {
    const trial = await tryEveryLine(program, mark);
    if (trial.loss)
      throw new Flaw(`As ${mark.toUpperCase()}, your bot can lose this game.`, replay(trial.loss));
    trials.push(trial);
  }
  return proofOf(trials);
}

function proofOf(trials: Trial[]): string {
  const positions = trials.reduce((sum, trial) => sum + trial.positions, 0);
  return trials.some(({ usesChance }) => usesChance)
    ? `In ${positions} positions, no move that we saw your bot make can lose. It uses chance, so that is not a proof: we may have missed a rare move.`
    : `We played every possible line against your bot, ${positions} positions in all, and it never loses. That is a proof.`;
}
