// How games have ended: the score, a result for each game against the computer, and who has been
// beaten. Every result has a key of its own, so two tabs cannot undo each other's additions.

import type { View } from "../../common/types";
import { isRecord, type Store } from "./store";

export const LADDERS = ["tic-tac-toe", "gomoku", "renju"] as const;
export type Ladder = (typeof LADDERS)[number];

export function ladderOf({ game, rule }: Pick<View, "game" | "rule">): Ladder {
  return game === "gomoku" && rule === "renju" ? rule : game;
}

/** In the order of a score's counts. */
export const OUTCOMES = ["win", "draw", "loss"] as const;
export type Score = [wins: number, draws: number, losses: number];

export interface Result {
  /** That of its past game. */
  id: string;
  /** Milliseconds since 1970. */
  time: number;
  ladder: Ladder;
  opponent: string;
  outcome: (typeof OUTCOMES)[number];
  /** Whether it was played without help, from the start, on the usual board. */
  isFair: boolean;
}

/** Nobody can win tic-tac-toe against `best`, so there a draw will do. */
export function beatsOpponent({ ladder, opponent, outcome, isFair }: Result): boolean {
  const isUnbeatable = ladder === "tic-tac-toe" && opponent === "best";
  return isFair && (outcome === "win" || (isUnbeatable && outcome === "draw"));
}

function isResult(value: unknown): value is Result {
  return (
    isRecord(value) &&
    ["id", "opponent"].every((name) => typeof value[name] === "string") &&
    Number.isSafeInteger(value.time) &&
    LADDERS.includes(value.ladder as Ladder) &&
    OUTCOMES.includes(value.outcome as Result["outcome"]) &&
    typeof value.isFair === "boolean"
  );
}

export function isScores(value: unknown): value is Record<string, Score> {
  const isScore = (score: unknown): boolean =>
    Array.isArray(score) &&
    score.length === 3 &&
    score.every((count) => Number.isInteger(count) && count >= 0 && count < 2 ** 30);
  return isRecord(value) && Object.values(value).every(isScore);
}

/** The first word of a key. Those who have been beaten are kept apart, so that the first screen reads only them. */
type Shelf = "result" | "beaten";

export class Results {
  /** Each shelf is read once, when it is first needed. */
  readonly #shelves = new Map<string, Map<string, Result | null>>();
  readonly #followers: (() => void)[] = [];
  /** What the last reset took from each score. */
  readonly #cleared = new Map<string, Score>();

  constructor(private readonly store: Store) {
    store.watch(/^(result\.|beaten\.|scores$)/, (name) => this.#changed(name));
  }

  /** Oldest first. */
  list(ladder?: Ladder): Result[] {
    return this.#read("result", ladder).sort((a, b) => a.time - b.time);
  }

  /** By opponent, the result that first beat them. */
  beaten(ladder: Ladder): Map<string, Result> {
    return new Map(this.#read("beaten", ladder).map((result) => [result.opponent, result]));
  }

  score(ladder: Ladder, opponent: string): Score {
    return this.store.read("scores", isScores)?.[`${ladder} ${opponent}`] ?? [0, 0, 0];
  }

  /** Calls back after every change, in this tab or another. */
  follow(follower: () => void): void {
    this.#followers.push(follower);
  }

  add(result: Result): void {
    const { id, ladder, opponent, time } = result;
    const first = this.beaten(ladder).get(opponent);
    if (beatsOpponent(result) && !(first && first.time <= time))
      this.#put(`beaten.${ladder}.${opponent}`, result);
    this.#put(`result.${id}`, result);
  }

  /** For an end that was taken back. */
  remove(id: string): void {
    this.store.remove(`result.${id}`);
    this.#changed(`result.${id}`);
  }

  /** Adds a point to the score, or takes the latest one back, even from a reset that may yet be undone. */
  count(ladder: Ladder, opponent: string, outcome: Result["outcome"], points: 1 | -1): void {
    const at = OUTCOMES.indexOf(outcome);
    const score: Score = [...this.score(ladder, opponent)];
    const holder = score[at] + points < 0 ? this.#cleared.get(`${ladder} ${opponent}`) : score;
    if (holder) holder[at] = Math.max(0, holder[at] + points);
    this.#setScore(ladder, opponent, score);
  }

  /** Returns a function that gives the points back, on top of any won since. */
  resetScore(ladder: Ladder, opponent: string): () => void {
    const cleared = this.score(ladder, opponent);
    this.#cleared.set(`${ladder} ${opponent}`, cleared);
    this.#setScore(ladder, opponent, [0, 0, 0]);
    return () => {
      const sum = this.score(ladder, opponent).map((count, at) => count + cleared[at]);
      this.#setScore(ladder, opponent, sum as Score);
    };
  }

  #setScore(ladder: Ladder, opponent: string, score: Score): void {
    const scores = this.store.read("scores", isScores);
    this.store.write("scores", isScores, { ...scores, [`${ladder} ${opponent}`]: score });
    this.#changed("scores");
  }

  #read(shelf: Shelf, ladder?: Ladder): Result[] {
    const results =
      this.#shelves.get(shelf) ??
      new Map(this.store.names(`${shelf}.`).map((name) => [name, this.store.read(name, isResult)]));
    this.#shelves.set(shelf, results);
    return [...results.values()].filter(
      (result): result is Result => result !== null && (!ladder || result.ladder === ladder),
    );
  }

  #put(name: string, result: Result): void {
    this.store.write(name, isResult, result);
    this.#changed(name);
  }

  /** Without a name, anything may have changed. */
  #changed(name?: string): void {
    if (name) this.#shelves.get(name.split(".")[0])?.set(name, this.store.read(name, isResult));
    else this.#shelves.clear();
    for (const follower of this.#followers) follower();
  }
}
