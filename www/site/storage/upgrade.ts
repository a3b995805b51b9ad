// Release 0.1.0 kept no results, and counted renju in gomoku's score. This works both out from the
// past games. Either step may be cut short or run twice without harm.

import type { Site } from "../context";
import { isFair, resultOf } from "../play/standing";
import { isPastGame, type Archive, type PastGame, type Summary } from "./past-games";
import { OUTCOMES, isScores, ladderOf, type Score } from "./results";
import { isTrue } from "./store";

/** The page gets a turn after this many games. */
const GAMES_AT_A_TIME = 25;

/** Only later releases say whether a game was fair. */
const isReleased = (game: Summary): boolean => game.isFair === undefined;
const isFinished = (game: Summary): boolean => game.result !== "unfinished";

/** The scores are right once this returns, and the results follow. It runs before `inbox` is emptied. */
export function upgrade(site: Site, archive: Archive, inbox: PastGame[]): void {
  const { store } = site;
  const current = store.read("current", isPastGame);
  const games = inbox.filter(isReleased).sort((a, b) => b.time - a.time);
  for (const matchup of Object.keys(store.read("scores", isScores) ?? {})) {
    const [ladder, opponent] = matchup.split(" ");
    const isAgainst = (game: PastGame): boolean =>
      game.game === "gomoku" && game.opponent === opponent && isReleased(game);
    const known =
      current && !inbox.some(({ id }) => id === current.id) ? [current, ...games] : games;
    if (ladder === "gomoku") splitScore(site, opponent, known.filter(isAgainst));
  }
  // The game screen must know whether its finished game is a fair win, which undo cannot take away.
  if (current && isReleased(current) && isFinished(current))
    store.write("current", isPastGame, { ...current, isFair: wasFair(site, current) });
  // If this fails, the next visit tries again.
  addResults(site, archive).catch(() => undefined);
}

/** A score counts the latest games, back to its last reset. `games` are newest first. */
function splitScore({ store, results }: Site, opponent: string, games: PastGame[]): void {
  const scores = store.read("scores", isScores);
  const isRenju = (game: PastGame): boolean => ladderOf(game) === "renju";
  if (!scores || `renju ${opponent}` in scores || !games.some(isRenju)) return;
  const both = results.score("gomoku", opponent);
  const renjuPoints = (count: number, at: number): number =>
    games
      .filter((game) => isFinished(game) && resultOf(game).outcome === OUTCOMES[at])
      .slice(0, count)
      .filter(isRenju).length;
  // The points of deleted games stay under gomoku, unless only renju is known to have been played.
  const renju = games.every(isRenju) ? both : (both.map(renjuPoints) as Score);
  const gomoku = both.map((count, at) => count - renju[at]) as Score;
  // One write, so that no point is ever in both scores or in neither.
  store.write("scores", isScores, {
    ...scores,
    [`gomoku ${opponent}`]: gomoku,
    [`renju ${opponent}`]: renju,
  });
}

async function addResults(site: Site, archive: Archive): Promise<void> {
  const { store, results } = site;
  const ids = (await archive.list())
    .filter((game) => isReleased(game) && isFinished(game) && game.opponent !== "human")
    .map(({ id }) => id)
    .reverse();
  for (let done = 0; done < ids.length; done += GAMES_AT_A_TIME) {
    for (const game of await archive.getMany(ids.slice(done, done + GAMES_AT_A_TIME))) {
      // The last game's end may have been taken back in the meantime.
      const isWithdrawn = store.read(`withdrawn.${game.id}`, isTrue);
      if (!isWithdrawn && isReleased(game) && isFinished(game))
        results.add(resultOf({ ...game, isFair: wasFair(site, game) }));
    }
  }
  store.write("upgraded", isTrue, true);
}

function wasFair({ services }: Site, game: PastGame): boolean {
  try {
    // The release saved a game again while someone looked back in it.
    return isFair({ ...services.viewOf(game), ply: game.moves });
  } catch {
    return false;
  }
}
