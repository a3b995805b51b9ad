// Reads the move that a learner's function made, for the element and for the course.
// A board is given as letters: x, o or . for each cell, and ? for one that has both classes.

import type { Mark } from "../element/public";

/** What one call of the function left behind. */
export interface Call {
  /** What it returned. */
  value: unknown;
  /** The letters of the cells that it was given, afterwards. */
  cells: string;
}

/** How a call falls short of choosing one free cell and touching nothing else. */
export type Slip = { kind: "no-cell" } | { kind: "taken"; index: number } | { kind: "wrong-class" };

export type LearnersMove = {
  /** How many cells gained the function's own class. */
  marked: number;
} & (
  | { index: number; slip: null }
  /** The cell that it meant may be clear in spite of a slip. The element then goes by that cell. */
  | { index: number | null; slip: Slip }
);

/** The move is the index that was returned, or else the one cell that gained the class `mark`. */
export function readLearnersMove({ value, cells }: Call, before: string, mark: Mark): LearnersMove {
  const changed = [...cells].flatMap((letter, index) => (letter === before[index] ? [] : [index]));
  const gained = changed.filter((at) => before[at] !== mark && [mark, "?"].includes(cells[at]));
  const marked = gained.length;
  const slipped = (index: number | null, slip: Slip): LearnersMove => ({ index, marked, slip });
  const chosen = (index: number): LearnersMove =>
    before[index] === "."
      ? { index, marked, slip: null }
      : slipped(index, { kind: "taken", index });

  if (typeof value === "number")
    return before[value] === undefined ? slipped(null, { kind: "no-cell" }) : chosen(value);

  const meant = marked === 1 ? gained[0] : null;
  const [touched] = changed;
  if (changed.length !== 1 || cells[touched] === ".") return slipped(meant, { kind: "no-cell" });
  if (before[touched] !== ".") return slipped(meant, { kind: "taken", index: touched });
  return cells[touched] === mark ? chosen(touched) : slipped(meant, { kind: "wrong-class" });
}
