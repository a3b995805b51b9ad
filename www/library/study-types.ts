// How a study lies in the database. Its history is one list of entries that only grows: the first
// of them are folded into the base, and the rest are the journal. `docs/storage.md` has the formats.

export const STUDY_VERSION = 1;

/** In `studies`, by `id`: all that a list needs. Times are milliseconds since 1970. */
export interface StudyRow {
  version: number;
  id: string;
  name: string;
  created: number;
  changed: number;
  opened: number;
  /** When it went to the bin. */
  deleted: number | null;
  /** The moves to the position last on show. */
  at: string[];
  /** How many entries its history has. */
  length: number;
  /** How many of them the base holds, which tells one generation of the base from another. */
  folded: number;
  /** The revision in a backup from which it was restored. */
  origin?: string;
}

/** In `study-records`, by `id`. */
export interface StudyRecord {
  id: string;
  sgf: string;
  /** That of the saved game from which the study was made. */
  state?: string;
}

/** In `study-edits`, by `["id", "index"]`. Only the session can tell whether `entry` is one. */
export interface StudyEdit {
  id: string;
  index: number;
  entry: unknown;
}
