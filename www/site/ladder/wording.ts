import { results } from "../../wording/en/results";
import { speaker } from "../language";
import type { Score } from "../storage/results";

export const say = speaker("results", results);

export function scoreText([wins, draws, losses]: Score): string {
  return say("score", { wins, draws, losses });
}

/** A day, with its year unless that is the present one. */
export function dayText(time: number): string {
  const date = new Date(time);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(document.documentElement.lang, {
    year,
    month: "short",
    day: "numeric",
  });
}
