import { puzzles } from "../../wording/en/puzzles";
import { speaker } from "../language";
import type { Ladder } from "../storage/results";
import { say as saySite } from "../wording";

export const say = speaker("puzzles", puzzles);

export function ladderName(ladder: Ladder): string {
  return saySite(ladder === "renju" ? "rule.renju" : `game.${ladder}`);
}

/** A calendar date, such as 2026-03-08, in the page's language. */
export function dateText(date: string, format: Intl.DateTimeFormatOptions): string {
  const { lang } = document.documentElement;
  return new Date(date).toLocaleDateString(lang, { ...format, timeZone: "UTC" });
}

/** The day and the month, which stay on one line. */
export function shortDate(date: string): string {
  return dateText(date, { day: "numeric", month: "short" }).replaceAll(" ", "\u00a0");
}
