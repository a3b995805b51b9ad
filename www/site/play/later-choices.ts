// What only the menus behind the first screen offer.

import type { GameName } from "../../common/types";
import { rungsOf } from "../ladder/rungs";
import type { Choice } from "../shell/controls";
import { say } from "../wording";
import { RULES, opponentChoice } from "./choices";

const BOTS = {
  "tic-tac-toe": ["random", "blocker", "corners"],
  gomoku: ["random", "blocker", "weights"],
} as const;

export function allOpponents(game: GameName): Choice[] {
  const under = (heading: string, opponents: readonly string[]): Choice[] =>
    opponents.map((opponent) => ({ ...opponentChoice(opponent), group: heading }));
  return [
    opponentChoice("human"),
    ...under(say("opponent.levels"), rungsOf(game)),
    ...under(say("opponent.bots"), BOTS[game]),
  ];
}

export function rules(): Choice[] {
  return RULES.map((value) => ({
    value,
    label: say(`rule.${value}`),
    about: say(`about.${value}`),
  }));
}
