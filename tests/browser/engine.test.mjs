// The engine in wasm is the engine that matches measure natively.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  askForMove,
  benchInWorker,
  benchNatively,
  benchNetworkInWorker,
  benchNetworkNatively,
  installProbe,
} from "../../xtask/scripts/engine-probe.mjs";
import { openBoards } from "./support/harness.mjs";

const INAROW = ["cargo", "run", "--quiet", "--all-features", "--"];

test("the benchmark searches as many nodes in the worker's slices as natively", async (t) => {
  const page = await openBoards(t, "", { init: installProbe });
  await askForMove(page, { think: 1 });
  const wasm = await benchInWorker(page);
  const native = benchNatively(INAROW);
  assert.ok(native.nodes > 0);
  assert.equal(wasm.nodes, native.nodes);
});

test("on random games, simd128 gives every value and promise that plain native code does", async (t) => {
  const page = await openBoards(t, "", { init: installProbe });
  await askForMove(page, { think: 1 });
  const { checksum } = await benchNetworkInWorker(page, 2);
  assert.ok(checksum > 0);
  assert.equal(checksum, benchNetworkNatively(INAROW).plain.checksum);
});

test("the worker holds at most 64 MB after a default move, and after the longest think", async (t) => {
  const page = await openBoards(t, "", { init: installProbe });
  await askForMove(page, {});
  await askForMove(page, { think: 30_000, cancelAfter: 200 });
  const bytes = await page.workers()[0].evaluate(() => self.memory.buffer.byteLength);
  assert.ok(bytes <= 64e6, `${bytes} bytes`);
});
