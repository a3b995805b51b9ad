// `best` thinks on the person's time, but only where that costs the page nothing.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ENDLESS, button, untilMoves, untilSearching, watch } from "./support/board.mjs";
import { openBoards } from "./support/harness.mjs";

/** An init script. The page's `orders` lists what the worker was told about moves of a game. */
function watchOrders() {
  window.orders = [];
  Worker.prototype.postMessage = new Proxy(Worker.prototype.postMessage, {
    apply(post, worker, [order]) {
      if (order.game || order.order === "cancel") window.orders.push(order);
      return post.call(worker, order);
    },
  });
}
const init = `(${watch})(); (${watchOrders})();`;
const spareOrders = (page) => page.evaluate(() => window.orders.filter(({ isSpare }) => isSpare));
const isCancelled = (page, { id }) =>
  page.waitForFunction((id) => window.orders.some((o) => o.order === "cancel" && o.id === id), id);

/** The computer has made its move, and has half a minute to ponder. */
async function openPondering(t) {
  const page = await openBoards(
    t,
    `<in-a-row ${ENDLESS} side="o" controls="move-now"></in-a-row>`,
    { init },
  );
  await untilSearching(page, true);
  await button(page, "Move now").click();
  await untilMoves(page, 5);
  await untilSearching(page, true);
  const [pondering, ...others] = await spareOrders(page);
  assert.deepEqual([pondering.query.move.thinkMs, others], [30_000, []]);
  return { page, pondering };
}

test("best ponders in its game's table, shows nothing of it, and stops at the move", async (t) => {
  const { page, pondering } = await openPondering(t);
  const [reply] = await page.evaluate(() => window.orders);
  assert.deepEqual([pondering.game, pondering.build], [reply.game, "network"]);
  assert.doesNotMatch(await page.locator(".status").textContent(), /think/i);
  await page.evaluate(() => window.board.play("a1"));
  await isCancelled(page, pondering);
  await untilSearching(page, false);
});

test("pondering ends when the tab is hidden or the board is removed", async (t) => {
  const hide = () => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
  for (const leave of [hide, () => window.board.remove()]) {
    const { page, pondering } = await openPondering(t);
    await page.evaluate(leave);
    await isCancelled(page, pondering);
    await untilSearching(page, false);
  }
});

test("a board left alone comes to rest, and only best on a large board ponders", async (t) => {
  const body = `<in-a-row game="gomoku" opponent="best" think="20"></in-a-row>
    <in-a-row game="gomoku" opponent="level-9"></in-a-row><in-a-row opponent="best"></in-a-row>`;
  const page = await openBoards(t, body, { init });
  await page.evaluate(async () => {
    for (const each of document.querySelectorAll("in-a-row")) {
      await each.play("b2");
      await each.makeMove();
    }
  });
  await untilSearching(page, false);
  const times = (await spareOrders(page)).map(({ query }) => query.move.thinkMs);
  assert.deepEqual(times, [100]);
});
