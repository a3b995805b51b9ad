// A board on a page with a content security policy.
/* global board, seen */

import assert from "node:assert/strict";
import { cellAt, untilMoves, watch } from "./board.mjs";
import { hostPage, open, serve } from "./harness.mjs";

export const BOARD = '<in-a-row game="gomoku" opponent="best" think="20">Fallback</in-a-row>';
export const POLICY_REPORT = [/Content.Security.Policy/i, /Trusted/];
export const STRICT = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

/** Plays a move, waits for the reply, and says where the computer thought. */
export async function whereItThinks(frame) {
  await cellAt(frame, "h8").click();
  await untilMoves(frame, 2);
  const [cell, workers] = await frame.evaluate(() => [board.cells[0].offsetWidth, seen.workers]);
  assert.ok(cell > 10 && cell < 40, "the board has its styles");
  if (workers.length === 0) return "page";
  assert.equal(workers.length, 1);
  return workers[0].startsWith("blob:") ? "blob worker" : "script worker";
}

export async function openUnder(t, policy, body = hostPage(BOARD), options = {}) {
  const page = { body, headers: policy ? { "content-security-policy": policy } : {} };
  const site = await serve(t, { base: "/a/b/", pages: { "host.html": page } });
  return open(t, `${site.url}host.html`, { init: watch, allowErrors: POLICY_REPORT, ...options });
}
