// The results as rows: each player's place, forfeits, and games against each of the others.

import { otherMark } from "../../common/marks";
import type { Standing } from "../../teach/public";
import { standingsOf } from "../../teach/tournament/standings";
import type { Game, Results } from "./kept";

export interface Row extends Standing {
  /** Those with equal points and wins share one. */
  place: number;
  games: Game[];
  forfeited: Game[];
}

export const winnerOf = ({ players, outcome }: Game): string | null =>
  outcome.winner && players[outcome.winner];

/** Where both have forfeited it is X, whose cause the game holds. */
export const forfeiterOf = ({ players, outcome, forfeit }: Game): string | null =>
  forfeit && players[otherMark(outcome.winner ?? "o")];

const playedBy = (games: Game[], name: string): Game[] =>
  games.filter(({ players }) => players.x === name || players.o === name);

export function rowsOf({ names, games }: Results): Row[] {
  return standingsOf(names, games).map((standing, _, all) => {
    const { name, points, wins } = standing;
    const own = playedBy(games, name);
    return {
      ...standing,
      place: 1 + all.findIndex((it) => it.points === points && it.wins === wins),
      games: own,
      forfeited: own.filter((game) => game.forfeit && winnerOf(game) !== name),
    };
  });
}

/** A row's games and points against another, or `null` if the two have not met. */
export function meetingOf(row: Row, other: Row): { games: Game[]; points: number } | null {
  const games = row === other ? [] : playedBy(row.games, other.name);
  const pointsIn = (game: Game): number =>
    game.outcome.winner || game.forfeit ? Number(winnerOf(game) === row.name) : 0.5;
  const points = games.reduce((sum, game) => sum + pointsIn(game), 0);
  return games.length > 0 ? { games, points } : null;
}
