import { board as en } from "../wording/en/board";
import { board as ja } from "../wording/ja/board";
import { board as ko } from "../wording/ko/board";
import type { Language } from "../wording/languages";
import { board as mg } from "../wording/mg/board";
import { fill, type Slots } from "../wording/phrase";
import { board as pt } from "../wording/pt/board";
import { board as ru } from "../wording/ru/board";
import type { BoardWording } from "../wording/tables";
import { board as vi } from "../wording/vi/board";
import { board as zh } from "../wording/zh/board";
import type { Reason as ReasonData, View } from "../common/types";
import type { Mark, Reason } from "./public";

const TABLES: Record<Language, BoardWording> = { en, pt, mg, zh, ru, ko, ja, vi };

export type Key = keyof BoardWording;

/** Boards on one page may differ in language, so each phrase is said for someone: usually a view. */
export interface Reader {
  language: Language;
}

export function say({ language }: Reader, key: Key, slots: Slots = {}): string {
  return fill(TABLES[language][key], slots, language);
}

export function sideName(view: Pick<View, "game" | "language">, mark: Mark): string {
  return say(view, `side.${view.game}.${mark}`);
}

export function seatName(view: Pick<View, "opponent" | "language">, seat: number): string {
  if (view.opponent === "human") return say(view, "seat.numbered", { number: seat + 1 });
  return say(view, seat === 0 ? "seat.you" : "seat.computer");
}

export function wordReason(reader: Reader, { code, lines, turns }: ReasonData): Reason {
  return {
    code,
    text: say(reader, `reason.${code}` as Key, { count: turns }),
    points: [...new Set(lines.flat())],
  };
}
