// While a person thinks, `best` searches the same position. Its answer is thrown away, but what it
// learns stays in the game's table, and the next reply starts from there.

import type { Request } from "../../common/types";
import { ask } from "../worker/client";

/** It ponders for this many of its own turns, within a limit, so that a board left alone soon rests. */
const TURNS = 5;
const MOST_MS = 30_000;

/** Goes on until `cancel` is aborted or the tab is hidden. */
export function ponder(request: Request, game: number, cancel: AbortController): void {
  if (document.hidden) return;
  const { signal } = cancel;
  document.addEventListener("visibilitychange", () => cancel.abort(), { signal });
  const move = { ...request, thinkMs: Math.min(TURNS * request.thinkMs, MOST_MS) };
  ask({ move }, { signal, game, isSpare: true })
    .catch(() => undefined)
    .finally(() => cancel.abort());
}
