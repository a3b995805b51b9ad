// The grid of cell elements. They are the accessible controls too: there is no second board.

import { nameOf, placeOf } from "../../common/points";
import type { Size } from "../../common/types";
import { html, setAttributes } from "../../common/dom";
import { areaHas, type Area } from "../../common/geometry";

/** How one cell looks and reads. */
export interface CellState {
  classes: string[];
  text: string;
  /** What a screen reader hears after the cell's name. */
  spoken: string[];
  /** Its place in a winning row, which lights up in order. */
  order?: number;
}

/** Cloning a finished grid is several times faster than building one, which a page of many boards needs. */
const emptyGrids = new Map<string, HTMLElement>();

function emptyGrid(size: Size, empty: string): HTMLElement {
  const key = `${size.width} ${size.height} ${empty}`;
  let grid = emptyGrids.get(key);
  if (!grid) {
    const blank = html("div", { class: "cell", part: "cell", role: "gridcell", tabindex: -1 });
    const cell = (index: number): HTMLElement => {
      const element = blank.cloneNode() as HTMLElement;
      element.setAttribute("aria-label", `${nameOf(index, size)}, ${empty}`);
      return element;
    };
    const row = (_: unknown, number: number): HTMLElement =>
      html(
        "div",
        { role: "row" },
        ...Array.from({ length: size.width }, (_, column) => cell(number * size.width + column)),
      );
    grid = html(
      "div",
      { class: "grid", role: "grid" },
      ...Array.from({ length: size.height }, row),
    );
    emptyGrids.set(key, grid);
  }
  return grid.cloneNode(true) as HTMLElement;
}

export class Cells {
  readonly grid: HTMLElement;
  readonly all: HTMLElement[];
  /** The one cell that the Tab key reaches. */
  #tabStop: number;
  /** What is drawn in each cell that is not plainly empty. */
  #drawn = new Map<number, string>();

  constructor(
    readonly size: Size,
    readonly area: Area,
    /** The word for an empty cell. */
    private readonly empty: string,
  ) {
    this.grid = emptyGrid(size, empty);
    this.all = [...this.grid.querySelectorAll<HTMLElement>(".cell")];
    if (area.width * area.height < this.all.length) this.#crop();
    this.#tabStop = (area.top + (area.height >> 1)) * size.width + area.left + (area.width >> 1);
    this.all[this.#tabStop].tabIndex = 0;
  }

  get tabStop(): number {
    return this.#tabStop;
  }

  set tabStop(index: number) {
    this.all[this.#tabStop].tabIndex = -1;
    this.all[index].tabIndex = 0;
    this.#tabStop = index;
  }

  /** A diagram is a picture: its cells take no focus. */
  makeStill(): void {
    for (const cell of this.all) cell.removeAttribute("tabindex");
    this.grid.setAttribute("aria-hidden", "true");
  }

  /** Draws the cells in `states`, and empties the rest. Only cells that changed are touched. */
  draw(states: Map<number, CellState>): void {
    const drawn = new Map([...states].map(([index, state]) => [index, JSON.stringify(state)]));
    for (const index of new Set([...this.#drawn.keys(), ...drawn.keys()])) {
      if (drawn.get(index) === this.#drawn.get(index)) continue;
      const { classes, text, spoken, order } = states.get(index) ?? {
        classes: [],
        text: "",
        spoken: [this.empty],
      };
      const names = ["cell", ...classes].join(" ");
      setAttributes(this.all[index], {
        class: names,
        part: names,
        "aria-label": [nameOf(index, this.size), ...spoken].join(", "),
      });
      if (order !== undefined) this.all[index].style.setProperty("--order", String(order));
      this.all[index].replaceChildren(
        ...(text ? [html("span", { class: text.length > 2 && "long" }, text)] : []),
      );
    }
    this.#drawn = drawn;
  }

  #crop(): void {
    this.all.forEach(
      (cell, index) => (cell.hidden = !areaHas(this.area, placeOf(index, this.size))),
    );
    for (const row of this.grid.children)
      row.toggleAttribute("hidden", !row.querySelector(".cell:not([hidden])"));
  }
}
