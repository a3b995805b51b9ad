// Validates a wasm module with only the features that all of our browsers have.

import binaryen from "binaryen";
import { browsersWithout } from "./support.mjs";

const { Features } = binaryen;
/** Binaryen's switches, by their names in MDN's data. A feature that is not here is refused. */
const SWITCHES = {
  "bulk-memory-operations": Features.BulkMemory | Features.BulkMemoryOpt,
  "extended-constant-expressions": Features.ExtendedConst,
  "fixed-width-SIMD": Features.SIMD128,
  "multi-value": Features.Multivalue,
  "non-trapping-float-to-int-conversions": Features.NontrappingFPToInt,
  "reference-types": Features.ReferenceTypes | Features.CallIndirectOverlong,
  "relaxed-SIMD": Features.RelaxedSIMD,
  "sign-extension-operations": Features.SignExt,
  "tail-calls": Features.TailCall,
};
const SUPPORTED = Object.entries(SWITCHES)
  .filter(([name]) => browsersWithout(`webassembly.${name}`).length === 0)
  .reduce((all, [, feature]) => all | feature, Features.MutableGlobals);

/**
 * Binaryen prints each instruction that it refuses.
 * @param {Uint8Array} bytes
 */
export function hasNewerInstructions(bytes) {
  const module = binaryen.readBinary(bytes);
  module.setFeatures(SUPPORTED);
  const isValid = module.validate();
  module.dispose();
  return !isValid;
}
