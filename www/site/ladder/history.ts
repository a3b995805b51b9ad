// Results over time: a chart of the recent days or weeks, and the latest games.

import { html } from "../../common/dom";
import { OUTCOMES, type Result, type Score } from "../storage/results";
import { face } from "./faces";
import { rungName } from "./rungs";
import { dayText, say, scoreText } from "./wording";

/** How many bars a chart has, and how many days each covers. The last ends with today. */
export const SPANS = { days: { bars: 14, days: 1 }, weeks: { bars: 12, days: 7 } };
export type Span = keyof typeof SPANS;

const LATEST_GAMES = 5;

interface Bar {
  /** The midnight at which it begins. */
  from: number;
  score: Score;
}

const sum = (counts: number[]): number => counts.reduce((total, count) => total + count, 0);

/** By the calendar, since a day on which the clocks change is not 24 hours long. */
function midnight(daysAgo: number): number {
  const now = new Date();
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo).getTime();
}

function barsOf(results: Result[], span: Span): Bar[] {
  const { bars: length, days } = SPANS[span];
  const newestFirst = Array.from({ length }, (_, age): Bar => {
    return { from: midnight((age + 1) * days - 1), score: [0, 0, 0] };
  });
  for (const { time, outcome } of results) {
    const bar = newestFirst.find(({ from }) => from <= time);
    if (bar) bar.score[OUTCOMES.indexOf(outcome)]++;
  }
  return newestFirst.reverse();
}

/** The shorter span, unless it holds none of the results. */
export function fittingSpan(results: Result[]): Span {
  return barsOf(results, "days").some(({ score }) => sum(score) > 0) ? "days" : "weeks";
}

/** A bar's height is its number of games. The totals are its key, and cover the same time. */
export function chart(results: Result[], span: Span): HTMLElement[] {
  const bars = barsOf(results, span);
  const most = Math.max(...bars.map(({ score }) => sum(score)));
  const totals = OUTCOMES.map((outcome, at) =>
    html(
      "p",
      { class: `stat ${outcome}` },
      html("b", {}, String(sum(bars.map(({ score }) => score[at])))),
      " ",
      html("span", {}, say(`total.${outcome}`)),
    ),
  );
  return [
    html("div", { class: "stats" }, ...totals),
    most > 0
      ? html("div", { class: "plot" }, ...bars.map((bar) => column(bar, most)))
      : html("p", { class: "plot about" }, say("history.quiet")),
    html(
      "p",
      { class: "axis about" },
      html("span", {}, dayText(bars[0].from)),
      html("span", {}, say("history.today")),
    ),
  ];
}

function column({ from, score }: Bar, most: number): HTMLElement {
  if (sum(score) === 0) return html("div");
  const label = `${dayText(from)}: ${scoreText(score)}`;
  const parts = OUTCOMES.map((outcome, at) => {
    const part = html("i", { class: outcome, hidden: score[at] === 0 });
    part.style.setProperty("--share", String(score[at] / most));
    return part;
  });
  return html(
    "div",
    { role: "img", "aria-label": label, title: label },
    ...parts,
    html("small", {}, String(sum(score))),
  );
}

export function latestGames(results: Result[]): HTMLElement {
  const row = ({ opponent, outcome, time, isFair }: Result): HTMLElement =>
    html(
      "li",
      {},
      face(opponent),
      html(
        "span",
        {},
        html("strong", {}, rungName(opponent)),
        " ",
        html("span", { class: "about" }, dayText(time), !isFair && ` · ${say("latest.practice")}`),
      ),
      " ",
      html("b", { class: outcome }, say(`latest.${outcome}`)),
    );
  return html("ol", { class: "latest" }, ...results.slice(-LATEST_GAMES).reverse().map(row));
}
