// Constructed style sheets: shared by every board, and allowed under a strict security policy.

import board from "./board/board.css";
import pieces from "./board/pieces.css";
import panel from "./panel/panel.css";
import theme from "./theme.css";

let sheets: CSSStyleSheet[] | undefined;

function sheetOf(text: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  return sheet;
}

/** A large board gets a wider default. */
export function applyStyles(root: ShadowRoot, isLarge: boolean): void {
  sheets ??= [sheetOf(theme + board + pieces + panel), sheetOf(":host{width:480px}")];
  const wanted = sheets.slice(0, isLarge ? 2 : 1);
  if (root.adoptedStyleSheets.length !== wanted.length) root.adoptedStyleSheets = wanted;
}
