import { html, setText, type Attributes } from "../../../common/dom";
import { board, sideBySide } from "../boards";

/** What is said after a move, and the lines that are drawn for it. */
export type Remark = [text: string, lines?: string];

/** A game to step through. There is a remark for the start, and one for each move. */
export function commentary(attributes: Attributes, remarks: Remark[]): HTMLElement {
  const element = board({ mode: "replay", controls: "first previous next", ...attributes });
  const said = html("p", { class: "story", role: "status" });
  let shown = -1;
  element.addEventListener("inarow-change", () => {
    if (shown === element.history.length) return;
    shown = element.history.length;
    const [text, lines = null] = remarks[shown] ?? [""];
    setText(said, text);
    element.lines = lines;
  });
  // A replay opens at its last move, which would give the story away.
  void element.ready.then(async () => {
    for (let left = element.history.length; left > 0; left--) await element.undo();
  });
  return sideBySide(null, element, said);
}
