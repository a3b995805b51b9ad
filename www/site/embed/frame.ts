// embed.html: one board, set up by the address, for hosts that allow a frame but no script.

import { html } from "../../common/dom";
import type { InARowElement } from "../../element/public";
import { adoptStyles } from "../shell/adopt-styles";
import styles from "./frame.css";
import { proportionsOf } from "./proportions";

const NARROWEST_PX = 120;

/** Only the board's own attributes are taken: anyone can write an address. */
function boardFromAddress(): InARowElement {
  const fields = new URLSearchParams(`${location.search}&${location.hash.slice(1)}`);
  const board = html("in-a-row");
  const { observedAttributes } = board.constructor as unknown as { observedAttributes: string[] };
  for (const [name, value] of fields) {
    if (observedAttributes.includes(name)) board.setAttribute(name, value);
    if (name === "theme") document.documentElement.dataset.theme = value;
  }
  return board;
}

/** Makes the board as large as the frame can show whole. A narrower board may wrap its buttons. */
function fit(board: InARowElement): void {
  board.style.width = "100%";
  for (let pass = 0; pass < 2; pass++) {
    const { aspect, below } = proportionsOf(board);
    board.style.width = `${Math.max(NARROWEST_PX, Math.floor((innerHeight - below) * aspect))}px`;
  }
}

function show(): void {
  const board = boardFromAddress();
  document.querySelector("main")?.replaceChildren(html("h1", {}, document.title), board);
  board.ready.then(
    () => {
      fit(board);
      window.onresize = () => fit(board);
    },
    // The board says what is wrong in its own place.
    () => undefined,
  );
}

if ("frame" in document.documentElement.dataset) {
  adoptStyles(styles);
  addEventListener("hashchange", show);
  show();
}
