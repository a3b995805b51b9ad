// What a click on the builder's board, or another size, does to the draft. A second click takes a thing away again.

import { otherMark } from "../../common/marks";
import { indexOf } from "../../common/points";
import type { Size } from "../../common/types";
import { POINT_LISTS, textOf, type Draft } from "./draft";

export const TOOLS = ["try", "moves", "x", "o", "labels", "marks", "lines", "crop"] as const;
export type Tool = (typeof TOOLS)[number];

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

export const takesTwoPoints = (tool: Tool): boolean => tool === "lines" || tool === "crop";

/** The tool with which a click does what an author expects of this kind of board. */
export function usualTool(draft: Draft): Tool {
  const mode = textOf(draft, "mode");
  const isSetUp = mode === "task" && Boolean(draft.moves || draft.x || draft.o);
  return draft.record || mode === "play" || isSetUp ? "try" : "moves";
}

/** A list's items with their points as a click names them, however they were typed: `H8, I9` or `h8i9`. */
export function itemsOf(draft: Draft, name: string): string[] {
  const text = textOf(draft, name);
  if (name !== "labels")
    return text.toLowerCase().match(/[^\s,;\d]*\d+(-[^\s,;]*)?|[^\s,;]+/g) ?? [];
  return (text.match(/\S+/g) ?? []).map((it) => it.replace(/^\w+/, (point) => point.toLowerCase()));
}

function toggled(items: string[], item: string): string {
  return (items.includes(item) ? items.filter((it) => it !== item) : [...items, item]).join(" ");
}

/**
 * The attributes that change. `target` is a point, or two joined by a hyphen.
 * In a replay that has been stepped back, the last `hidden` moves are not on show.
 */
export function applyTool(draft: Draft, tool: Tool, target: string, hidden: number): Draft {
  const items = itemsOf(draft, tool);
  const moves = itemsOf(draft, "moves");
  const shown = moves.slice(0, Math.max(0, moves.length - hidden));
  const isStone = (mark: string): boolean => itemsOf(draft, mark).includes(target);
  const inTheWay = tool === "moves" ? shown : tool === "x" || tool === "o" ? moves : [];
  if (inTheWay.includes(target)) return { moves: moves.slice(0, moves.indexOf(target)).join(" ") };

  switch (tool) {
    case "try":
      return {};
    case "moves":
      if (isStone("x") || isStone("o") || target === moves[shown.length]) return {};
      return { moves: [...shown, target].join(" ") };
    case "x":
    case "o": {
      const other = otherMark(tool);
      const cleared = isStone(other) && { [other]: toggled(itemsOf(draft, other), target) };
      return { ...cleared, [tool]: toggled(items, target) };
    }
    case "labels": {
      const letter = LETTERS.find((letter) => !items.some((item) => item.endsWith(`:${letter}`)));
      const old = items.find((item) => item.startsWith(`${target}:`));
      return { labels: toggled(items, old ?? `${target}:${letter ?? items.length + 1}`) };
    }
    case "marks":
    case "lines": {
      const reversed = target.split("-").reverse().join("-");
      return { [tool]: toggled(items, items.includes(reversed) ? reversed : target) };
    }
    case "crop":
      return { crop: target };
  }
}

/** The lists that lose something on a board of `size`. The moves end before the first that is off it. */
export function fittedTo(draft: Draft, size: Size): Draft {
  const fits = (item: string): boolean =>
    item === "pass" ||
    item
      .split(":")[0]
      .split("-")
      .every((point) => indexOf(point, size) !== null);
  const changes = POINT_LISTS.flatMap((name): [string, string][] => {
    const items = itemsOf(draft, name);
    const firstOff = items.findIndex((item) => !fits(item));
    const kept = name === "moves" ? items.slice(0, firstOff) : items.filter(fits);
    return firstOff < 0 ? [] : [[name, kept.join(" ")]];
  });
  return Object.fromEntries(changes);
}
