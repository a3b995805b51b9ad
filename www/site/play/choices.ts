// What the menus offer.

import type { GameName } from "../../common/types";
import type { RuleName } from "../../element/public";
import type { Choice } from "../shell/controls";
import { opponentName, say } from "../wording";

/** Easy, Medium, Hard and Best. */
export const LADDER = ["level-2", "level-4", "level-6", "best"];

export const RULES: RuleName[] = ["freestyle", "standard", "renju", "omok", "caro", "caro-exact"];
const BOTS = {
  "tic-tac-toe": ["random", "blocker", "corners"],
  gomoku: ["random", "blocker", "weights"],
} as const;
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

/** The few on the first screen, and `chosen` if it is another. */
export function mainOpponents(chosen: string): Choice[] {
  return [...new Set([...LADDER, "human", chosen])].map((value) => ({
    value,
    label: opponentName(value),
  }));
}

export function allOpponents(game: GameName): Choice[] {
  const levels = Array.from({ length: 8 }, (_, index): Choice => {
    const [level, value] = [index + 1, `level-${index + 1}`];
    const label = say(LADDER.includes(value) ? "opponent.named-level" : "opponent.level", {
      level,
      name: opponentName(value),
    });
    return { value, label, about: say("about.level"), group: say("opponent.levels") };
  });
  const named = (
    value: "human" | "best" | (typeof BOTS)[GameName][number],
    group?: string,
  ): Choice => ({ value, label: opponentName(value), about: say(`about.${value}`), group });
  return [
    named("human"),
    ...levels,
    named("best", say("opponent.levels")),
    ...BOTS[game].map((bot) => named(bot, say("opponent.bots"))),
  ];
}

/** Each value is a size and a run. */
export function boards(game: GameName): Choice[] {
  return BOARDS[game].map(([width, height, run]) => ({
    value: `${width}x${height} ${run}`,
    label: say("more.board.option", { width, height, run }),
  }));
}

export function rules(): Choice[] {
  return RULES.map((value) => ({
    value,
    label: say(`rule.${value}`),
    about: say(`about.${value}`),
  }));
}

export function openings(renjuOpenings: [string, string][]): Choice[] {
  const protocols = (["free", "swap", "swap2"] as const).map((value) => ({
    value,
    label: say(`opening.${value}`),
    about: say(`about.${value}`),
  }));
  const named = renjuOpenings.map(([number, name]) => ({
    value: name,
    label: `${number.toUpperCase()} ${name[0].toUpperCase()}${name.slice(1)}`,
    about: say("about.named-opening"),
    group: say("opening.renju"),
  }));
  return [...protocols, ...named];
}

export function clocks(): Choice[] {
  const timed = CLOCKS.map(([minutes, seconds]) => ({
    value: `${minutes * 60}+${seconds}`,
    label: say("clock.option", { minutes, seconds }),
  }));
  return [{ value: "", label: say("clock.none") }, ...timed];
}
