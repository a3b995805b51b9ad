// How each day's puzzle went.

import { isRecord } from "../storage/store";

export interface DailyResult {
  misses: number;
  hints: number;
  isSolved: boolean;
}

/** By date. */
export type DailyLog = Partial<Record<string, DailyResult>>;

export const isDailyLog = (value: unknown): value is DailyLog =>
  isRecord(value) &&
  Object.values(value).every(
    (day) =>
      isRecord(day) &&
      typeof day.isSolved === "boolean" &&
      [day.misses, day.hints].every(Number.isInteger),
  );

/** The date of a moment on the player's own calendar, as in 2026-03-08. */
export function dateOf(time: number): string {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const today = (): string => dateOf(Date.now());
