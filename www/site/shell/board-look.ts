// The site's boards, dressed as the settings ask.

import { html } from "../../element/dom";
import type { InARowElement } from "../../element/public";
import { internalsOf } from "../context";
import { showsCoordinates, type Settings } from "../storage/settings";

/** A board for looking through games, once it has started. */
export async function studyBoard(): Promise<InARowElement> {
  const board = html("in-a-row", { game: "gomoku", mode: "replay", controls: "none" });
  await board.ready;
  return board;
}

/** Tic-tac-toe shows neither coordinates nor numbers. */
export function dressBoard(board: InARowElement, settings: Settings): void {
  const { game, widget } = internalsOf(board);
  const { view } = game;
  const hasStones = view.game === "gomoku";
  widget.board.marksForbidden = settings.forbidden;
  widget.input.confirmsTouch = settings.confirmTouch;
  board.style.setProperty("--aspect", String(Math.min(1, view.width / view.height)));
  board.dataset.game = view.game;
  widget.setAppearance({
    isStill: false,
    crop: null,
    controls: [],
    annotations: { tone: "accent" },
    coordinates: hasStones && showsCoordinates(settings),
    numbers: hasStones && settings.numbers,
  });
}
