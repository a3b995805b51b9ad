// What the player has made of the collection. Every change starts from what is stored, so tabs add to each other.

import type { Ladder } from "../storage/results";
import { isRecord, type Store } from "../storage/store";
import { byId, puzzlesOf, type Puzzle, type Theme } from "./collection";
import { NEWCOMER, rate, type Rating } from "./rating";

/** `helped` is solved after a hint or a wrong move. */
export type Results = Partial<Record<string, "solved" | "helped">>;

interface Attempts {
  ratings: Partial<Record<Ladder, Rating>>;
  /** The ids of unsolved puzzles that have had a hint or a wrong move. */
  missed: string[];
}

/** Puzzles this far under the rating are solved about three times in five. */
const EASIER_BY = 70;

const isResults = (value: unknown): value is Results =>
  isRecord(value) && Object.values(value).every((it) => it === "solved" || it === "helped");

function isRating(value: unknown): value is Rating {
  const isWithin = (it: unknown, least: number, most: number): boolean =>
    typeof it === "number" && it >= least && it <= most;
  return (
    isRecord(value) &&
    isWithin(value.rating, 0, 5000) &&
    isWithin(value.deviation, 1, 1000) &&
    isWithin(value.volatility, 0.001, 5) &&
    Number.isInteger(value.run)
  );
}

const isAttempts = (value: unknown): value is Attempts =>
  isRecord(value) &&
  isRecord(value.ratings) &&
  Object.values(value.ratings).every(isRating) &&
  Array.isArray(value.missed);

export class Progress {
  /** The ids of the puzzles that were opened since the page was, the latest last. */
  readonly #passed = new Set<string>();

  constructor(private readonly store: Store) {}

  get results(): Results {
    return this.store.read("puzzles", isResults) ?? {};
  }

  get missed(): string[] {
    return this.#attempts.missed;
  }

  ratingIn(ladder: Ladder): number {
    return (this.#attempts.ratings[ladder] ?? NEWCOMER).rating;
  }

  /** Notes a hint or a wrong move. If that ended the first attempt, gives the change of the rating. */
  noteHelp(puzzle: Puzzle): number | undefined {
    return this.#isUntried(puzzle) ? this.#rate(puzzle, false) : undefined;
  }

  /** Gives the change of the rating, if this was the first attempt. A puzzle's first result stays. */
  noteSolved(puzzle: Puzzle): number | undefined {
    const { results } = this;
    if (results[puzzle.id]) return undefined;
    const isUnaided = this.#isUntried(puzzle);
    const result = isUnaided ? "solved" : "helped";
    this.store.write("puzzles", isResults, { ...results, [puzzle.id]: result });
    if (isUnaided) return this.#rate(puzzle, true);
    const missed = this.missed.filter((id) => id !== puzzle.id);
    this.store.write("puzzle-attempts", isAttempts, { ...this.#attempts, missed });
    return undefined;
  }

  /** Sends a puzzle to the back of the queue until the page is closed. */
  pass({ id }: Puzzle): void {
    this.#passed.delete(id);
    this.#passed.add(id);
  }

  /** The untried puzzle nearest the player's level. When none is left, missed and then solved ones come round again. */
  next(ladder: Ladder, theme?: Theme): Puzzle {
    const { results, missed } = this;
    const passed = [...this.#passed];
    const level = this.ratingIn(ladder) - EASIER_BY;
    const wear = ({ id }: Puzzle): number => (results[id] ? 2 : Number(missed.includes(id)));
    const ranked = puzzlesOf(ladder, theme).map((puzzle) => ({
      puzzle,
      turn: passed.indexOf(puzzle.id),
      wear: wear(puzzle),
      distance: Math.abs(puzzle.rating - level),
    }));
    return ranked.sort(
      (a, b) =>
        a.turn - b.turn || a.wear - b.wear || a.distance - b.distance || byId(a.puzzle, b.puzzle),
    )[0].puzzle;
  }

  get #attempts(): Attempts {
    return this.store.read("puzzle-attempts", isAttempts) ?? { ratings: {}, missed: [] };
  }

  #isUntried({ id }: Puzzle): boolean {
    return !this.results[id] && !this.missed.includes(id);
  }

  #rate({ id, ladder, rating }: Puzzle, isSolved: boolean): number {
    const { ratings, missed } = this.#attempts;
    const before = ratings[ladder] ?? NEWCOMER;
    const after = rate(before, rating, isSolved);
    this.store.write("puzzle-attempts", isAttempts, {
      ratings: { ...ratings, [ladder]: after },
      missed: isSolved ? missed : [...missed, id],
    });
    return after.rating - before.rating;
  }
}
