// The Learn screen's first page.

import { html, icon } from "../../common/dom";
import { alphaBeta } from "./chapters/alpha-beta";
import { blocking } from "./chapters/blocking";
import { corners } from "./chapters/corners";
import { grid } from "./chapters/grid";
import { minimax } from "./chapters/minimax";
import { random } from "./chapters/random";
import { scoring } from "./chapters/scoring";
import { threats } from "./chapters/threats";
import { winning } from "./chapters/winning";
import { LESSONS } from "./lessons";
import { miniature } from "./miniature";
import type { Page } from "./page";
import type { Progress } from "./progress";
import { prose } from "./prose";

export const CHAPTERS = [
  grid,
  winning,
  random,
  blocking,
  corners,
  minimax,
  alphaBeta,
  scoring,
  threats,
];

export const addressOf = ({ id }: Page): string => `#learn/${id}`;

export function contents(progress: Progress): HTMLElement {
  const isDone = ({ id }: Page): boolean => progress.of(id).done;
  const next = CHAPTERS.find((chapter) => !isDone(chapter));
  const invitation = CHAPTERS.some(isDone) ? `Continue: ${next?.title}` : "Start the course";
  const cards = (pages: Page[]): HTMLElement =>
    html(
      "ol",
      { class: pages.length < 5 ? "cards few" : "cards" },
      ...pages.map((page, at) => card(page, at + 1, isDone(page))),
    );
  return html(
    "div",
    { class: "contents" },
    html("h1", {}, "Learn"),
    html(
      "section",
      {},
      prose(
        "## Build a game AI",
        "Nine short chapters, from an empty grid to a bot that cannot lose, and on to gomoku. You write a few lines of JavaScript in each, right here, and play against the result.",
      ),
      html(
        "div",
        { class: "ways-in" },
        next && html("a", { class: "onward", href: addressOf(next) }, invitation),
        html("a", { href: addressOf(LESSONS[0]) }, "No code: just play better"),
      ),
      cards(CHAPTERS),
    ),
    html(
      "section",
      {},
      prose("## Play better gomoku", "Four quick lessons with positions to solve. No code."),
      cards(LESSONS),
    ),
    html(
      "section",
      {},
      prose(
        "## Teach with it",
        "Every board here is one HTML tag, and works in any lesson or blog. [Put a board on your page](#embed) with the embed builder.",
        // The one-file build has no page beside it.
        ...(document.documentElement.hasAttribute("data-one-file")
          ? []
          : [
              "To use a grid of your own, read the source of [a whole game in one small page](lesson.html).",
            ]),
      ),
    ),
  );
}

function card(page: Page, number: number, isDone: boolean): HTMLElement {
  const tick = html(
    "span",
    { class: "tick", role: "img", "aria-label": "Done" },
    icon("M6 12.5l4 4 8-9"),
  );
  const words = html(
    "span",
    {},
    html("strong", {}, `${number}. ${page.title}`),
    " ",
    html("span", { class: "about" }, page.summary),
  );
  return html(
    "li",
    {},
    html("a", { href: addressOf(page) }, miniature(page.emblem), words, isDone && tick),
  );
}
