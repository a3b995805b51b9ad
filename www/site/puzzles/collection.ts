// The puzzles, and which of them have been solved. `docs/storage.md` has both formats.

import { isRecord, type Store } from "../storage/store";
import lines from "./puzzles.json";

export const GRADES = [1, 2, 3, 4, 5] as const;

export interface Puzzle {
  id: string;
  /** Its place in the whole collection, from 1. */
  number: number;
  grade: (typeof GRADES)[number];
  isDefence: boolean;
  /** The element's attributes. */
  position: { game: "tic-tac-toe" | "gomoku"; rule: string; moves: string };
}

export const PUZZLES = lines.map((line, index): Puzzle => {
  const [id, grade, board, goal, , , ...moves] = line.split(" ");
  const isSmall = board === "tic-tac-toe";
  return {
    id,
    number: index + 1,
    grade: GRADES[Number(grade) - 1],
    isDefence: goal === "defend",
    position: {
      game: isSmall ? board : "gomoku",
      rule: isSmall ? "freestyle" : board,
      moves: moves.join(" "),
    },
  };
});

/** `helped` is with a hint or a second try. */
type Result = "solved" | "helped";
export type Results = Partial<Record<string, Result>>;

function isResults(value: unknown): value is Results {
  return isRecord(value) && Object.values(value).every((it) => it === "solved" || it === "helped");
}

export function readResults(store: Store): Results {
  return store.read("puzzles", isResults) ?? {};
}

/** A puzzle that was once solved unaided stays so. */
export function noteResult(store: Store, { id }: Puzzle, result: Result): void {
  const results = readResults(store);
  if (results[id] !== "solved") store.write("puzzles", isResults, { ...results, [id]: result });
}

/** The first unsolved puzzle after the one numbered `number`, going round to the start. */
export function nextUnsolved(results: Results, number: number): Puzzle | undefined {
  const inTurn = [...PUZZLES.slice(number), ...PUZZLES.slice(0, Math.max(0, number - 1))];
  return inTurn.find(({ id }) => !results[id]);
}
