// Keeps the game on the game screen in storage: the game itself, its score, and its place among the past games.

import type { View } from "../../common/types";
import type { Change, HeldGame } from "../../element/handle";
import type { Site } from "../context";
import { isPastGame, newGameId, type PastGame } from "../storage/past-games";
import { isRecord } from "../storage/store";

/** A running clock is saved this often. */
const CLOCK_SAVE_MS = 1000;

interface CurrentGame extends PastGame {
  /** Whether a person has moved, so that there is something to lose. */
  isBegun: boolean;
}

function isCurrentGame(value: unknown): value is CurrentGame {
  return isPastGame(value) && "isBegun" in value && typeof value.isBegun === "boolean";
}

type Score = View["score"];
type Scores = Record<string, Score>;

function isScores(value: unknown): value is Scores {
  const isScore = (score: unknown): boolean =>
    Array.isArray(score) &&
    score.length === 3 &&
    score.every((count) => Number.isInteger(count) && count >= 0 && count < 2 ** 30);
  return isRecord(value) && Object.values(value).every(isScore);
}

const matchup = (game: string, opponent: string): string => `${game} ${opponent}`;

export class Keeper {
  #savedAt = 0;
  #id = newGameId();
  #round = 0;

  constructor(
    private readonly site: Site,
    private readonly game: HeldGame,
  ) {}

  get current(): CurrentGame | null {
    return this.site.store.read("current", isCurrentGame);
  }

  get hasUnfinishedGame(): boolean {
    const { current } = this;
    return current?.result === "unfinished" && current.isBegun;
  }

  scoreAgainst(game: string, opponent: string): Score {
    return this.site.store.read("scores", isScores)?.[matchup(game, opponent)] ?? [0, 0, 0];
  }

  /** Puts the stored game on the board. Returns whether there was one that opens. */
  reopen(): boolean {
    const { current } = this;
    if (!current) return false;
    try {
      this.game.restore(current);
    } catch {
      this.site.store.reject("current");
      return false;
    }
    [this.#id, this.#round] = [current.id, this.game.view.round];
    return true;
  }

  /** Makes the game on the board the current one. The one it replaces joins the past games. */
  adopt(): void {
    const { current } = this;
    if (current && this.hasUnfinishedGame) this.site.pastGames.put(current);
    [this.#id, this.#round] = [newGameId(), this.game.view.round];
    this.#write(null);
  }

  /** Makes the game on the board a later state of the current one. */
  adoptAsSequel(): void {
    [this.#id, this.#round] = [this.current?.id ?? newGameId(), this.game.view.round];
    this.#write(this.current);
  }

  save({ cause, ended }: Change): void {
    const isTick = cause === "tick" && !ended;
    if (
      cause === "thinking" ||
      cause === "error" ||
      (isTick && Date.now() - this.#savedAt < CLOCK_SAVE_MS)
    )
      return;
    if (this.game.view.round === this.#round) this.#write(this.current);
    else this.adopt();
  }

  #write(previous: CurrentGame | null): void {
    const { store, pastGames } = this.site;
    const { view, snapshot } = this.game;
    this.#savedAt = Date.now();
    // While someone looks back, the view does not show how the game stands.
    const standing = view.isAway && previous ? previous : standingOf(view);
    const { result, moves, isBegun } = standing;
    const { game, rule, opponent, side } = view;
    const current = {
      id: this.#id,
      time: this.#savedAt,
      game,
      rule,
      opponent,
      side,
      result,
      moves,
      isBegun,
      ...snapshot,
    };
    store.write("current", isCurrentGame, current);
    if (result !== "unfinished") pastGames.put(current);
    if (String(view.score) !== String(this.scoreAgainst(game, opponent))) {
      store.write("scores", isScores, {
        ...store.read("scores", isScores),
        [matchup(game, opponent)]: view.score,
      });
    }
  }
}

function standingOf(view: View): Pick<CurrentGame, "result" | "moves" | "isBegun"> {
  return {
    result: view.outcome ? (view.outcome.winner ?? "draw") : "unfinished",
    moves: view.ply,
    isBegun: view.canUndo || view.canRedo,
  };
}
