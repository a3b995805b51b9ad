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
