// A browser may clear a site's storage when the disk is short or the site goes unused, unless it
// has agreed to keep it.

import { openDatabase } from "./database";

const ASKED = "asked-to-persist";
/** Firefox puts the question to the person. Others decide alone, and may agree once the site is much used. */
const ASK_AGAIN_AFTER_MS = 30 * 24 * 60 * 60 * 1000;

let hasTried = false;

/** Plain http has no `navigator.storage`. */
export async function isPersistent(): Promise<boolean> {
  try {
    return await navigator.storage.persisted();
  } catch {
    return false;
  }
}

/** For whenever something worth keeping has been saved. It asks at most once a month. */
export function askToPersist(): void {
  if (hasTried) return;
  hasTried = true;
  askIfDue().catch(() => undefined);
}

async function askIfDue(): Promise<void> {
  const database = await openDatabase();
  if (!database.isDurable || (await isPersistent())) return;
  const isDue = await database.write(["values"], async (transaction) => {
    const asked = await transaction.get("values", ASKED);
    if (typeof asked === "number" && Math.abs(Date.now() - asked) < ASK_AGAIN_AFTER_MS)
      return false;
    transaction.put("values", ASKED, Date.now());
    return true;
  });
  if (isDue) await navigator.storage.persist();
}
