// What the solving screen needs to know of a puzzle: one of the collection, the day's, or the player's own.

import type { GameSetup, View } from "../../common/types";
import type { Site } from "../context";
import { rungName } from "../ladder/rungs";
import { setupOf, type Puzzle, type Theme } from "./collection";
import { noteDaily, puzzleOn, readLog, streakOn } from "./daily";
import { dateOf } from "./daily-log";
import { shareDaily } from "./daily-share";
import { OwnPuzzles, isDue, isLearned, type OwnPuzzle } from "./own-puzzles";
import type { Progress } from "./progress";
import { dateText, say, shortDate } from "./wording";

export type Happening = "miss" | "hint" | "solved";

/** A figure or a few words under a label. */
export interface Fact {
  label: string;
  value: string;
  /** Whether the value is words, which are set smaller and may wrap. */
  isWordy?: boolean;
  /** How a rating has just moved. */
  change?: number;
}

export interface Exercise extends Pick<View, "game" | "rule"> {
  /** How many in a row win, where that is not the game's usual number. */
  run?: number;
  title: string;
  themes: Theme[];
  setup(): GameSetup | Promise<GameSetup>;
  /** Stores what happened, at once. */
  note(what: Happening): void;
  /** Until it is solved, these give nothing away. */
  facts(isSolved: boolean): Fact[];
  /** Leaves it behind, and gives the route of the next puzzle, if there is one. */
  onwards(): string | undefined;
  isLast?: boolean;
  /** The way to share its result, once there is one. */
  sharer?(): (() => unknown) | undefined;
  /** For a position that Rust refuses. */
  reject?(): void;
}

export function routeOf({ id }: Puzzle, theme?: Theme): string {
  return theme ? `puzzles/${id}/${theme}` : `puzzles/${id}`;
}

/** `theme` is that of the run which the puzzle is part of. */
export function ratedExercise(progress: Progress, puzzle: Puzzle, theme?: Theme): Exercise {
  const { game, rule, ladder, number, themes } = puzzle;
  let change: number | undefined;
  return {
    game,
    rule,
    title: say("puzzles.number", { number }),
    themes,
    setup: () => setupOf(puzzle),
    note(what) {
      change =
        (what === "solved" ? progress.noteSolved(puzzle) : progress.noteHelp(puzzle)) ?? change;
    },
    facts(isSolved) {
      return [
        ...(isSolved ? [{ label: say("rating.puzzle"), value: `≈ ${puzzle.rating}` }] : []),
        { label: say("rating.yours"), value: String(progress.ratingIn(ladder)), change },
      ];
    },
    onwards() {
      progress.pass(puzzle);
      return routeOf(progress.next(ladder, theme), theme);
    },
  };
}

/** A puzzle that is begun before midnight and solved after it counts for its own date. */
export function dailyExercise(
  site: Site,
  progress: Progress,
  date: string,
  next: () => Puzzle,
): Exercise {
  const { store } = site;
  const puzzle = puzzleOn(date);
  const rated = ratedExercise(progress, puzzle);
  const isDone = (): boolean => readLog(store)[date]?.isSolved ?? false;
  return {
    ...rated,
    title: say("daily.title"),
    note(what) {
      // Help that was taken in the collection's copy of this puzzle is help here too.
      const hadHelp =
        progress.missed.includes(puzzle.id) || progress.results[puzzle.id] === "helped";
      if (!readLog(store)[date] && hadHelp) noteDaily(store, date, "hint");
      noteDaily(store, date, what);
      rated.note(what);
    },
    facts(isSolved) {
      const streak = {
        label: say("daily.streak.label"),
        value: `${streakOn(readLog(store), date)}`,
      };
      const day = shortDate(date);
      return isSolved || isDone()
        ? [...rated.facts(true), streak]
        : [{ label: dateText(date, { weekday: "long" }), value: day }, streak];
    },
    onwards() {
      progress.pass(puzzle);
      return routeOf(next());
    },
    sharer: () => (isDone() ? () => shareDaily(site, date) : undefined),
  };
}

/** Where an own puzzle came from. */
export function originOf({ opponent, time, position }: OwnPuzzle): string {
  return say("own.origin", {
    number: position.moves.length + 1,
    opponent: rungName(opponent),
    date: shortDate(dateOf(time)),
  });
}

export function standingOf(puzzle: OwnPuzzle): string {
  return say(isLearned(puzzle) ? "own.learned" : isDue(puzzle) ? "own.due" : "own.tomorrow");
}

export function ownExercise(site: Site, puzzle: OwnPuzzle): Exercise {
  const own = new OwnPuzzles(site.store);
  const { id, game, position } = puzzle;
  const all = own.list();
  const at = all.findIndex((it) => it.id === id);
  const next = [...all.slice(at + 1), ...all.slice(0, at)].find(isDue);
  return {
    game,
    rule: position.rule,
    run: position.run,
    title: say("own.one"),
    themes: [],
    setup: () => ({ game, position }),
    note: (what) => own.note(id, what === "solved" ? "solvedOn" : "seenOn"),
    facts(isSolved) {
      const kind = say(puzzle.isMissedWin ? "own.missed" : "own.mistake");
      const value = isSolved ? standingOf(own.get(id) ?? puzzle) : kind;
      return [{ label: originOf(puzzle), value, isWordy: true }];
    },
    onwards: () => next && `puzzles/mine/${next.id}`,
    isLast: !next,
    reject: () => own.reject(id),
  };
}
