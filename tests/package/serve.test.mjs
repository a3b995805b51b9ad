// The server behind `cargo xtask serve`.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { get } from "node:http";
import { test } from "node:test";
import { serve } from "../browser/support/harness.mjs";
import { ROOT } from "./support/sandbox.mjs";

test("it moves off a busy port, and serves dist/ and nothing above it", async (t) => {
  const busyPort = new URL((await serve(t)).origin).port;
  const server = spawn("node", ["xtask/scripts/serve.mjs", busyPort], { cwd: ROOT });
  t.after(() => server.kill());
  const [printed] = await once(server.stdout, "data");
  const { hostname, port } = new URL(String(printed).match(/http:\S+/)[0]);
  assert.equal(hostname, "127.0.0.1");
  assert.notEqual(port, busyPort);

  // Unlike fetch, `get` sends a path as it is written.
  const status = async (path) => {
    const [response] = await once(get({ hostname, port, path, agent: false }), "response");
    return response.resume().statusCode;
  };
  for (const path of ["/../Cargo.toml", "/%2e%2e/Cargo.toml", "/..%2fCargo.toml", "/%", "/%00"]) {
    assert.equal(await status(path), 404, path);
  }
  assert.equal(await status("/inarow.js?v=1"), 200);
});
