import type { Options } from "../../common/types";

/** Values as a person or a program gave them, for Rust to read as it reads attributes. */
export function optionsOf(values: Record<string, string | number | null | undefined>): Options {
  return Object.entries(values).map(([name, value]) => [name, String(value ?? "")]);
}
