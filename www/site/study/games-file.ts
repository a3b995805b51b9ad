// The whole list of past games as one file. `docs/storage.md` has the format.

import { refusal } from "../../common/errors";
import { isPastGame, newGameId, type PastGame, type PastGames } from "../storage/past-games";
import { isRecord } from "../storage/store";

const FORMAT = "inarow-games";
const VERSION = 1;

export function writeGamesFile(games: PastGame[]): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, games }, null, 1);
}

function decode(bytes: Uint8Array): string {
  const encoding = { 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0]] ?? "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

export function isGamesFile(bytes: Uint8Array): boolean {
  const start = decode(bytes.subarray(0, 400)).trimStart();
  return start.startsWith("{") && /"(format|games|version)"/.test(start);
}

/** Adds the file's games, and returns how many were new. A file with any fault adds nothing; nothing is overwritten. */
export function importGamesFile(bytes: Uint8Array, pastGames: PastGames): number {
  let file: unknown;
  try {
    file = JSON.parse(decode(bytes));
  } catch {
    // Refused below, like any other file that is not a list.
  }
  if (!isRecord(file) || file.format !== FORMAT) throw refusal("damaged-games", "");
  if (Number(file.version) > VERSION) throw refusal("newer-games", "");
  const { games } = file;
  if (!Array.isArray(games) || !games.every(isPastGame)) throw refusal("damaged-games", "");

  const fingerprint = ({ time, sgf }: PastGame): string => `${time} ${sgf}`;
  const known = new Set(pastGames.list().map(fingerprint));
  const fresh = games.filter((game) => !known.has(fingerprint(game)));
  for (const game of fresh)
    pastGames.put(pastGames.get(game.id) ? { ...game, id: newGameId() } : game);
  return fresh.length;
}
