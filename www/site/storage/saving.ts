// What the site says when the database cannot keep something.

import { openDatabase, type Database } from "../../library/database";
import { saving } from "../../wording/en/saving";
import type { Site } from "../context";
import { speaker } from "../language";
import type { MenuItem } from "../shell/sheets";
import { sayKeeping } from "./wording";

export const saySaving = speaker("saving", saving);

let hasSaidInMemory = false;

/** Opens the database, and says so once if it is only in memory. */
export async function openSiteDatabase(site: Site): Promise<Database> {
  const database = await openDatabase();
  if (!database.isDurable && !hasSaidInMemory) {
    hasSaidInMemory = true;
    const text = saySaving(isNewer(database.obstacle) ? "saving.newer" : "saving.in-memory");
    site.notices.show(text, { stays: true, action: backupAction(site) });
  }
  return database;
}

/** Says at once that a write failed, and offers a way out: the backup, unless a better one is given. */
export function reportFailedSave(
  site: Site,
  error: unknown,
  action = backupAction(site),
): () => void {
  const cause = isNewer(error) ? "newer" : isNamed(error, "QuotaExceededError") ? "full" : "failed";
  return site.notices.show(saySaving(`saving.${cause}`), { stays: true, action });
}

const backupAction = ({ store }: Site): MenuItem => ({
  label: sayKeeping("storage.export"),
  run: store.saveBackup,
});

const isNamed = (error: unknown, name: string): boolean =>
  error instanceof Error && error.name === name;

const isNewer = (error: unknown): boolean => isNamed(error, "VersionError");
