// Boards on which a learner tries the code that is in the editor.

import { html, setText, type Attributes } from "../../../common/dom";
import { Segments, button } from "../../shell/controls";
import { board, followBoard, lettersOf, listOf } from "../boards";
import type { Kit } from "../page";
import { askBot, shown } from "./bots";

const troubleOf = (thrown: unknown): string => (thrown as Error).message;

export function playYourBot(kit: Kit, attributes: Attributes = {}): HTMLElement {
  const element = board(attributes);
  // The board speaks the trouble itself. This shows it with more room than its status line has.
  const trouble = html("p", { class: "refusal" });
  const showTrouble = (text: string): void => {
    setText(trouble, text);
    element.classList.toggle("troubled", text !== "");
  };
  element.addEventListener("inarow-change", () => showTrouble(""));
  element.opponent = async (cells, mark) => {
    try {
      return (await askBot(kit.program("mine"), lettersOf(cells), mark)).moves[0];
    } catch (thrown) {
      showTrouble(troubleOf(thrown));
      throw thrown;
    }
  };
  const starter: Segments<"x" | "o"> = new Segments(
    "Who starts",
    [
      ["x", "I start"],
      ["o", "Bot starts"],
    ],
    (side) => starter.show((element.side = side)),
  );
  return html(
    "div",
    { "data-game": attributes.game },
    html("h3", {}, "Play your bot"),
    element,
    trouble,
    starter.show("x").element,
  );
}

/** Shows what the learner's `winner` says after every move. */
export function watchWinner(kit: Kit): HTMLElement {
  const element = board({ opponent: "human" });
  const reading = html("p", { class: "reading", role: "status" }, "Make a move.");
  followBoard(element, (letters) => {
    if (!/[xo]/.test(letters)) return setText(reading, "Make a move.");
    void kit
      .program("mine")
      .call("winner", listOf(letters))
      .then((value) => `winner(board) → ${shown(value)}`, troubleOf)
      .then((text) => setText(reading, text));
  });
  return html("div", {}, html("h3", {}, "Try your code"), element, reading);
}

/** Nine bare buttons, which do only what the learner's `onClick` makes them do. */
export function ownGrid(kit: Kit): HTMLElement {
  const reading = html("p", { class: "reading", role: "status" });
  const show = (letters: string): void =>
    cells.forEach((cell, index) => {
      const classes = { x: "cell x", o: "cell o", "?": "cell x o" }[letters[index]] ?? "cell";
      cell.className = classes;
      cell.setAttribute("aria-label", `Cell ${index}, ${classes.slice(5) || "empty"}`);
    });
  let clicks = Promise.resolve();
  const click = async (index: number): Promise<void> => {
    try {
      const calls = [[{ cells: lettersOf(cells) }, index]];
      show((await kit.program("mine").run({ name: "onClick", calls })).returned[0].cells);
      setText(reading, `cells[${index}] has class="${cells[index].className}"`);
    } catch (thrown) {
      setText(reading, troubleOf(thrown));
    }
  };
  const cells = Array.from({ length: 9 }, (_, index) =>
    button("", () => (clicks = clicks.then(() => click(index)))),
  );
  const clear = (): void => {
    show(".........");
    setText(reading, "Click a cell.");
  };
  const restart = (): void => {
    kit.forget();
    clear();
  };
  clear();
  return html(
    "div",
    {},
    html("h3", {}, "Try your code"),
    html("div", { class: "own-grid", role: "group", "aria-label": "Your grid" }, ...cells),
    reading,
    button("Clear the grid", restart),
  );
}
