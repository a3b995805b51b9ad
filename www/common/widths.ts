// How wide a board is when the host's styles do not say.

const SMALL_PX = 280;
const LARGE_PX = 480;
/** From this many columns, a board is too fine for the small width. */
const MANY_COLUMNS = 8;

export function defaultWidth({ game, width }: { game: string | null; width: number }): number {
  return game === "gomoku" || width >= MANY_COLUMNS ? LARGE_PX : SMALL_PX;
}
