// What lasts from one game on an embedded board to the next: the reader's side, the score, and the
// game that was just given up. Each game starts from the attributes, and none of this is stored.

import { otherMark } from "../../common/marks";
import type { GameSetup, Snapshot } from "../../common/types";
import type { Mark } from "../public";
import type { Change } from "./change";
import type { Game } from "./game";

interface Round {
  snapshot: Snapshot;
  side: Mark;
  score: number[];
}

export class Rounds {
  /** The first seat's wins, the draws, and the second seat's wins. */
  score = [0, 0, 0];
  /** What to add to the session's own score. A game that comes already finished thus counts for nobody. */
  #carried = [0, 0, 0];
  /** The first seat's mark at the start of a game, before any swap opening. */
  #side: Mark = "x";
  /** Whether the game holds anything that starting again would not bring. */
  #isWorthKeeping = false;
  /** The game that a restart is about to replace, and then has replaced. */
  #leaving: Round | null = null;
  #left: Round | null = null;

  /** `restart` leads to a call of `start`. */
  constructor(
    private readonly game: Game,
    private readonly restart: () => void,
  ) {
    game.listen((change) => this.#follow(change));
  }

  /** It can until a person moves in the new game. */
  get canBringBack(): boolean {
    return this.#left !== null;
  }

  /** A new set-up begins a new score, with the side that it names. */
  start(setup: GameSetup, isNewSetup: boolean): void {
    if (isNewSetup) [this.score, this.#leaving] = [[0, 0, 0], null];
    this.game.start(isNewSetup ? setup : { ...setup, side: this.#side });
    this.#side = this.game.view.side;
    this.#isWorthKeeping = false;
  }

  /** The reader asks for another game. */
  again(side = this.#side): void {
    this.#leaving = this.#isWorthKeeping
      ? { snapshot: this.game.snapshot, side: this.#side, score: this.score }
      : this.#left;
    this.#side = side;
    this.restart();
  }

  swapSides(): void {
    this.again(otherMark(this.#side));
  }

  bringBack(): void {
    if (!this.#left) return;
    const { snapshot, side, score } = this.#left;
    [this.#side, this.score] = [side, score];
    this.game.restore(snapshot);
  }

  #follow({ cause, played, ended, byComputer }: Change): void {
    const { score } = this.game.view;
    if (cause === "start") this.#carried = score.map((count, at) => this.score[at] - count);
    this.score = score.map((count, at) => Math.max(0, count + this.#carried[at]));
    if (cause === "start" || (!byComputer && (played || ended || cause === "choose"))) {
      [this.#left, this.#leaving] = [this.#leaving, null];
      this.#isWorthKeeping = true;
    }
  }
}
