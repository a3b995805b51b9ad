import type { Site } from "../context";
import { say } from "../wording";
import { importAfresh } from "./import-afresh";

/** Fetches a sheet that is no part of the first screen, and says so if it cannot be had. */
export async function fetchSheet<Sheet>(
  site: Site,
  load: () => Promise<Sheet>,
): Promise<Sheet | null> {
  const sheet = await importAfresh(load).catch(() => null);
  if (!sheet) site.notices.show(say("nav.failed"));
  return sheet;
}
