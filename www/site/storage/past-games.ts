// Every game has a key of its own, so two tabs cannot undo each other's additions.

import type { Snapshot, View } from "../../common/types";
import type { Mark } from "../../element/public";
import { RULES } from "../play/choices";
import { isRecord, isSnapshot, type Store } from "./store";

export interface PastGame extends Snapshot, Pick<View, "game" | "rule" | "opponent" | "side"> {
  id: string;
  /** Milliseconds since 1970. */
  time: number;
  moves: number;
  result: Mark | "draw" | "unfinished";
  /** As a result's. Release 0.1.0 did not store it. */
  isFair?: boolean;
  /** A game that was played on from a position earns no point. */
  isPractice?: boolean;
}

export function isPastGame(value: unknown): value is PastGame {
  return (
    isRecord(value) &&
    isSnapshot(value) &&
    ["id", "opponent"].every((name) => typeof value[name] === "string") &&
    ["time", "moves"].every((name) => Number.isSafeInteger(value[name])) &&
    Object.entries({
      game: ["tic-tac-toe", "gomoku"],
      rule: RULES,
      side: ["x", "o"],
      result: ["x", "o", "draw", "unfinished"],
    }).every(([name, choices]) => choices.some((choice) => choice === value[name]))
  );
}

export function newGameId(): string {
  return `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
}

export class PastGames {
  constructor(private readonly store: Store) {}

  /** Newest first. */
  list(): PastGame[] {
    const games = this.store
      .names("game.")
      .flatMap((name) => this.store.read(name, isPastGame) ?? []);
    return games.sort((a, b) => b.time - a.time);
  }

  get(id: string): PastGame | null {
    return this.store.read(`game.${id}`, isPastGame);
  }

  put(game: PastGame): void {
    this.store.write(`game.${game.id}`, isPastGame, game);
  }

  remove(id: string): void {
    this.store.remove(`game.${id}`);
  }
}
