// What the menus offer.

import { isFlawless } from "../../common/opponents";
import type { GameName, View } from "../../common/types";
import type { Services } from "../../element/handle";
import type { RuleName } from "../../element/public";
import { rungLine, rungName, rungRank, rungsOf } from "../ladder/rungs";
import type { Choice } from "../shell/controls";
import type { Ladder } from "../storage/results";
import { say } from "../wording";

export const RULES: RuleName[] = ["freestyle", "standard", "renju", "omok", "caro", "caro-exact"];
/** Columns, rows and run. */
const BOARDS = {
  "tic-tac-toe": [
    [3, 3, 3],
    [4, 4, 3],
    [5, 5, 4],
    [6, 5, 4],
  ],
  gomoku: [
    [9, 9, 5],
    [15, 15, 5],
    [19, 19, 5],
  ],
};
/** Minutes, and seconds added a move. */
const CLOCKS = [
  [1, 2],
  [3, 2],
  [10, 5],
  [30, 20],
];

/** Whether the computer cannot be beaten, which a player deserves to know. */
export function isUnbeatable({ opponent, width, height }: View): boolean {
  return isFlawless(opponent) && width * height === 9;
}

/** The three games, as the choices of a `Segments`. */
export const ladders = (): [Ladder, string][] => [
  ["tic-tac-toe", say("game.tic-tac-toe")],
  ["gomoku", say("game.gomoku")],
  ["renju", say("rule.renju")],
];

/** The ladder, two players, and `chosen` if it is neither. */
export function mainOpponents(game: GameName, chosen: string): Choice[] {
  return [...new Set([...rungsOf(game), "human", chosen])].map(opponentChoice);
}

export function opponentChoice(value: string): Choice {
  const label = [rungName(value), rungRank(value)].filter(Boolean).join(" · ");
  return { value, label, about: rungLine(value) };
}

/** Each value is a size and a run. */
export function boards(game: GameName): Choice[] {
  return BOARDS[game].map(([width, height, run]) => ({
    value: `${width}x${height} ${run}`,
    label: say("more.board.option", { width, height, run }),
  }));
}

export const OPENING_RULES = ["swap", "swap2", "soosyrv-8", "taraguchi-10"] as const;

export function openings(services: Services, rule: RuleName): Choice[] {
  const isRenju = rule === "renju";
  const protocols = (["free", ...OPENING_RULES.slice(0, isRenju ? 4 : 2)] as const).map(
    (value) => ({
      value,
      label: say(`opening.${value}`),
      about: say(`about.${value}`),
    }),
  );
  const named = (isRenju ? services.renjuOpenings() : []).map(([code, name], at) => ({
    value: name,
    label: openingName(code, name, at),
    about: say("about.named-opening"),
    group: say("opening.renju"),
  }));
  return [...protocols, ...named];
}

/** A renju opening in the players' own words. `at` is its place among the 26. */
export function openingName(code: string, name: string, at: number): string {
  return say(code[0] === "d" ? "opening.direct" : "opening.indirect", {
    number: code.slice(1),
    name: say("opening.names").split(" ")[at] || name[0].toUpperCase() + name.slice(1),
  });
}

export function clocks(): Choice[] {
  const timed = CLOCKS.map(([minutes, seconds]) => ({
    value: `${minutes * 60}+${seconds}`,
    label: say("clock.option", { minutes, seconds }),
  }));
  return [{ value: "", label: say("clock.none") }, ...timed];
}
