// Makes puzzles of what a review found in a game that was played here against the computer.

import type { Finding, Position, Review } from "../../common/types";
import type { SiteBuild } from "../../element/handle";
import type { Mark } from "../../element/public";
import type { Site } from "../context";
import type { PastGame } from "../storage/past-games";
import { OwnPuzzles } from "./own-puzzles";

/** Says how many puzzles the game has given, now or before. Any game but one of the player's own has none. */
export async function keepOwnPuzzles(
  site: Site,
  build: SiteBuild,
  end: Position,
  { findings }: Review,
): Promise<number> {
  const played = await findPlayed(site, build, end);
  if (!played) return 0;
  const own = new OwnPuzzles(site.store);
  const { game, opponent, time, side } = played;
  const isOwn = ({ ply }: Finding): boolean => moverAt(end, ply) === side;
  // A chance that stays open for several moves is found at each of them, and is one lesson.
  const idsByAnswer = new Map<string, string>();
  for (const { ply, better } of findings.filter(isOwn)) {
    const position = upTo(end, ply);
    const id = idOf(position);
    if (idsByAnswer.has(better)) continue;
    if (!own.get(id)) {
      const goal = await goalOf(build, position, upTo(end, ply + 1));
      if (!goal) continue;
      own.add({ id, game, opponent, time, position, isMissedWin: goal === "win" });
    }
    idsByAnswer.set(better, id);
  }
  return [...new Set(idsByAnswer.values())].filter((id) => !own.get(id)?.isRemoved).length;
}

/** Between two people nothing tells which side is this player's, and a practice game starts with anybody's moves. */
async function findPlayed(
  { pastGames }: Site,
  build: SiteBuild,
  end: Position,
): Promise<PastGame | undefined> {
  const endsSo = (saved: PastGame): boolean => {
    try {
      return build.call((rust) => {
        const session = rust.Session.study(rust.gameToReview(saved).snapshot);
        const { position } = session.view();
        session.free();
        return JSON.stringify(position) === JSON.stringify(end);
      });
    } catch {
      return false;
    }
  };
  const archive = await pastGames.archive();
  const likely = (await archive.list()).filter(
    (it) =>
      it.opponent !== "human" && !it.isPractice && !it.removedAt && it.moves === end.moves.length,
  );
  return (await archive.getMany(likely.map(({ id }) => id))).find(endsSo);
}

/** What the task mode asks in `before`, if it asks anything and calls the move that led to `after` wrong. */
async function goalOf(
  { ask }: SiteBuild,
  before: Position,
  after: Position,
): Promise<"win" | "defend" | null> {
  const { posed } = (await ask({ poseTask: before }, {})).poseTask;
  if (posed.goal !== "win" && posed.goal !== "defend") return null;
  const attempt = { position: after, posed, startPly: before.moves.length };
  const { action } = (await ask({ judgeTask: attempt }, {})).judgeTask;
  const verdict = typeof action === "object" && "judge" in action && action.judge.verdict;
  return verdict === "loses" || verdict === "fizzles" ? posed.goal : null;
}

const upTo = (end: Position, ply: number): Position => ({ ...end, moves: end.moves.slice(0, ply) });

const moverAt = ({ firstMover }: Position, ply: number): Mark =>
  (ply % 2 === 0) === (firstMover === "x") ? "x" : "o";

/** FNV-1a of the rules, the stones and the turn, whatever the order of the moves. */
function idOf(position: Position): string {
  const { width, height, run, rule, moves } = position;
  const stones = (mark: Mark): string[] =>
    [...position[mark], ...moves.filter((_, ply) => moverAt(position, ply) === mark)].sort();
  const turn = moverAt(position, moves.length);
  let hash = 0x811c9dc5;
  for (const letter of JSON.stringify([width, height, run, rule, turn, stones("x"), stones("o")]))
    hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(16);
}
