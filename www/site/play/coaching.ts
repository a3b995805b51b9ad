// The coach's part in a game: what it is asked to show, and its word on a game that the computer won.

import type { Reviewed } from "../../element/coach/types";
import type { View } from "../../element/core/types";
import type { Widget } from "../../element/widget";
import type { Site } from "../context";
import { positionOptions } from "../shell/position";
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
    private readonly widget: Widget,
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
    const options = computerWon(view) && !view.isAway ? positionOptions(view) : null;
    if (JSON.stringify(options) === this.#reviewed) return this.#verdict;
    this.#forget(JSON.stringify(options));
    if (!options) return "";
    const tell = ({ losingPly }: Reviewed): void => {
      this.#verdict = losingPly === null ? "" : say("play.lost-it", { number: losingPly + 1 });
      this.widget.render();
    };
    // If this fails or is cancelled, the end is simply shown without it.
    this.site.services.ask<Reviewed>("review", options, this.#cancel).then(tell, () => undefined);
    return "";
  }

  #forget(reviewed: string): void {
    this.#cancel.abort();
    this.#cancel = new AbortController();
    [this.#reviewed, this.#verdict] = [reviewed, ""];
  }

  #apply(): void {
    const isPlaying = this.site.router.route === "play";
    const { advice } = this.widget;
    if (!isPlaying) this.#forget("");
    advice.showsReasons = isPlaying && this.#shown.reasons;
    advice.showsThreats = isPlaying && this.#shown.threats;
    this.widget.render();
  }
}
