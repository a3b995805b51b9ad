// Every move of a study in reading order, with its variations, marks and comments.

import { html, setAttributes } from "../../common/dom";
import type { OutlineItem, View } from "../../common/types";
import type { HeldGame } from "../../element/handle";
import { say as saySite } from "../wording";
import { moveText } from "./names";
import { say } from "./wording";

type Move = Extract<OutlineItem, { node: unknown }>["node"];

export class MoveTree {
  readonly element = html("div", {
    class: "tree",
    role: "group",
    "aria-label": saySite("moves.name"),
  });
  #buttons = new Map<number, HTMLElement>();
  #current: HTMLElement | undefined;
  /** What the buttons were made from. A step within it only moves the highlight. */
  #builtFrom = "";

  constructor(
    private readonly game: HeldGame,
    /** Stands above the moves, and scrolls with them. */
    private readonly heading: HTMLElement,
    openMoveTools: () => unknown,
  ) {
    const moveAt = ({ target }: Event): HTMLButtonElement | null =>
      (target as Element).closest("button");
    this.element.addEventListener("click", (event) => {
      const move = moveAt(event);
      if (move) game.act({ visitNode: Number(move.value) });
    });
    this.element.addEventListener("contextmenu", (event) => {
      const move = moveAt(event);
      if (!move) return;
      event.preventDefault();
      game.act({ visitNode: Number(move.value) });
      openMoveTools();
    });
  }

  render(view: View): void {
    const outline = this.game.outline();
    const hadFocus = this.element.matches(":focus-within");
    const { firstMover } = view.position;
    const source = JSON.stringify([outline, firstMover], (key, value: unknown) =>
      key === "isShown" ? undefined : value,
    );
    if (source !== this.#builtFrom) this.#build(outline, firstMover === "x");
    this.#builtFrom = source;

    const shown = outline.find((item) => typeof item === "object" && item.node.isShown);
    const button = typeof shown === "object" ? this.#buttons.get(shown.node.id) : undefined;
    const before = this.#current;
    // The tree is one tab stop, and the arrow keys move along it.
    const current = (this.#current = button ?? this.#buttons.values().next().value);
    if (before) setAttributes(before, { tabindex: -1, "aria-current": false });
    if (!current) return;
    setAttributes(current, { tabindex: 0, "aria-current": current === button && "step" });
    if (hadFocus) current.focus({ preventScroll: true });
    // Measuring now would force a layout before the stone is painted.
    if (current !== before) requestAnimationFrame(() => this.reveal());
  }

  /** Scrolls to the move on show, unless it is in view: a move must not slide from under a finger. */
  reveal(): void {
    const current = this.#current;
    if (!current?.isConnected) return;
    const { scrollTop, clientHeight } = this.element;
    const { offsetTop, offsetHeight } = current;
    if (offsetTop < scrollTop || offsetTop + offsetHeight > scrollTop + clientHeight)
      this.element.scrollTop = offsetTop - (clientHeight - offsetHeight) / 2;
  }

  #build(outline: OutlineItem[], xMovesFirst: boolean): void {
    const main = html("div", { class: "line" });
    const lines = [main];
    this.#buttons = new Map();
    for (const item of outline) {
      const line = lines[lines.length - 1];
      if (item === "open") lines.push(line.appendChild(html("div", { class: "line variation" })));
      else if (item === "close") lines.pop();
      else if (item === "more") line.append(html("span", { class: "more" }, "…"));
      else {
        const { id, number, comment } = item.node;
        const isX = (number % 2 === 1) === xMovesFirst;
        this.#buttons.set(id, line.appendChild(moveButton(item.node, line === main, isX)));
        if (comment) line.append(html("span", { class: "comment" }, comment));
      }
    }
    this.element.replaceChildren(this.heading, main);
    this.element.tabIndex = this.#buttons.size > 0 ? -1 : 0;
    if (outline.length === 0) main.append(html("span", { class: "comment" }, say("hint")));
  }
}

/** The main line's moves stand out by their stones. */
function moveButton({ id, move, number, glyph }: Move, isMain: boolean, isX: boolean): HTMLElement {
  return html(
    "button",
    { type: "button", value: id, tabindex: -1, "data-glyph": glyph ?? false },
    isMain
      ? html("span", { class: isX ? "by-x" : "by-o" }, String(number))
      : html("small", {}, `${number}.`),
    ` ${moveText(move)}${glyph ?? ""}`,
  );
}
