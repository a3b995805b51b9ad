import type { Mark } from "../element/public";

export const otherMark = (mark: Mark): Mark => (mark === "x" ? "o" : "x");
