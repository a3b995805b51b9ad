// Which puzzle belongs to a date, and the streak. Dates are counted on the calendar, so a day of 23 hours is one day.

import type { Store } from "../storage/store";
import { PUZZLES, byId, type Puzzle } from "./collection";
import { isDailyLog, type DailyLog, type DailyResult } from "./daily-log";

/** Later puzzles are never chosen, so the collection can grow without changing any date's puzzle. */
const CHOSEN_AMONG = 2000;
const MOST_MOVES = 6;
const DAY_MS = 86_400_000;
const FIRST_MONDAY = Date.parse("1970-01-05");

const dayOf = (date: string): number => (Date.parse(date) - FIRST_MONDAY) / DAY_MS;

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

/** From Monday to Sunday. */
export function weekOf(date: string): string[] {
  return Array.from({ length: 7 }, (_, weekday) => addDays(date, weekday - (dayOf(date) % 7)));
}

/** The candidates are cut by rating into a part for each weekday, Monday's the easiest, and each part is gone through in turn. */
export function puzzleOn(date: string): Puzzle {
  const candidates = PUZZLES.slice(0, CHOSEN_AMONG)
    .filter(({ rule, moves }) => rule !== "renju" && moves <= MOST_MOVES)
    .sort((a, b) => a.rating - b.rating || byId(a, b));
  const weeks = Math.floor(candidates.length / 7);
  const [week, weekday] = [Math.floor(dayOf(date) / 7), dayOf(date) % 7];
  return candidates.slice(weekday * weeks, (weekday + 1) * weeks).sort(byId)[week % weeks];
}

export const readLog = (store: Store): DailyLog => store.read("daily", isDailyLog) ?? {};

/** Once a day's puzzle is solved, its result stays. */
export function noteDaily(store: Store, date: string, what: "miss" | "hint" | "solved"): void {
  const log = readLog(store);
  const { misses, hints, isSolved } = log[date] ?? { misses: 0, hints: 0, isSolved: false };
  if (isSolved) return;
  const result: DailyResult = {
    misses: misses + Number(what === "miss"),
    hints: hints + Number(what === "hint"),
    isSolved: what === "solved",
  };
  store.write("daily", isDailyLog, { ...log, [date]: result });
}

/** The days solved in a row, up to `date`. That day itself breaks nothing while it lasts. */
export function streakOn(log: DailyLog, date: string): number {
  const last = log[date]?.isSolved ? date : addDays(date, -1);
  let streak = 0;
  while (log[addDays(last, -streak)]?.isSolved) streak++;
  return streak;
}
