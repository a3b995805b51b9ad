// What every screen gets, and what it gives.

import { HANDLE } from "../common/handle-key";
import type { GameSetup, Snapshot, Twig } from "../common/types";
import type { Handle, Services } from "../element/handle";
import type { InARowElement } from "../element/public";
import type { Notices } from "./shell/notices";
import type { Sheets } from "./shell/sheets";
import type { PastGames } from "./storage/past-games";
import type { Ladder, Results } from "./storage/results";
import type { SettingsStore } from "./storage/settings";
import type { Store } from "./storage/store";

export interface Site {
  services: Services;
  router: Navigation;
  sheets: Sheets;
  notices: Notices;
  store: Store;
  settings: SettingsStore;
  pastGames: PastGames;
  results: Results;
  /** Starts a game on the game screen, asking first if one is unfinished. */
  playFrom(setup: GameSetup): Promise<void>;
  /** The same, for a game and an opponent that then are the chosen set-up. */
  challenge(ladder: Ladder, opponent: string): Promise<void>;
}

/** A route is the address's fragment, such as `learn/minimax`. */
export interface Navigation {
  readonly route: string;
  go(route: string, handover?: Handover): Promise<void>;
  /** Goes to `route` in place of the present entry of the browser's history. */
  redirect(route: string, handover?: Handover): void;
  /** `follower` is called whenever a route has been shown. */
  follow(follower: (route: string) => void): void;
}

/** What one screen can hand to the next. */
export interface Handover {
  game?: Snapshot;
  /** A review of `game`, to be written into its study. */
  review?: Twig[];
  /** What to call `game` in Study. */
  name?: string;
  /** The fields of a link to a study, for an embed that shows all of it. */
  record?: string;
  /** Something dropped or pasted. */
  file?: Blob;
}

/**
 * A `page` scrolls. A `board` fills the window between the header and the tab bar. On a phone a
 * `game` takes their room too, so it needs a title bar with a way back.
 */
export type Layout = "page" | "board" | "game";

export interface Screen {
  element: HTMLElement;
  layoutOf(route: string): Layout;
  /** Called once the element is in the page, and again whenever the route changes within the screen. */
  enter(route: string, handover: Handover): void;
  /** Called before another screen takes its place. */
  leave?(): void;
}

export function handleOf(board: InARowElement): Handle {
  return (board as InARowElement & { [HANDLE]: Handle })[HANDLE];
}
