// The shape of a translation. A key that is missing, or left over, is a type error.

import type { board } from "./en/board";
import type { check } from "./en/check";
import type { coach } from "./en/coach";
import type { embed } from "./en/embed";
import type { friend } from "./en/friend";
import type { keeping } from "./en/keeping";
import type { learn } from "./en/learn";
import type { library } from "./en/library";
import type { menu } from "./en/menu";
import type { offline } from "./en/offline";
import type { puzzles } from "./en/puzzles";
import type { reading } from "./en/reading";
import type { results } from "./en/results";
import type { saving } from "./en/saving";
import type { settings } from "./en/settings";
import type { site } from "./en/site";
import type { study } from "./en/study";
import type { teach } from "./en/teach";
import type { tournament } from "./en/tournament";
import type { Phrase } from "./phrase";

type Translated<Section> = Record<keyof Section, Phrase>;

/** What the element says. Every language's is inside inarow.js. */
export type BoardWording = Translated<typeof board>;
export type CheckWording = Translated<typeof check>;

/** What inarow-teach.js says. It too has every language inside. */
export type TeachWording = Translated<typeof teach>;

/** What the site's screens say. Only the reader's language is fetched. */
export interface SiteWording {
  site: Translated<typeof site>;
  keeping: Translated<typeof keeping>;
  menu: Translated<typeof menu>;
  settings: Translated<typeof settings>;
  puzzles: Translated<typeof puzzles>;
  reading: Translated<typeof reading>;
  study: Translated<typeof study>;
  library: Translated<typeof library>;
  saving: Translated<typeof saving>;
  coach: Translated<typeof coach>;
  embed: Translated<typeof embed>;
  results: Translated<typeof results>;
  learn: Translated<typeof learn>;
  friend: Translated<typeof friend>;
  offline: Translated<typeof offline>;
  tournament: Translated<typeof tournament>;
}
