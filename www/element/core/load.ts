// Unpacks the wasm that is inside this script, once, when the first board or call needs it.

import packed from "inarow:wasm";
import { say } from "../wording";
import { refusal } from "./errors";
import { startInstance } from "./instance";
import { unpack } from "./unpack";

let loading: Promise<ArrayBuffer> | undefined;

/** Resolves once Rust can be called, with the module's bytes for a worker. */
export function loadWasm(): Promise<ArrayBuffer> {
  return (loading ??= unpackAndStart().catch(() => {
    throw refusal("no-wasm", say({ language: "en" }, "error.no-wasm"));
  }));
}

async function unpackAndStart(): Promise<ArrayBuffer> {
  const bytes = await unpack(packed);
  await startInstance(bytes);
  return bytes;
}
