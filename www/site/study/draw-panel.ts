// The Draw tab: while it is open, a tap on the board writes on it.

import { html, icon, setAttributes } from "../../common/dom";
import { nameOf } from "../../common/points";
import type { Edit } from "../../common/types";
import type { Handle } from "../../element/handle";
import type { InARowElement } from "../../element/public";
import { handleOf } from "../context";
import { ICONS, button } from "../shell/controls";
import { STUDY_ICONS } from "./icons";
import { drawingEdit, hasDrawing, isStroke, type Pen } from "./pens";
import { say } from "./wording";

/** More would not be legible on a point. */
const LONGEST_LABEL = 4;

export class DrawPanel {
  readonly element: HTMLElement;
  readonly placesNothing = true;
  readonly #handle: Handle;
  readonly #text = html("input", {
    type: "text",
    maxlength: LONGEST_LABEL,
    placeholder: say("draw.text.sample"),
    autocapitalize: "off",
    autocomplete: "off",
    "aria-label": say("draw.text"),
    title: say("draw.text"),
  });
  readonly #pens = new Map<Pen, HTMLElement>();
  readonly #clear: HTMLElement;
  #pen: Pen = "letter";
  #isOn = false;
  /** Where the line being drawn begins. */
  #from: string | null = null;

  /** `onPrompt` is called when `prompt` may have changed. */
  constructor(
    private readonly board: InARowElement,
    private readonly onPrompt: () => void,
  ) {
    this.#handle = handleOf(board);
    const tool = (face: Node | string, label: string, run: () => void): HTMLElement =>
      button(face, run, {
        "aria-label": typeof face === "string" ? `${face} ${label}` : label,
        title: label,
      });
    const pen = (name: Exclude<Pen, "text">, face: Node | string): HTMLElement => {
      const element = tool(face, say(`draw.${name}`), () => this.#take(name));
      this.#pens.set(name, element);
      return element;
    };
    const pictured = ["ring", "square", "triangle", "cross", "line", "arrow", "erase"] as const;
    this.#clear = tool(icon(ICONS.bin), say("draw.clear"), () => {
      if (hasDrawing(this.#handle.game.view.notes)) this.#edit("clearDrawing");
    });
    this.element = html(
      "div",
      { class: "pens" },
      pen("letter", "A"),
      pen("number", "1"),
      this.#text,
      ...pictured.map((name) => pen(name, icon(STUDY_ICONS[name]))),
      this.#clear,
    );
    // Tabbing past the field must not change the pen.
    for (const event of ["click", "input"])
      this.#text.addEventListener(event, () => this.#take("text"));
    this.#text.addEventListener("keydown", ({ key }) => key === "Enter" && this.#take("text"));
    this.#handle.game.listen(() => this.#begin(null));
    board.addEventListener("keydown", ({ key }) => key === "Escape" && this.#begin(null));
    board.addEventListener("pointerdown", (event) => this.#followDrag(event));
  }

  /** What a tap on the board would do, or "" while the tab is closed. */
  get prompt(): string {
    const pen = this.#pen;
    if (!this.#isOn) return "";
    if (this.#from) return say("draw.hint.end");
    if (pen === "text" && !this.#text.value.trim()) return say("draw.hint.text");
    const hint = isStroke(pen) ? "start" : pen === "erase" ? "erase" : "point";
    return say(`draw.hint.${hint}`, { pen: say(`draw.${pen}`) });
  }

  turn(isOn: boolean): void {
    this.#isOn = isOn;
    this.#handle.giveCellsTo(isOn ? this : null);
    this.#take(this.#pen);
  }

  render(): void {
    const isBlank = !hasDrawing(this.#handle.game.view.notes);
    setAttributes(this.#clear, { "aria-disabled": isBlank && "true" });
  }

  pick(index: number): void {
    const { view } = this.#handle.game;
    const [point, from, text] = [nameOf(index, view), this.#from, this.#text.value.trim()];
    if (isStroke(this.#pen) && (!from || from === point)) return this.#begin(from ? null : point);
    if (this.#pen === "text" && !text) return this.#text.focus();
    const edit = drawingEdit(this.#pen, view, { point, from: from ?? point, text });
    if (edit) this.#edit(edit);
  }

  /** A drawing is undone by the same tap, so a finger need not aim first. */
  aim(index: number): void {
    this.pick(index);
  }

  #edit(edit: Edit): void {
    this.#handle.game.act({ edit });
  }

  #take(pen: Pen): void {
    this.#pen = pen;
    for (const [name, element] of this.#pens)
      element.setAttribute("aria-pressed", String(name === pen));
    this.#text.classList.toggle("chosen", pen === "text");
    this.board.classList.toggle("takes-drags", this.#isOn && isStroke(pen));
    this.#begin(null);
    this.onPrompt();
  }

  #begin(from: string | null): void {
    if (from === this.#from) return;
    this.#from = from;
    this.#handle.annotate({ pen: { tone: "accent", rings: from ? [from] : [] } });
    this.onPrompt();
  }

  /** A line can be dragged, as well as tapped at each end. */
  #followDrag(down: PointerEvent): void {
    const { cells, shadowRoot } = this.board;
    const start = cells.indexOf(down.composedPath()[0] as HTMLElement);
    if (!this.#isOn || !isStroke(this.#pen) || start < 0 || down.button !== 0) return;
    const { view } = this.#handle.game;
    const [from, { width }] = [nameOf(start, view), cells[start].getBoundingClientRect()];
    const endOf = ({ clientX, clientY }: PointerEvent): string | null => {
      // A finger that rolls over the edge of its point is still a tap.
      if (Math.hypot(clientX - down.clientX, clientY - down.clientY) < width * 0.75) return null;
      const end = cells.indexOf(shadowRoot?.elementFromPoint(clientX, clientY) as HTMLElement);
      return end < 0 || end === start ? null : nameOf(end, view);
    };
    const preview = (to: string | null): void =>
      this.#handle.annotate({ drag: { tone: "accent", lines: to ? [[from, to]] : [] } });
    const dragging = new AbortController();
    const finish = (to: string | null): void => {
      dragging.abort();
      preview(null);
      const edit = to && drawingEdit(this.#pen, view, { point: to, from, text: "" });
      if (edit) this.#edit(edit);
    };
    const { signal } = dragging;
    window.addEventListener("pointermove", (event) => preview(endOf(event)), { signal });
    window.addEventListener("pointerup", (event) => finish(endOf(event)), { signal });
    window.addEventListener("pointercancel", () => finish(null), { signal });
  }
}
