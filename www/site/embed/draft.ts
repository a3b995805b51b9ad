// The board being built, as the attributes that its tag will have.

import type { GameName, View } from "../../common/types";

/** An attribute that is absent is `""` or missing; a bare one is `true`. */
export type Draft = Readonly<Record<string, string | boolean | undefined>>;

export const PRESETS: Record<GameName, { size: string; run: string }> = {
  "tic-tac-toe": { size: "3x3", run: "3" },
  gomoku: { size: "15x15", run: "5" },
};

/** What the element assumes, and a tag need not say. */
const DEFAULTS: Draft = {
  game: "tic-tac-toe",
  mode: "play",
  rule: "freestyle",
  opponent: "level-4",
  side: "x",
};

/** The attributes that name points, and so belong to one board. */
export const POINT_LISTS = ["x", "o", "moves", "labels", "marks", "lines", "crop"] as const;

/** What a record says for itself. */
const IN_A_RECORD = ["size", "run", "rule", "to-move", "x", "o", "moves"];

const ORDER = [
  ...["game", "mode", "size", "run", "rule", "opponent", "side", "to-move"],
  ...POINT_LISTS,
  "record",
  ...["controls", "coordinates", "numbers", "autoplay"],
];

export const gameOf = (draft: Draft): GameName => (draft.game ?? DEFAULTS.game) as GameName;

const defaultsFor = (draft: Draft): Draft => ({ ...DEFAULTS, ...PRESETS[gameOf(draft)] });

export function textOf(draft: Draft, name: string): string {
  return String(draft[name] || defaultsFor(draft)[name] || "");
}

export function appliesTo(draft: Draft, name: string): boolean {
  const mode = textOf(draft, "mode");
  if (draft.record && IN_A_RECORD.includes(name)) return false;
  if (name === "opponent") return mode === "play";
  if (name === "side") return mode === "play" && draft.opponent !== "human";
  if (name === "autoplay") return mode === "replay";
  if (name === "controls") return mode !== "diagram";
  return name !== "rule" || gameOf(draft) === "gomoku";
}

/** The fewest attributes that give the draft's board. */
export function attributesOf(draft: Draft): Record<string, string | true> {
  const defaults = defaultsFor(draft);
  const isNeeded = (name: string): boolean =>
    Boolean(draft[name]) && draft[name] !== defaults[name] && appliesTo(draft, name);
  const attributes = Object.fromEntries(
    ORDER.filter(isNeeded).map((name) => [name, draft[name] || true] as const),
  );
  // A record is a replay unless its tag says otherwise.
  return draft.record ? { ...attributes, mode: textOf(draft, "mode") } : attributes;
}

/** A game under way is offered to be played on; any other, to be stepped through. */
export function draftOf(view: View): Draft {
  const { width, height, run, rule, x, o, firstMover, moves } = view.position;
  const startsAsUsual = x.length + o.length === 0 && firstMover === "x";
  return {
    game: view.game,
    size: `${width}x${height}`,
    run: String(run),
    rule,
    x: x.join(" "),
    o: o.join(" "),
    moves: moves.join(" "),
    "to-move": startsAsUsual ? "" : firstMover,
    mode: view.study || view.outcome ? "replay" : "play",
    opponent: view.study ? "" : view.opponent,
    side: view.side,
  };
}
