// The build for files and its worker's source. They are large, so only `files.ts` loads this, when it is needed.

export { default as packed } from "inarow:files-wasm";
export { default as workerSource } from "inarow:files-worker";
export { carryOut } from "./errands";
