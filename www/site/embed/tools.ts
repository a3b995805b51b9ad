// What a click on the builder's board does to the draft. A second click takes a thing away again.

import { textOf, type Draft } from "./draft";

export const TOOLS = ["try", "moves", "x", "o", "labels", "marks", "lines", "crop"] as const;
export type Tool = (typeof TOOLS)[number];

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

export const takesTwoPoints = (tool: Tool): boolean => tool === "lines" || tool === "crop";

const wordsOf = (draft: Draft, name: string): string[] =>
  textOf(draft, name).split(/\s+/).filter(Boolean);

function toggled(words: string[], word: string): string {
  return (words.includes(word) ? words.filter((it) => it !== word) : [...words, word]).join(" ");
}

/** The attributes that change. `target` is a point, or two joined by a hyphen. */
export function applyTool(draft: Draft, tool: Tool, target: string): Draft {
  const words = wordsOf(draft, tool);
  const moves = wordsOf(draft, "moves");
  const isStone = (mark: string): boolean => wordsOf(draft, mark).includes(target);
  const placesStone = tool === "moves" || tool === "x" || tool === "o";
  if (placesStone && moves.includes(target))
    return { moves: moves.slice(0, moves.indexOf(target)).join(" ") };

  switch (tool) {
    case "try":
      return {};
    case "moves":
      return isStone("x") || isStone("o") ? {} : { moves: toggled(moves, target) };
    case "x":
    case "o": {
      const other = tool === "x" ? "o" : "x";
      const cleared = isStone(other) && { [other]: toggled(wordsOf(draft, other), target) };
      return { ...cleared, [tool]: toggled(words, target) };
    }
    case "labels": {
      const letter = LETTERS.find((letter) => !words.some((word) => word.endsWith(`:${letter}`)));
      const old = words.find((word) => word.startsWith(`${target}:`));
      return { labels: toggled(words, old ?? `${target}:${letter ?? words.length + 1}`) };
    }
    case "marks":
    case "lines":
      return { [tool]: toggled(words, target) };
    case "crop":
      return { crop: target };
  }
}
