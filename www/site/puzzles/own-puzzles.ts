// The puzzles from the player's own games. Each has a key of its own, so two tabs cannot undo each other.

import type { Position, View } from "../../common/types";
import { isRecord, type Store } from "../storage/store";
import { today } from "./daily-log";

export interface OwnPuzzle extends Pick<View, "game" | "opponent"> {
  /** Comes from the position, so that it is found again when another review meets it. */
  id: string;
  position: Position;
  isMissedWin: boolean;
  /** When the game was played, in milliseconds since 1970. */
  time: number;
  /** The last date on which its answer may have been seen: in the review, or through help. */
  seenOn: string;
  /** The last date on which it was solved, or "". */
  solvedOn: string;
  /** A removed puzzle is kept, so that no review brings it back. */
  isRemoved: boolean;
}

const PREFIX = "own-puzzle.";

function isOwnPuzzle(value: unknown): value is OwnPuzzle {
  return (
    isRecord(value) &&
    ["id", "opponent", "seenOn", "solvedOn"].every((name) => typeof value[name] === "string") &&
    ["isMissedWin", "isRemoved"].every((name) => typeof value[name] === "boolean") &&
    (value.game === "gomoku" || value.game === "tic-tac-toe") &&
    typeof value.time === "number" &&
    new Date(value.time).getFullYear() < 9999 &&
    isRecord(value.position) &&
    typeof value.position.rule === "string" &&
    Array.isArray(value.position.moves)
  );
}

/** Repeating an answer on the day that it was seen proves little, so it takes a later day. */
export const isLearned = ({ solvedOn, seenOn }: OwnPuzzle): boolean => solvedOn > seenOn;

export const isDue = (puzzle: OwnPuzzle): boolean =>
  !isLearned(puzzle) && puzzle.solvedOn !== today();

export class OwnPuzzles {
  constructor(private readonly store: Store) {}

  /** The newest game's come first, in the order of its moves. */
  list(): OwnPuzzle[] {
    return this.store
      .names(PREFIX)
      .flatMap((name) => this.store.read(name, isOwnPuzzle) ?? [])
      .filter(({ isRemoved }) => !isRemoved)
      .sort((a, b) => b.time - a.time || a.position.moves.length - b.position.moves.length);
  }

  get(id: string): OwnPuzzle | null {
    return this.store.read(PREFIX + id, isOwnPuzzle);
  }

  /** Leaves one that is there already as it is. */
  add(puzzle: Omit<OwnPuzzle, "seenOn" | "solvedOn" | "isRemoved">): void {
    if (!this.get(puzzle.id))
      this.#put({ ...puzzle, seenOn: today(), solvedOn: "", isRemoved: false });
  }

  /** Notes that today the answer was seen, or that the puzzle was solved. A learned one stays so. */
  note(id: string, what: "seenOn" | "solvedOn"): void {
    const puzzle = this.get(id);
    if (puzzle && !isLearned(puzzle)) this.#put({ ...puzzle, [what]: today() });
  }

  setRemoved(id: string, isRemoved: boolean): void {
    const puzzle = this.get(id);
    if (puzzle) this.#put({ ...puzzle, isRemoved });
  }

  /** For one whose position Rust refuses. */
  reject(id: string): void {
    this.store.reject(PREFIX + id);
  }

  #put(puzzle: OwnPuzzle): void {
    this.store.write(PREFIX + puzzle.id, isOwnPuzzle, puzzle);
  }
}
