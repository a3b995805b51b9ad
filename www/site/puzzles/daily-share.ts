// A day's result as a few lines to pass on. They name no point, theme or length.

import type { Site } from "../context";
import { copyText } from "../shell/outputs";
import { readLog, streakOn } from "./daily";
import type { DailyResult } from "./daily-log";
import { dateText, say } from "./wording";

const MOST_SYMBOLS = 6;

export function resultText({ misses, hints }: DailyResult): string {
  return say(misses + hints > 0 ? "daily.helped" : "daily.unaided");
}

export async function shareDaily(site: Site, date: string): Promise<void> {
  const log = readLog(site.store);
  const result = log[date];
  if (!result) return;
  const symbols = (symbol: string, count: number): string =>
    symbol.repeat(Math.min(count, MOST_SYMBOLS));
  const lines = [
    `inarow · ${say("daily.title")} · ${dateText(date, { dateStyle: "medium" })}`,
    `${symbols("❌", result.misses)}${symbols("💡", result.hints)}✅ ${resultText(result)}`,
    `🔥 ${say("daily.streak", { count: streakOn(log, date) })}`,
  ];
  // A file's address opens for nobody else, and a query would carry the sender's language.
  if (location.protocol !== "file:")
    lines.push(`${location.origin}${location.pathname}#puzzles/daily`);
  const text = lines.join("\n");
  try {
    if ("share" in navigator && matchMedia("(pointer: coarse)").matches)
      return await navigator.share({ text });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  await copyText(site, text, say("daily.copied"));
}
