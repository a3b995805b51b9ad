// Draws a view: the grid, its cells, coordinates, and layers of drawings.

import type { Appearance } from "../../common/appearance";
import { columnLetter, indexOf, placeOf } from "../../common/points";
import type { View } from "../../common/types";
import { html, setAttributes, svg } from "../../common/dom";
import type { Mark } from "../public";
import { say, sideName } from "../wording";
import { Cells, type CellState } from "./cells";
import { describe } from "./describe";
import { drawShapes, type Drawing } from "../../common/drawing";
import { dividingLines, intersectionLines, starPoints, wholeBoard } from "../../common/geometry";

/** The margin that holds the coordinates, in cell widths. */
const GUTTER = 0.66;
/** A longer label is cut short on the board, and read out whole. An author has seen the board, and gets more room. */
const LABEL_LETTERS = { record: 8, author: 20 };

export class Board {
  readonly frame = html("div", { class: "frame", part: "board" });
  cells: Cells | null = null;
  /** The cell that a finger has chosen and not yet confirmed. */
  aim: number | null = null;
  readonly #crosshair = svg("path", { class: "crosshair" });
  readonly #over = svg("svg", { class: "over", "aria-hidden": "true" });
  readonly #margins = [html("div", { class: "rows" }), html("div", { class: "columns" })];
  readonly #layers = new Map<string, { drawing: Drawing; shapes?: SVGElement }>();
  #builtFor = "";

  /** Puts a drawing on a named layer, or clears it. It shows at the next `render`. */
  draw(layer: string, drawing: Drawing | null): void {
    const old = this.#layers.get(layer);
    // A map is written as `{}`, so labels and ghosts, which are drawn in the cells, do not count.
    const shapesOf = JSON.stringify;
    const shapes =
      shapesOf(old?.drawing) === shapesOf(drawing) ? old?.shapes : old?.shapes?.remove();
    if (drawing) this.#layers.set(layer, { drawing, shapes: shapes ?? undefined });
    else this.#layers.delete(layer);
  }

