// Constructed style sheets: shared by every board, and allowed under a strict security policy.

import board from "./board/board.css";
import pieces from "./board/pieces.css";
import win from "./board/win.css";
import panel from "./panel/panel.css";
import theme from "./theme.css";

const STYLES = theme + board + pieces + win + panel;

/** A sheet serves only the window that made it, and a board may be moved into a frame. */
const sheetsByDocument = new WeakMap<Document, Map<string, CSSStyleSheet>>();

/** `width` is in pixels, and holds unless the host's styles give another. */
export function applyStyles(root: ShadowRoot, width: number): void {
  const { ownerDocument } = root;
  const { defaultView } = ownerDocument;
  if (!defaultView) return;
  const sheets = sheetsByDocument.get(ownerDocument) ?? new Map<string, CSSStyleSheet>();
  sheetsByDocument.set(ownerDocument, sheets);
  const wanted = [STYLES, `:host{width:${width}px}`].map((text) => {
    const sheet = sheets.get(text) ?? new defaultView.CSSStyleSheet();
    if (!sheets.has(text)) sheet.replaceSync(text);
    sheets.set(text, sheet);
    return sheet;
  });
  if (root.adoptedStyleSheets[1] !== wanted[1]) root.adoptedStyleSheets = wanted;
}
