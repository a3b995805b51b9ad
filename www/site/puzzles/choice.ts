// The game whose puzzles are offered: the first screen's, unless another has been chosen here since.

import type { Site } from "../context";
import { LADDERS, ladderOf, type Ladder } from "../storage/results";
import { isRecord } from "../storage/store";

interface Choice {
  chosen: Ladder;
  /** The first screen's game at the time. */
  insteadOf: Ladder;
}

const isChoice = (value: unknown): value is Choice =>
  isRecord(value) && [value.chosen, value.insteadOf].every((it) => LADDERS.includes(it as Ladder));

function playedGame({ settings }: Site): Ladder {
  const { game } = settings.value;
  return ladderOf({ game, rule: settings.value[game].rule });
}

export function chosenGame(site: Site): Ladder {
  const choice = site.store.read("puzzle-game", isChoice);
  return choice?.insteadOf === playedGame(site) ? choice.chosen : playedGame(site);
}

export function chooseGame(site: Site, chosen: Ladder): void {
  site.store.write("puzzle-game", isChoice, { chosen, insteadOf: playedGame(site) });
}
