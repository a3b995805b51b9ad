// Unpacks the wasm that is inside this script, once, when the first board or call needs it.

import packed from "inarow:wasm";
import { say } from "../wording";
import { refusal } from "./errors";
import { startInstance } from "./instance";

let loading: Promise<ArrayBuffer> | undefined;

/** Resolves once Rust can be called, with the module's bytes for a worker. */
export function loadWasm(): Promise<ArrayBuffer> {
  return (loading ??= unpackAndStart().catch(() => {
    throw refusal("no-wasm", say({ language: "en" }, "error.no-wasm"));
  }));
}

/** The built-in way is far quicker, but only recent browsers have it. */
function fromBase64(base64: string): BufferSource {
  const builtIn = Uint8Array as { fromBase64?: (text: string) => BufferSource };
  if (builtIn.fromBase64) return builtIn.fromBase64(base64);
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

async function unpackAndStart(): Promise<ArrayBuffer> {
  const gzipped = fromBase64(packed);
  const inflater = new DecompressionStream("gzip");
  const bytes = await new Response(new Response(gzipped).body?.pipeThrough(inflater)).arrayBuffer();
  await startInstance(bytes);
  return bytes;
}
