// The moves of the listed line, and the other moves that were tried in the place of the one on show.

import type { View } from "../../common/types";
import { html, setAttributes } from "../../common/dom";
import type { Handle } from "../../element/handle";
import { say } from "../wording";
import { button } from "./controls";

const moveText = (move: string): string => (move === "pass" ? say("moves.pass") : move);

export class MoveList {
  readonly #list = html("ol", { class: "moves", "aria-label": say("moves.name") });
  readonly #variations = html("div", {
    class: "variations",
    role: "group",
    "aria-label": say("moves.variations"),
  });
  readonly element = html("div", { class: "move-list" }, this.#list, this.#variations);
  #shown = "";

  constructor(private readonly handle: Handle) {
    this.#list.addEventListener("keydown", (event) => {
      const { ply, line } = handle.game.view;
      const target = {
        ArrowLeft: ply - 1,
        ArrowUp: ply - 1,
        ArrowRight: ply + 1,
        ArrowDown: ply + 1,
        Home: 1,
        End: line.length,
      }[event.key];
      if (target === undefined) return;
      event.preventDefault();
      handle.game.act({ show: Math.max(1, target) });
    });
  }

  render(view: View): void {
    // A point's name means nothing on a board without coordinates.
    this.element.classList.toggle("unnamed", !this.handle.appearance.coordinates);
    const shown = JSON.stringify([view.line, view.ply, view.position.firstMover]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    const focused = [this.#list, this.#variations].find((part) => part.matches(":focus-within"));
    this.#list.replaceChildren(
      ...view.line.map((_, index) => html("li", {}, this.#moveButton(view, index))),
    );
    this.#variations.replaceChildren(...this.#variationButtons(view));
    const current = this.#list.querySelector<HTMLElement>('[tabindex="0"]');
    (focused?.querySelector<HTMLElement>("[aria-current]") ?? (focused && current))?.focus({
      preventScroll: true,
    });
    // Measuring now would force a layout before the stone is painted.
    requestAnimationFrame(() => {
      if (!current?.isConnected) return;
      const { clientWidth, clientHeight } = this.#list;
      this.#list.scrollTo(
        current.offsetLeft - (clientWidth - current.offsetWidth) / 2,
        current.offsetTop - clientHeight / 2,
      );
    });
  }

  /** The list is one tab stop; the arrow keys move along it. */
  #moveButton(view: View, index: number): HTMLElement {
    const { move, variations } = view.line[index];
    const number = index + 1;
    const isX = (index % 2 === 0) === (view.position.firstMover === "x");
    const element = button(html("span", { class: isX ? "by-x" : "by-o" }, String(number)), () =>
      this.handle.game.act({ show: number }),
    );
    element.append(" ", html("i", { class: move !== "pass" && "point" }, moveText(move)));
    setAttributes(element, {
      class: variations.length > 1 && "forks",
      tabindex: number === Math.max(1, view.ply) ? 0 : -1,
      "aria-current": number === view.ply && "step",
    });
    return element;
  }

  /** The choice that lies ahead or, if there is none, the one just made. */
  #variationButtons({ line, ply }: View): HTMLElement[] {
    const fork = [ply, ply - 1].find((index) => line[index]?.variations.length > 1);
    if (fork === undefined) return [];
    return line[fork].variations.map((move) =>
      button(
        `${fork + 1}. ${moveText(move)}`,
        () => this.handle.game.act({ branch: { ply: fork, play: move } }),
        {
          "aria-current": fork < ply && move === line[fork].move && "true",
        },
      ),
    );
  }
}
