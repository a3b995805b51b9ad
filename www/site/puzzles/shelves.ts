// The whole collection and the progress through it: a shelf for each game, which shows a page at a time.

import { ButtonRow } from "../../common/button-row";
import { html, icon, setAttributes, setText } from "../../common/dom";
import { ICONS, offer, select } from "../shell/controls";
import { LADDERS, type Ladder } from "../storage/results";
import { PUZZLES, THEMES, puzzlesOf, type Puzzle } from "./collection";
import { PUZZLE_ICONS } from "./pictures";
import type { Progress, Results } from "./progress";
import { ladderName, say } from "./wording";

const PAGE_SIZE = 60;
/** The longest win in each grade. */
const GRADES = [1, 3, 5, 7, Infinity];

interface Filter {
  label: string;
  accepts(puzzle: Puzzle): boolean;
}

function filters(): Filter[] {
  const gradeOf = ({ moves }: Puzzle): number => GRADES.findIndex((most) => moves <= most) + 1;
  return [
    { label: say("puzzles.all"), accepts: () => true },
    ...([1, 2, 3, 4, 5] as const).map((grade) => ({
      label: say(`puzzles.grade.${grade}`),
      accepts: (puzzle: Puzzle) => gradeOf(puzzle) === grade,
    })),
    ...THEMES.map((theme) => ({
      label: say(`theme.${theme}`),
      accepts: ({ themes }: Puzzle) => themes.includes(theme),
    })),
  ];
}

const countSolved = (puzzles: Puzzle[], results: Results): number =>
  puzzles.filter(({ id }) => results[id]).length;

class Shelf {
  readonly element: HTMLElement;
  readonly #puzzles: Puzzle[];
  readonly #count = html("span", { class: "count" });
  readonly #bar = html("progress", { "aria-hidden": "true" });
  readonly #tiles = html("div", { class: "tiles" });
  readonly #place = html("span", { class: "count", role: "status" });
  readonly #turners = new ButtonRow();
  #shown: Puzzle[];
  #page = 0;

  constructor(
    game: Ladder,
    private readonly progress: Progress,
  ) {
    this.#shown = this.#puzzles = puzzlesOf(game);
    const useful = filters().filter((filter) => this.#puzzles.some((it) => filter.accepts(it)));
    const choices = useful.map(({ label }, at) => ({ label, value: String(at) }));
    const chooser = select(choices, "0", (at) => {
      this.#shown = this.#puzzles.filter((it) => useful[Number(at)].accepts(it));
      this.#turnTo(0);
    });
    chooser.setAttribute("aria-label", say("puzzles.filter"));
    const name = html("strong", {}, ladderName(game));
    this.element = html(
      "details",
      {},
      html("summary", {}, name, this.#count, icon(PUZZLE_ICONS.onwards), this.#bar),
      html("div", { class: "pager" }, chooser, this.#place, this.#turners.element),
      this.#tiles,
    );
  }

  render(): void {
    const { results, missed } = this.progress;
    const [solved, total] = [countSolved(this.#puzzles, results), this.#puzzles.length];
    setText(this.#count, `${solved} / ${total}`);
    setAttributes(this.#bar, { value: solved, max: total });

    const page = this.#page;
    const pages = Math.ceil(this.#shown.length / PAGE_SIZE);
    setText(this.#place, `${page + 1} / ${pages}`);
    const turner = (name: "previous" | "next", path: string, to: number) => ({
      ...offer(name, say(`puzzles.page.${name}`), () => this.#turnTo(to)),
      icon: path,
      isEnabled: to >= 0 && to < pages,
    });
    this.#turners.show([
      turner("previous", ICONS.back, page - 1),
      turner("next", PUZZLE_ICONS.onwards, page + 1),
    ]);

    const tile = ({ id, number }: Puzzle): HTMLElement => {
      const standing = results[id] ?? (missed.includes(id) ? "missed" : undefined);
      const label = say(`puzzles.${standing ?? "number"}`, { number });
      const attributes = {
        href: `#puzzles/${id}`,
        class: standing,
        "aria-label": label,
        title: label,
      };
      return html("a", attributes, String(number));
    };
    const first = page * PAGE_SIZE;
    this.#tiles.replaceChildren(...this.#shown.slice(first, first + PAGE_SIZE).map(tile));
  }

  #turnTo(page: number): void {
    this.#page = page;
    this.render();
  }
}

export class Shelves {
  readonly element: HTMLElement;
  readonly #total = html("p", { class: "about" });
  readonly #shelves: Shelf[];

  constructor(private readonly progress: Progress) {
    this.#shelves = LADDERS.map((game) => new Shelf(game, progress));
    this.element = html(
      "section",
      {},
      html("div", { class: "heading" }, html("h2", {}, say("puzzles.all")), this.#total),
      html("div", { class: "card shelves" }, ...this.#shelves.map(({ element }) => element)),
    );
  }

  render(): void {
    const solved = countSolved(PUZZLES, this.progress.results);
    setText(this.#total, say("puzzles.progress", { solved, total: PUZZLES.length }));
    for (const shelf of this.#shelves) shelf.render();
  }
}
