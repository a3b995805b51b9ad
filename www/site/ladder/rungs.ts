// The ladder's opponents, from the weakest to the strongest.

import type { OpponentName } from "../../element/public";
import { opponentName, say } from "../wording";

export type Rung = Extract<OpponentName, `level-${number}` | "best">;

const ladderUpTo = (levels: number): Rung[] => [
  ...Array.from({ length: levels }, (_, at) => `level-${at + 1}` as Rung),
  "best",
];

export const RUNGS = ladderUpTo(12);

/** Tic-tac-toe's ladder is shorter, since every level past 8 plays it perfectly. */
export const rungsOf = (game: string): Rung[] => (game === "tic-tac-toe" ? ladderUpTo(8) : RUNGS);

export const isRung = (opponent: string): opponent is Rung => RUNGS.includes(opponent as Rung);

/** "Fox". An opponent that is not on the ladder has its plain name. */
export function rungName(opponent: string): string {
  return isRung(opponent) ? say(`rung.${opponent}`) : opponentName(opponent);
}

/** "Level 6 · Hard". */
export function rungRank(opponent: string): string {
  if (!isRung(opponent)) return "";
  const numbered = say("opponent.level", { level: RUNGS.indexOf(opponent) + 1 });
  const name = opponentName(opponent);
  return opponent === "best" || name === numbered ? name : `${numbered} · ${name}`;
}

/** How any opponent plays. */
export function rungLine(opponent: string): string {
  return say(`about.${opponent as Rung}`);
}

/** The rung that many steps above `opponent`, if there is one. */
export function rungFrom(rungs: Rung[], opponent: string, steps: number): Rung | undefined {
  const at = rungs.indexOf(opponent as Rung);
  return at < 0 ? undefined : rungs[at + steps];
}

/** The chosen opponent until it is beaten, then the rung above the highest beaten, then any passed over. */
export function nextGoal(
  rungs: Rung[],
  beaten: ReadonlyMap<string, unknown>,
  chosen: string,
): Rung | undefined {
  const left = rungs.filter((rung) => !beaten.has(rung));
  const highest = Math.max(...rungs.map((rung, at) => (beaten.has(rung) ? at : -1)));
  return left.find((rung) => rung === chosen) ?? rungs[highest + 1] ?? left[0];
}
