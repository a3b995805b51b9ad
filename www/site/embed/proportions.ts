import type { InARowElement } from "../../element/public";
import { handleOf } from "../context";

export interface Proportions {
  /** The playing surface's width over its height. */
  aspect: number;
  /** The height of the status and the buttons, in pixels. */
  below: number;
}

/** The shape of a board that is on show. */
export function proportionsOf(board: InARowElement): Proportions {
  const { width, height } = handleOf(board).measureSurface();
  return {
    aspect: height > 0 ? Number((width / height).toFixed(3)) : 1,
    below: Math.round(board.getBoundingClientRect().height - height),
  };
}