  /** `isOpen` says whether a click would place a stone. */
  render(view: View, look: Appearance, isOpen: boolean): void {
    const cells = this.#cellsFor(view, look);
    if (!isOpen) this.aim = null;
    const hasStones = view.game === "gomoku";
    const states = this.#cellStates(view, look, isOpen);
    const flags = {
      worded: [...states.values()].some(({ text }) => text.length > 2),
      cropped: look.crop !== null,
      stones: hasStones,
      marks: !hasStones,
      open: isOpen,
      won: !look.isStill && Boolean(view.outcome?.lines.length),
      "won-x": view.outcome?.winner === "x",
      coordinates: look.coordinates,
      "marks-forbidden": look.marksForbidden,
      [`turn-${view.turn}`]: true,
    };
    this.frame.className = ["frame", ...Object.keys(flags).filter((flag) => flags[flag])].join(" ");
    this.frame.style.setProperty(
      "--gutter",
      String(look.coordinates ? GUTTER * (hasStones ? 1 : cells.area.width / 9) : 0),
    );

    const { width, height, run } = view;
    setAttributes(cells.grid, {
      "aria-label": say(view, "board.name", { width, height, run }),
      "aria-readonly": String(Boolean(view.outcome)),
    });
    setAttributes(this.frame, {
      role: look.isStill && "img",
      "aria-label": look.isStill && describe(view, look.annotations),
    });
    cells.draw(states);
    this.#drawAim(view);
    for (const layer of this.#layers.values()) {
      layer.shapes ??= this.#over.appendChild(
        drawShapes(layer.drawing, view, hasStones || layer.drawing.tone === "note" ? 0 : 0.32),
      );
    }
  }

  focus(): void {
    this.cells?.all[this.cells.tabStop].focus({ preventScroll: true });
  }

  /** The cells are kept for as long as the board keeps its shape. */
  #cellsFor(view: View, { crop, isStill }: Appearance): Cells {
    // A loaded game may be smaller than the one that the crop was made for.
    const fits =
      crop && crop.left + crop.width <= view.width && crop.top + crop.height <= view.height;
    const area = fits ? crop : wholeBoard(view);
    const shape = JSON.stringify([
      view.game,
      view.width,
      view.height,
      area,
      isStill,
      say(view, "cell.empty"),
    ]);
    if (this.cells && shape === this.#builtFor) return this.cells;
    this.#builtFor = shape;
    this.aim = null;
    const hadFocus = this.frame.matches(":focus-within");
    const cells = (this.cells = new Cells(
      { width: view.width, height: view.height },
      area,
      say(view, "cell.empty"),
    ));
    if (isStill) cells.makeStill();

    const viewBox = `${area.left} ${area.top} ${area.width} ${area.height}`;
    this.#over.setAttribute("viewBox", viewBox);
    this.#over.replaceChildren();
    for (const layer of this.#layers.values()) layer.shapes = undefined;
    const under = svg(
      "svg",
      { class: "under", viewBox, "aria-hidden": "true" },
      ...gridShapes(view),
      this.#crosshair,
    );

    const labels = (length: number, text: (offset: number) => string): HTMLElement[] =>
      Array.from({ length }, (_, offset) => html("span", { "data-text": text(offset) }));
    this.#margins[0].replaceChildren(
      ...labels(area.height, (row) => String(view.height - area.top - row)),
    );
    this.#margins[1].replaceChildren(
      ...labels(area.width, (column) => columnLetter(area.left + column)),
    );
    for (const margin of this.#margins)
      setAttributes(margin, { "aria-hidden": "true", part: "coordinates" });

    this.frame.style.setProperty("--columns", String(area.width));
    this.frame.style.setProperty("--rows", String(area.height));
    this.frame.replaceChildren(
      html("div", { class: "field" }, under, cells.grid, this.#over, ...this.#margins),
    );
    if (hadFocus) this.focus();
    return cells;
  }

  #cellStates(view: View, look: Appearance, isOpen: boolean): Map<number, CellState> {
    const states = new Map<number, CellState>();
    const stateOf = (index: number | null): CellState => {
      const state = states.get(index ?? -1) ?? {
        classes: [],
        text: "",
        spoken: [say(view, "cell.empty")],
      };
      if (index !== null) states.set(index, state);
      return state;
    };
    const at = (point: string): CellState => stateOf(indexOf(point, view));

    for (let index = 0; index < view.cells.length; index++) {
      const mark = view.cells[index] as Mark | ".";
      if (mark !== ".")
        states.set(index, { classes: [mark], text: "", spoken: [sideName(view, mark)] });
    }
    for (const point of view.forbidden)
      Object.assign(at(point), { classes: ["forbidden"], spoken: [say(view, "cell.forbidden")] });
    for (const point of isOpen ? view.barred : []) at(point).classes.push("barred");
    [...new Set(view.outcome?.lines.flat())].forEach((point, order) => {
      at(point).classes.push("winning");
      at(point).order = order;
    });
    const history = view.line.slice(0, view.ply);
    if (look.numbers) history.forEach(({ move }, ply) => (at(move).text = String(ply + 1)));
    if (history.length > 0 && !look.isStill) {
      const last = at(history[history.length - 1].move);
      last.classes.push("last");
      last.spoken.push(say(view, "cell.last"));
    }
    if (this.aim !== null) stateOf(this.aim).classes.push("aimed");
    for (const { move, label } of look.isStill ? [] : view.continuations) {
      at(move).classes.push("continuation");
      at(move).spoken.push(say(view, "cell.continuation"));
      at(move).text = label;
    }
    for (const { drawing } of this.#layers.values())
      drawing.ghosts?.forEach((mark, point) => at(point).classes.push(`ghost-${mark}`));
    for (const [point, text] of this.#labels()) at(point).text = text;
    for (const [point] of view.notes.marks) at(point).classes.push("marked");
    for (const { to, isArrow } of view.notes.lines) if (isArrow) at(to).classes.push("marked");
    for (const state of states.values()) {
      const letters = [...state.text];
      if (state.text) state.spoken.push(state.text);
      const isRecorded = view.notes.labels.some(([, it]) => it === state.text);
      const most = LABEL_LETTERS[isRecorded ? "record" : "author"];
      if (letters.length > most) state.text = `${letters.slice(0, most - 1).join("")}…`;
    }
    return states;
  }

  #labels(): [string, string][] {
    return [...this.#layers.values()].flatMap(({ drawing }) => [...(drawing.labels ?? [])]);
  }

  #drawAim(view: View): void {
    const [column, row] = placeOf(this.aim ?? 0, view);
    const path = `M0 ${row + 0.5}H${view.width}M${column + 0.5} 0V${view.height}`;
    setAttributes(this.#crosshair, { d: this.aim !== null && path });
  }
}

function gridShapes(view: View): SVGElement[] {
  if (view.game !== "gomoku") return [svg("path", { class: "lines", d: dividingLines(view) })];
  return [
    svg("path", { class: "lines", d: intersectionLines(view) }),
    svg("path", { class: "lines edge", d: `M.5 .5H${view.width - 0.5}V${view.height - 0.5}H.5z` }),
    ...starPoints(view).map(([cx, cy]) => svg("circle", { class: "star", cx, cy, r: 0.11 })),
  ];
}
