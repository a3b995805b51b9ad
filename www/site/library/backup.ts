// One file that holds all that the site keeps, and one that holds the past games. `docs/storage.md` has the formats.

import { readAllDrafts } from "../../library/drafts";
import { listStudies, readStudies } from "../../library/studies";
import type { Site } from "../context";
import { download } from "../shell/outputs";
import { receiveDrafts } from "../storage/drafts";
import { unsavedStudies } from "../storage/unsaved-studies";
import { counted, say } from "./wording";

export const BACKUP = "inarow-backup";
export const GAMES = "inarow-games";
export const VERSION = 1;

/** The values in localStorage that are no one's work, or that a backup holds in another place. */
export const isLeftOut = (name: string): boolean =>
  /^(game\.|withdrawn\.|damaged\.|study-place$|upgraded$)/.test(name);

export const isAnything = (value: unknown): value is unknown => value !== undefined;

/** Gives a sentence on how it went. */
export async function writeBackup(site: Site): Promise<string> {
  const { store, pastGames } = site;
  try {
    await receiveDrafts(site);
    const unsaved = [...unsavedStudies];
    const ids = (await listStudies()).rows.map(({ id }) => id);
    const stored = await readStudies(ids.filter((id) => !unsaved.some(({ row }) => row.id === id)));
    const studies = [...unsaved, ...stored];
    const games = await (await pastGames.archive()).getMany();
    const names = store.names("").filter((name) => !isLeftOut(name));
    const values = Object.fromEntries(
      names.map((name) => [name, store.read(name, isAnything) ?? undefined]),
    );
    const backup = {
      format: BACKUP,
      version: VERSION,
      studies,
      games,
      drafts: await readAllDrafts(),
      values,
    };
    download(
      `inarow-backup-${new Date().toLocaleDateString("sv")}.json`,
      JSON.stringify(backup),
      "application/json",
    );
    return say("backup.written", {
      what: counted(studies.length, games.length, say("kind.others")),
    });
  } catch {
    return say("backup.failed");
  }
}

export async function saveBackup(site: Site): Promise<void> {
  site.notices.show(await writeBackup(site));
}

export async function saveGames({ pastGames }: Site): Promise<void> {
  const games = (await (await pastGames.archive()).getMany()).filter(({ removedAt }) => !removedAt);
  download(
    "inarow-games.json",
    JSON.stringify({ format: GAMES, version: VERSION, games }, null, 1),
    "application/json",
  );
}
