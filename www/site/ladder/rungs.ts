// The ladder's opponents, from the weakest to the strongest.

import { opponentName, say } from "../wording";

export const RUNGS = [
  "level-1",
  "level-2",
  "level-3",
  "level-4",
  "level-5",
  "level-6",
  "level-7",
  "level-8",
  "best",
] as const;
export type Rung = (typeof RUNGS)[number];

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
export function rungFrom(opponent: string, steps: number): Rung | undefined {
  return isRung(opponent) ? RUNGS[RUNGS.indexOf(opponent) + steps] : undefined;
}

/** The chosen opponent until it is beaten, then the rung above the highest beaten, then any passed over. */
export function nextGoal(beaten: ReadonlyMap<string, unknown>, chosen: string): Rung | undefined {
  if (isRung(chosen) && !beaten.has(chosen)) return chosen;
  const highest = Math.max(...RUNGS.map((rung, at) => (beaten.has(rung) ? at : -1)));
  return RUNGS[highest + 1] ?? RUNGS.find((rung) => !beaten.has(rung));
}
