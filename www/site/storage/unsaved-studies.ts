import type { Study } from "../../library/studies";

/** The studies whose last save in this tab failed. A backup takes these in place of what the database has. */
export const unsavedStudies = new Set<Study>();
