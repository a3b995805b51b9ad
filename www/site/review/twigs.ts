// A review as comments, move marks and variations, to be grafted onto the game in Study.

import type { Glyph, Twig } from "../../common/types";
import type { Services } from "../../element/handle";
import { proofStart, type Reviewer } from "./reviewer";
import { wordsFor } from "./status";
import { say } from "./wording";

const GLYPHS: Record<ReturnType<Reviewer["kindOf"]>, Glyph> = {
  lost: "??",
  allowed: "?",
  missed: "?",
  costly: "?!",
};
/** Further on, the engine's line is little more than a guess. */
const ESTIMATED_MOVES = 6;

export function twigsOf(services: Services, reviewer: Reviewer): Twig[] {
  const { moves, remarks } = reviewer;
  const lineFrom = (start: number, line: string[]): Twig[] =>
    line.map((move, at) => ({ ply: start + at + 1, move, comment: "", glyph: null }));
  const game = lineFrom(0, moves);
  const variations: [start: number, line: string[]][] = [];
  for (const remark of remarks) {
    const { headline, detail } = wordsFor(services, reviewer, remark, remark.better);
    const twig = game[remark.ply];
    const text = `${headline} ${detail}`.trim();
    // A study may hold both reviews, whose estimates differ.
    const said = reviewer.isDeep && remark.chances ? say("review.deeper.note", { text }) : text;
    twig.comment = `${twig.comment} ${said}`.trim();
    if (twig.glyph !== "??") twig.glyph = GLYPHS[reviewer.kindOf(remark)];
    variations.push([remark.ply, [remark.better]]);
    variations.push([proofStart(remark), remark.proof.slice(0, remark.chances && ESTIMATED_MOVES)]);
  }
  // A line that follows the game to its end must stop there, or it would lengthen the game.
  const kept = (start: number, line: string[]): string[] =>
    moves.slice(start).every((move, at) => move === line[at]) ? [] : line;
  // Twigs are listed depth first, so the latest fork comes first.
  variations.sort(([a], [b]) => b - a);
  return [...game, ...variations.flatMap(([start, line]) => lineFrom(start, kept(start, line)))];
}
