// What every screen gets. Screens that load later are scripts of their own, and share state only through this.

import type { Options, Snapshot } from "../element/core/types";
import type { Internals } from "../element/internals";
import { INTERNALS } from "../element/internals-key";
import type { InARowElement } from "../element/public";
import { sharedMap } from "./scripts";
import type { Notices } from "./shell/notices";
import type { Router } from "./shell/router";
import type { Sheets } from "./shell/sheets";
import type { PastGames } from "./storage/past-games";
import type { SettingsStore } from "./storage/settings";
import type { Store } from "./storage/store";

export interface Site {
  services: Internals["services"];
  router: Router;
  sheets: Sheets;
  notices: Notices;
  store: Store;
  settings: SettingsStore;
  pastGames: PastGames;
  /** Starts a game on the game screen, asking first if one is unfinished. */
  playFrom(options: Options): Promise<void>;
}

/** What one screen can hand to the next. */
export interface Handover {
  game?: Snapshot;
  /** Something dropped or pasted. */
  file?: Blob;
}

export interface Screen {
  element: HTMLElement;
  /** Called once the element is in the page, and again whenever the route changes within the screen. */
  enter(route: string, handover: Handover): void;
  /** Called before another screen takes its place. */
  leave?(): void;
}

type ScreenMaker = (site: Site) => Screen | Promise<Screen>;

/** The screens whose scripts have loaded, by the first word of their routes. */
export const screenMakers = (): Map<string, ScreenMaker> => sharedMap("screens");

export function internalsOf(board: InARowElement): Internals {
  return (board as unknown as { [INTERNALS]: Internals })[INTERNALS];
}
