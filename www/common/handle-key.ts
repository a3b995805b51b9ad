/** The property of an `<in-a-row>` that holds its `Handle`. */
export const HANDLE = Symbol.for("inarow.handle");
