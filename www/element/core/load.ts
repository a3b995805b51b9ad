// Unpacks the wasm that is inside this script, once, when the first board or call needs it.

import packed from "inarow:wasm";
import { say } from "../wording";
import { refusal } from "./errors";
import { startInstance } from "./instance";

let loading: Promise<ArrayBuffer> | undefined;

/** Resolves once Rust can be called, with the module's bytes for a worker. */
export function loadWasm(): Promise<ArrayBuffer> {
  return (loading ??= unpackAndStart().catch(() => {
    throw refusal("no-wasm", say("error.no-wasm"));
  }));
}

async function unpackAndStart(): Promise<ArrayBuffer> {
  const text = atob(packed);
  const gzipped = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) gzipped[at] = text.charCodeAt(at);
  const inflater = new DecompressionStream("gzip");
  const bytes = await new Response(new Response(gzipped).body?.pipeThrough(inflater)).arrayBuffer();
  await startInstance(bytes);
  return bytes;
}
