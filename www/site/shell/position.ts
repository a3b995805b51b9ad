import { nameOf } from "../../element/core/points";
import type { Options, View } from "../../element/core/types";
import type { Mark } from "../../element/public";

/** The stones on show, by point. */
export function stonesOf(view: View): Map<string, Mark> {
  return new Map(
    [...view.cells].flatMap((letter, index) =>
      letter === "." ? [] : [[nameOf(index, view), letter as Mark] as const],
    ),
  );
}

export function stoneOptions(stones: Map<string, Mark>): Options {
  const pointsOf = (mark: Mark): string =>
    [...stones].flatMap(([point, stone]) => (stone === mark ? [point] : [])).join(" ");
  return { x: pointsOf("x"), o: pointsOf("o") };
}

export function boardOptions({
  game,
  width,
  height,
  run,
  rule,
}: Pick<View, "game" | "width" | "height" | "run" | "rule">): Options {
  return { game, size: `${width}x${height}`, run, rule };
}

/** The position on show as the element's attributes: its set-up stones, and the moves that lead to it. */
export function positionOptions(view: View): Options {
  const moves = view.line.slice(0, view.ply).map(({ move }) => move);
  const setUp = stonesOf(view);
  for (const move of moves) setUp.delete(move);
  return {
    ...boardOptions(view),
    ...stoneOptions(setUp),
    "to-move": view.firstMover,
    moves: moves.join(" "),
  };
}
