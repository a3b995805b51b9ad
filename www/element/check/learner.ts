// Asks a learner's function for a move, and names its mistake if it gives none.

import {
  ASK,
  Mistake,
  callWithCells,
  isMistake,
  shown,
  type Ask,
  type Call,
} from "../../common/learner/call";
import { otherMark } from "../../common/marks";
import { indexOf, nameOf } from "../../common/points";
import type { Size } from "../../common/types";
import type { Slots } from "../../wording/phrase";
import type { BotFunction, Mark } from "../public";
import { sayOfBot, type CheckKey } from "./wording";

const SLIPS =
  "no-move not-a-cell off-board occupied forbidden wrong-mark several-cells erased".split(" ");

/** A position, as far as it matters here. */
export interface Turn extends Size {
  /** Each cell's `className`. */
  classes: string[];
  turn: Mark;
}

/** `letters` has `x`, `o` or `.` for each cell. */
export function classesOf(letters: string, isForbidden: (index: number) => boolean): string[] {
  return [...letters].map((letter, index) =>
    letter !== "." ? `cell ${letter}` : isForbidden(index) ? "cell forbidden" : "cell",
  );
}

export const mistake = (code: CheckKey, slots?: Slots): Mistake =>
  new Mistake(code, (language) => sayOfBot(language, code, slots));

/** Whether the function ran to its end, and made no legal move. */
export const isSlip = ({ code }: Mistake): boolean => SLIPS.includes(code);

/** Such as `4 (b2)`. */
export const cellName = (index: number, size: Size): string => `${index} (${nameOf(index, size)})`;

export function askerOf(myMove: BotFunction): Ask {
  const onThePage: Ask = async (classes, mark, times) => {
    const calls: Call[] = [];
    let usedChance = false;
    try {
      while (calls.length < times)
        calls.push(
          await watchingRandom(
            () => (usedChance = true),
            () => callWithCells(myMove, classes, mark),
          ),
        );
    } catch (thrown) {
      if (isMistake(thrown)) throw thrown;
      throw mistake("threw", { error: thrown instanceof Error ? thrown.message : shown(thrown) });
    }
    return { calls, usedChance };
  };
  return (myMove as { [ASK]?: Ask })[ASK] ?? onThePage;
}

/** Two equal answers may be luck, so `Math.random` is watched for as long as `work` runs without a pause. */
function watchingRandom<T>(onUse: () => void, work: () => T): T {
  const random = Reflect.get(Math, "random");
  Reflect.set(Math, "random", () => (onUse(), random()));
  try {
    return work();
  } finally {
    Reflect.set(Math, "random", random);
  }
}

/** The index of the function's move. It rejects with a `Mistake`. */
export async function askForMove(myMove: BotFunction, turn: Turn): Promise<number> {
  return moveOf((await askerOf(myMove)(turn.classes, turn.turn, 1)).calls[0], turn);
}

/** The move is the index that was returned, or else the one cell that was marked, or else a cell or a name that was returned. */
export function moveOf(call: Call, turn: Turn): number {
  const { classes, turn: mark } = turn;
  const { value, returnedCell, firstMarked } = call;
  const other = otherMark(mark);
  const has = (className: string, name: string): boolean => className.split(" ").includes(name);
  const gaining = (name: string, from = classes, to = call.classes): number[] =>
    from.flatMap((before, index) => (!has(before, name) && has(to[index], name) ? index : []));
  const isTaken = (index: number): boolean => has(classes[index], "x") || has(classes[index], "o");
  const chosen = (index: number): number => {
    const cell = cellName(index, turn);
    if (isTaken(index)) throw mistake("occupied", { cell });
    if (has(classes[index], "forbidden")) throw mistake("forbidden", { cell });
    return index;
  };
  const returned = (code: CheckKey): Mistake =>
    mistake(code, { value: shown(value), mark, last: classes.length - 1 });

  if (typeof value === "number") {
    if (value in classes) return chosen(value);
    throw returned(Number.isInteger(value) ? "off-board" : "not-a-cell");
  }
  const marked = gaining(mark);
  if (marked.length === 1) return chosen(marked[0]);
  if (marked.length > 1) throw mistake("several-cells", { number: marked.length });
  if (gaining(other).length > 0) throw mistake("wrong-mark", { mark, other });
  if (returnedCell >= 0) return chosen(returnedCell);
  if (typeof value === "string" && /^[a-z]\d+$/i.test(value)) {
    const index = indexOf(value, turn);
    if (index !== null) return chosen(index);
    throw returned("off-board");
  }
  const [erased] = [mark, other].flatMap((name) => gaining(name, call.classes, classes));
  if (erased !== undefined) throw mistake("erased", { cell: cellName(erased, turn) });
  if (firstMarked >= 0 && isTaken(firstMarked)) return chosen(firstMarked);
  throw returned(value == null || value === false ? "no-move" : "not-a-cell");
}
