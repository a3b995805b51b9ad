// What a game is worth to the score and to the ladder.

import type { View } from "../../common/types";
import type { PastGame } from "../storage/past-games";
import { ladderOf, type Result } from "../storage/results";

const USUAL_GOMOKU_SIDE = 15;
const NAMED_OPENING_MOVES = 3;

export const hasSetUpStones = ({ position: { x, o } }: View): boolean => x.length + o.length > 0;

export function isUsualBoard({ game, width, height, run }: View): boolean {
  return game === "gomoku"
    ? Math.min(width, height) >= USUAL_GOMOKU_SIDE && run === 5
    : width * height === 9;
}

/** Whether the game on show was played without help, from the start, on the usual board. */
export function isFair(view: View): boolean {
  const { rule, round, ply, requestNumber, assisted } = view;
  // Every move that is played raises the request number. The others came with the position, and only a first round has any.
  const givenMoves = round > 0 ? 0 : ply - requestNumber;
  const isFromStart = givenMoves <= (rule === "renju" ? NAMED_OPENING_MOVES : 0);
  return isUsualBoard(view) && isFromStart && !assisted && !hasSetUpStones(view);
}

/** A finished game, as the first player had it. */
export function resultOf(game: PastGame): Result {
  const { id, time, opponent, result, side } = game;
  const outcome = result === "draw" ? result : result === side ? "win" : "loss";
  const isFair = game.isFair === true && opponent !== "human";
  return { id, time, ladder: ladderOf(game), opponent, outcome, isFair };
}
