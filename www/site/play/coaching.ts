// The coach's part in a game: what it is asked to show, and its word on a game that the computer won.

import type { Position, View } from "../../common/types";
import type { Handle } from "../../element/handle";
import type { Site } from "../context";
import { importAfresh } from "../shell/import-afresh";
import { isRecord } from "../storage/store";
import { say } from "../wording";

interface Shown {
  reasons: boolean;
  threats: boolean;
}

const isShown = (value: unknown): value is Shown =>
  isRecord(value) && typeof value.reasons === "boolean" && typeof value.threats === "boolean";

export const computerWon = ({ outcome, opponent, side }: View): boolean =>
  opponent !== "human" && Boolean(outcome?.winner) && outcome?.winner !== side;

export class Coaching {
  #reviewed = "";
  #verdict = "";
  #cancel = new AbortController();

  constructor(
    private readonly site: Site,
    private readonly handle: Handle,
    private readonly onVerdict: () => void,
  ) {
    site.store.watch("coach", () => this.#apply());
    // The first screen shows the same board, and stays plain.
    site.router.follow(() => this.#apply());
  }

  get shown(): Shown {
    return this.site.store.read("coach", isShown) ?? { reasons: true, threats: false };
  }

  toggle(name: keyof Shown): void {
    const { shown } = this;
    this.site.store.write("coach", isShown, { ...shown, [name]: !shown[name] });
    this.#apply();
  }

  /** Which move lost the game on show, or "" until that is known. */
  verdictOn(view: View): string {
    const position = computerWon(view) && !view.isAway ? view.position : null;
    if (JSON.stringify(position) === this.#reviewed) return this.#verdict;
    this.#forget(JSON.stringify(position));
    // If this fails or is cancelled, the end is simply shown without it.
    if (position) this.#review(position, this.#cancel.signal).catch(() => undefined);
    return "";
  }

  async #review(position: Position, signal: AbortSignal): Promise<void> {
    const { startSiteBuild } = await importAfresh(() => import("../site-build"));
    const build = await startSiteBuild(this.site);
    const { review } = await build.ask({ review: { position, effort: 1 } }, { signal });
    const { losingPly } = review;
    // Whoever resigns a won position has made no losing move.
    const personsParity = position.firstMover === this.handle.game.view.side ? 0 : 1;
    if (losingPly !== null && losingPly % 2 === personsParity) {
      this.#verdict = say("play.lost-it", { number: losingPly + 1 });
      this.#ring([position.moves[losingPly]]);
      this.onVerdict();
    }
    const { keepOwnPuzzles } = await import("../puzzles/own-finder");
    await keepOwnPuzzles(this.site, build, position, review);
  }

  #forget(reviewed: string): void {
    this.#cancel.abort();
    this.#cancel = new AbortController();
    if (this.#verdict) this.#ring([]);
    [this.#reviewed, this.#verdict] = [reviewed, ""];
  }

  #ring(rings: string[]): void {
    this.handle.annotate({ lost: { tone: "foul", rings } });
  }

  #apply(): void {
    const isPlaying = this.site.router.route === "play";
    if (!isPlaying) this.#forget("");
    const shown = isPlaying ? this.shown : { reasons: false, threats: false };
    this.handle.showAdvice(shown);
    // Even a glance at the threats is help. The board itself notes them only after the computer's move.
    const { line, isOver, assisted } = this.handle.game.view;
    if (shown.threats && line.length > 0 && !isOver && !assisted) this.handle.game.act("noteHint");
  }
}
