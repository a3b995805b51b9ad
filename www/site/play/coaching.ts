// The coach's part in a game: what it is asked to show, and its word on a game that the computer won.

import type { Position, View } from "../../common/types";
import type { Handle } from "../../element/handle";
import type { Site } from "../context";
import { importAfresh } from "../shell/import-afresh";
import type { MenuItem } from "../shell/sheets";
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
  #shown: Shown;
  #reviewed = "";
  #verdict = "";
  #cancel = new AbortController();

  constructor(
    private readonly site: Site,
    private readonly handle: Handle,
    private readonly onVerdict: () => void,
  ) {
    this.#shown = site.store.read("coach", isShown) ?? { reasons: true, threats: false };
    // The first screen shows the same board, and stays plain.
    site.router.follow(() => this.#apply());
  }

  menuItems({ opponent }: View): (MenuItem | false)[] {
    const item = (name: keyof Shown): MenuItem => ({
      label: say(`play.${this.#shown[name] ? "hide" : "show"}-${name}`),
      run: () => {
        this.#shown = { ...this.#shown, [name]: !this.#shown[name] };
        this.site.store.write("coach", isShown, this.#shown);
        this.#apply();
      },
    });
    return [item("threats"), opponent !== "human" && item("reasons")];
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
    const { review } = await build.ask({ review: position }, { signal });
    const { losingPly } = review;
    this.#verdict = losingPly === null ? "" : say("play.lost-it", { number: losingPly + 1 });
    this.onVerdict();
    const { keepOwnPuzzles } = await import("../puzzles/own-finder");
    await keepOwnPuzzles(this.site, build, position, review);
  }

  #forget(reviewed: string): void {
    this.#cancel.abort();
    this.#cancel = new AbortController();
    [this.#reviewed, this.#verdict] = [reviewed, ""];
  }

  #apply(): void {
    const isPlaying = this.site.router.route === "play";
    if (!isPlaying) this.#forget("");
    this.handle.showAdvice(isPlaying ? this.#shown : { reasons: false, threats: false });
  }
}
