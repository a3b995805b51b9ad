// X's winning chances over a game. It is a slider too, so a drag or an arrow key moves through the game.

import { html, setAttributes, svg } from "../../common/dom";
import { say } from "./wording";

export class Graph {
  readonly #area = svg("path", { class: "area" });
  readonly #curve = svg("path", { class: "curve" });
  readonly #marks = html("div", { "aria-hidden": "true" });
  readonly #legend = html("p", { "aria-hidden": "true" });
  readonly #slider = html("input", { type: "range", min: 0, "aria-label": say("review.graph") });
  readonly element = html(
    "label",
    { class: "graph" },
    svg(
      "svg",
      { viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": "true" },
      this.#area,
      svg("path", { class: "even", d: "M0 .5H1" }),
      this.#curve,
    ),
    this.#legend,
    this.#marks,
    this.#slider,
  );

  constructor(onPick: (ply: number) => void) {
    this.#slider.addEventListener("input", () => onPick(this.#slider.valueAsNumber));
  }

  /** `chances` may stop short of the game's `length`. A dot stands at each ply in `marked`. */
  draw(chances: number[], length: number, marked: number[]): void {
    const across = (ply: number): number => ply / Math.max(1, length);
    const curve = chances.map((chance, ply) => `${across(ply)} ${1 - chance}`).join("L");
    setAttributes(this.#curve, { d: curve && `M${curve}` });
    setAttributes(this.#area, { d: curve && `M0 1L${curve}V1z` });
    const dot = (ply: number): HTMLElement => {
      const element = html("i");
      element.style.left = `${100 * across(ply)}%`;
      element.style.top = `${100 * (1 - chances[ply])}%`;
      return element;
    };
    this.#marks.replaceChildren(...marked.map(dot));
    this.#slider.max = String(length);
  }

  /** The curve rises as X's chances do. */
  nameSides(x: string, o: string): void {
    const label = (side: string): HTMLElement => html("span", {}, say("review.ahead", { side }));
    this.#legend.replaceChildren(label(x), label(o));
  }

  point(ply: number, words: string): void {
    this.#slider.value = String(ply);
    this.#slider.setAttribute("aria-valuetext", words);
  }
}
