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
  workerBytes,
} from "../../xtask/scripts/engine-probe.mjs";
import { ENDLESS, untilSearching } from "./support/board.mjs";
import { INAROW, openBoards } from "./support/harness.mjs";

test("the benchmark searches as many nodes in the worker's slices as natively", async (t) => {
  const page = await openBoards(t, "", { init: installProbe });
  await askForMove(page, { think: 1 });
  const wasm = await benchInWorker(page);
  const native = benchNatively(INAROW);
  assert.ok(native.nodes > 0);
  assert.equal(wasm.nodes, native.nodes);
});

test("on random games, simd128 gives every value and policy that plain native code does", async (t) => {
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
  const bytes = await workerBytes(page);
  assert.ok(bytes <= 64e6, `${bytes} bytes`);
});

test("the worker holds at most 64 MB while twenty boards think", async (t) => {
  const boards = `<in-a-row ${ENDLESS} side="o" controls="move-now"></in-a-row>`.repeat(20);
  const page = await openBoards(t, boards, { init: installProbe });
  await untilSearching(page, true);
  // A job that was asked for after theirs has been answered, so each of them has begun.
  await askForMove(page, { think: 1 });
  const bytes = await workerBytes(page);
  assert.ok(bytes <= 64e6, `${bytes} bytes`);
});
