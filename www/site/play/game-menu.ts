// The game's menu is no part of the first screen, so it is fetched once a game is on show.

import type { Handle } from "../../element/handle";
import type { Site } from "../context";
import { importAfresh } from "../shell/import-afresh";
import { say } from "../wording";
import type { Coaching } from "./coaching";
import type { NewRound } from "./game-menu-sheet";

export type { NewRound };

let fetched: typeof import("./game-menu-sheet") | null = null;

export async function fetchGameMenu(): Promise<void> {
  fetched ??= await importAfresh(() => import("./game-menu-sheet")).catch(() => null);
}

export async function openGameMenu(
  site: Site,
  handle: Handle,
  newRound: NewRound,
  coaching: Coaching,
): Promise<void> {
  await fetchGameMenu();
  if (!fetched) site.notices.show(say("nav.failed"));
  else if (site.router.route === "play") await fetched.open(site, handle, newRound, coaching);
}
