import { board } from "../wording/en/board";
import { speaker } from "../wording/phrase";
import type { ReasonData, View } from "./core/types";
import type { Mark, Reason } from "./public";

export const say = speaker(board);
export type Key = keyof typeof board;

export function sideName(view: Pick<View, "game">, mark: Mark): string {
  return say(`side.${view.game}.${mark}`);
}

export function seatName(view: Pick<View, "opponent">, seat: number): string {
  if (view.opponent === "human") return say("seat.numbered", { number: seat + 1 });
  return say(seat === 0 ? "seat.you" : "seat.computer");
}

export function wordReason({ code, lines, turns }: ReasonData): Reason {
  return {
    code,
    text: say(`reason.${code}` as Key, { count: turns }),
    points: [...new Set(lines.flat())],
  };
}
