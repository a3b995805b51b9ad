// Live boards with something beside them that shows what the program sees.

import { html, setAttributes, setText } from "../../../common/dom";
import type { OpponentName } from "../../../element/public";
import { board, followBoard, labelsOf, pointsOf, sideBySide } from "../boards";
import { miniature } from "../miniature";

const CELL_NUMBERS = labelsOf([..."012345678"]);

export function classesFigure(caption: string): HTMLElement {
  const element = board({ opponent: "human", labels: CELL_NUMBERS });
  const tags = html("ol", { class: "code tags", start: 0, "aria-label": "The cells' HTML" });
  followBoard(element, (letters) => {
    const tag = (letter: string): HTMLElement =>
      html(
        "li",
        {},
        '<button class="cell',
        letter !== "." && html("b", { class: letter }, ` ${letter}`),
        '">',
      );
    tags.replaceChildren(...[...letters].map(tag));
  });
  return sideBySide(caption, element, tags);
}

/** Shows what stands on each of `lines`. The board says which of them have won. */
export function linesFigure(caption: string, lines: number[][]): HTMLElement {
  const element = board({ opponent: "human", labels: CELL_NUMBERS });
  const list = html("ul", { class: "lines", "aria-label": "The eight lines" });
  followBoard(element, (letters) => {
    const won = element.outcome?.lines.map((points) => [...points].sort().join(" "));
    const hasWon = (line: number[]) => won?.includes(pointsOf(line).split(" ").sort().join(" "));
    const item = (line: number[]): HTMLElement => {
      const alone = [...letters].map((letter, index) => (line.includes(index) ? letter : "."));
      const marks = line.map((index) => letters[index].replace(".", "empty")).join(", ");
      return html(
        "li",
        { class: hasWon(line) && "won" },
        miniature(alone.join(""), line),
        html("code", {}, line.join(" ")),
        html("span", { class: "unseen" }, marks),
      );
    };
    list.replaceChildren(...lines.map(item));
  });
  return sideBySide(caption, element, list);
}

/** A built-in bot beside its rules, by their reason codes. The one that fired lights up. */
export function rulesFigure(
  caption: string,
  opponent: OpponentName,
  rules: Record<string, string>,
): HTMLElement {
  const element = board({ opponent });
  const codes = Object.keys(rules);
  const items = codes.map((code) => html("li", {}, rules[code]));
  const said = html("p", { class: "about", role: "status" });
  const light = (code = ""): void => {
    const fired = codes.indexOf(code);
    items.forEach((item, at) =>
      setAttributes(item, {
        "aria-current": at === fired && "true",
        class: at < fired && "passed",
      }),
    );
    setText(said, fired < 0 ? "" : `The bot used rule ${fired + 1}.`);
  };
  let code: string | undefined;
  element.addEventListener("inarow-move", ({ detail }) => (code = detail.reason?.code));
  element.addEventListener("inarow-change", () => {
    light(code);
    code = undefined;
  });
  const list = html("div", { class: "rule-list" }, html("ol", {}, ...items), said);
  return sideBySide(caption, element, list);
}

/** Bars to one scale. */
export function bars(rows: [string, number][]): HTMLElement {
  const longest = Math.max(...rows.map(([, count]) => count));
  const row = ([name, count]: [string, number]): HTMLElement => {
    const bar = html("dd", {}, count.toLocaleString("en"));
    bar.style.setProperty("--share", `${(100 * count) / longest}%`);
    return html("div", {}, html("dt", {}, name), bar);
  };
  return html("dl", { class: "bars" }, ...rows.map(row));
}
