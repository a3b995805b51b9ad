// The player's rating in one game. It is Glicko-2, with each first attempt as a match against the puzzle.

/*! glicko2-lite: MIT licence, copyright 2016-2025 Kenan Yildirim. */
import glicko2 from "glicko2-lite";

export interface Rating {
  rating: number;
  deviation: number;
  volatility: number;
  /** How many puzzles in a row were solved at the first attempt. */
  run: number;
}

/** A newcomer starts among the easiest puzzles, and is moved far by each of the first results. */
export const NEWCOMER: Rating = { rating: 500, deviation: 300, volatility: 0.06, run: 0 };

/** The puzzles' own ratings are only estimates. */
const PUZZLE_DEVIATION = 100;
/** A long run says that the rating lags, so each solve in it keeps this much doubt, and the steps stay large. */
const DEVIATION_PER_SOLVE = 45;
const LOWEST_RATING = 100;

export function rate(before: Rating, puzzleRating: number, isSolved: boolean): Rating {
  const doubt = Math.min(NEWCOMER.deviation, DEVIATION_PER_SOLVE * before.run);
  const { rating, rd, vol } = glicko2(
    before.rating,
    Math.max(before.deviation, doubt),
    before.volatility,
    [[puzzleRating, PUZZLE_DEVIATION, Number(isSolved)]],
  );
  return {
    rating: Math.max(LOWEST_RATING, Math.round(rating)),
    deviation: rd,
    volatility: vol,
    run: isSolved ? before.run + 1 : 0,
  };
}
