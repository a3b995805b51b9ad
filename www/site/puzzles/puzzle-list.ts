// Every puzzle by grade, with what has been solved.

import { html } from "../../common/dom";
import type { Site } from "../context";
import { say } from "./wording";
import { button } from "../shell/controls";
import {
  GRADES,
  PUZZLES,
  nextUnsolved,
  readResults,
  type Puzzle,
  type Results,
} from "./collection";

/** `last` is the puzzle that was open before, if one was. */
export function puzzleList({ store, router }: Site, last: Puzzle | undefined): HTMLElement {
  const results = readResults(store);
  const latest = last ?? PUZZLES.find(({ id }) => id === Object.keys(results).at(-1));
  const next = nextUnsolved(results, (latest?.number ?? 1) - 1);
  const label = say(latest ? "puzzles.continue" : "puzzles.start");
  const grades = GRADES.map((grade) => {
    const puzzles = PUZZLES.filter((puzzle) => puzzle.grade === grade);
    const solved = puzzles.filter(({ id }) => results[id]).length;
    const summary = html(
      "summary",
      {},
      html("strong", {}, say(`puzzles.grade.${grade}`)),
      html("span", { class: "about" }, say("puzzles.progress", { solved, total: puzzles.length })),
      html("progress", { value: solved, max: puzzles.length, "aria-hidden": "true" }),
    );
    const tiles = html("div", { class: "tiles" }, ...puzzles.map((it) => tile(it, results)));
    return html("details", { open: grade === last?.grade }, summary, tiles);
  });
  return html(
    "div",
    { class: "puzzle-list" },
    html("h1", {}, say("puzzles.title")),
    html("p", { class: "about" }, say("puzzles.about")),
    next && button(label, () => router.go(`puzzles/${next.id}`), { class: "primary" }),
    ...grades,
  );
}

function tile({ id, number }: Puzzle, results: Results): HTMLElement {
  const label = say(`puzzles.${results[id] ?? "number"}`, { number });
  return html(
    "a",
    { href: `#puzzles/${id}`, class: results[id], "aria-label": label },
    `${number}`,
  );
}
