// Modules that the build makes; see xtask/scripts/bundle.mjs.

declare module "inarow:wasm" {
  /** Gzipped, then in base64: that adds 2% to the download, where base64 alone adds 29%. */
  const wasm: string;
  export default wasm;
}

declare module "inarow:network-key" {
  /** Names the weights in inarow-net.js, and changes whenever they do. */
  const key: string;
  export default key;
}

declare module "inarow:worker" {
  const source: string;
  export default source;
}

declare module "*.css" {
  const text: string;
  export default text;
}
