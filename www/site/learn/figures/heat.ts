// Boards whose cells glow by a number that real code has given.

import { html, setText } from "../../../common/dom";
import type { InARowElement } from "../../../element/public";
import { button } from "../../shell/controls";
import {
  GOMOKU,
  board,
  diagram,
  followBoard,
  indexesOf,
  labelsOf,
  lettersOf,
  listOf,
  pointsOf,
  sideBySide,
} from "../boards";
import type { Kit, Whose } from "../page";
import { askBot } from "../workshop/bots";
import { whoseCode } from "./whose-code";

const SHORTLIST = 3;

/** `heats` run from 0 to 1. */
function glow(element: InARowElement, heats: number[]): void {
  element.cells.forEach((cell, index) => {
    const heat = heats[index] ?? 0;
    const colour = `color-mix(in srgb, var(--heat) ${Math.round(30 + 70 * heat)}%, transparent)`;
    const edge = Math.round(35 + 65 * heat);
    cell.style.background =
      heat > 0 ? `radial-gradient(closest-side, ${colour} ${edge / 4}%, transparent ${edge}%)` : "";
  });
}

/** How often each cell was chosen. */
export function tallyLabels(moves: number[]): string {
  const counts = Array.from({ length: 9 }, (_, cell) => moves.filter((it) => it === cell).length);
  return labelsOf(counts.map((count) => (count > 0 ? String(count) : "")));
}

export function diceFigure(kit: Kit, caption: string): HTMLElement {
  const letters = "x...o...x";
  const element = diagram(letters);
  const said = html("p", { class: "about", role: "status" }, "Not asked yet.");
  let moves: number[] = [];
  const ask = async (times: number): Promise<void> => {
    try {
      const asked = await askBot(kit.program("finished"), letters, "o", times);
      moves = moves.concat(asked.moves);
    } catch (thrown) {
      return setText(said, (thrown as Error).message);
    }
    element.labels = tallyLabels(moves);

    const asked = moves.length === 1 ? "once" : `${moves.length.toLocaleString("en")} times`;
    setText(said, `Asked ${asked}. The last answer was cell ${moves.at(-1)}.`);
  };
  const controls = html(
    "div",
    { class: "stack" },
    button("Ask it once", () => ask(1), { class: "primary" }),
    button("Ask it 600 times", () => ask(600)),
    said,
  );
  return sideBySide(caption, element, controls);
}

/** A gomoku board for two, lit by `score` for the side to move. */
export function scoresFigure(kit: Kit, caption: string, moves: string): HTMLElement {
  const element = board({ ...GOMOKU, opponent: "human", coordinates: true, moves });
  const list = html("ol", { class: "shortlist", "aria-label": "The best points" });
  let [whose, asks] = ["finished" as Whose, 0];
  const refresh = async (): Promise<void> => {
    const [ask, letters] = [++asks, lettersOf(element.cells)];
    const free = element.outcome ? [] : indexesOf(letters, ".");
    const calls = free.map((index) => [listOf(letters), index, element.turn]);
    const { returned } = await kit.program(whose).run({ name: "score", calls });
    if (ask !== asks) return;
    const scores = new Map(free.map((index, at) => [index, Number(returned[at].value) || 0]));
    const ranked = [...scores].sort((a, b) => b[1] - a[1]);
    const [top, middle] = [ranked[0]?.[1] ?? 0, ranked[ranked.length >> 1]?.[1] ?? 0];
    // Scores span many powers of ten, and only those above the usual are of interest.
    const heat = (score = 0): number =>
      score > middle ? (Math.log1p(score - middle) / Math.log1p(top - middle)) ** 3 : 0;
    glow(
      element,
      [...letters].map((_, index) => heat(scores.get(index))),
    );
    const best = ranked.slice(0, SHORTLIST);
    element.marks = pointsOf(
      best.slice(0, 1).flatMap(([index]) => index),
      letters,
    );
    const item = ([index, score]: [number, number]): HTMLElement =>
      html(
        "li",
        {},
        html("b", {}, pointsOf([index], letters)),
        ` ${Math.round(score).toLocaleString("en")}`,
      );
    list.replaceChildren(...best.map(item));
  };
  const update = (): void =>
    void refresh().catch((thrown: Error) => {
      glow(element, []);
      list.replaceChildren(html("li", {}, thrown.message));
    });
  followBoard(element, update);
  const choice = whoseCode((chosen) => {
    whose = chosen;
    update();
  });
  const side = html(
    "div",
    { class: "stack" },
    html("p", { class: "about" }, "Best points, and their scores"),
    list,
    choice,
  );
  return sideBySide(caption, element, side);
}
