/** The property of an `<in-a-row>` that holds its `Internals`. */
export const INTERNALS = Symbol.for("inarow.internals");
