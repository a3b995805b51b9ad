// Whole games by mouse, for tests that only need to see that a board works.

import assert from "node:assert/strict";

/** Clicks the first free cell of `board` on each turn, and returns the outcome. */
export async function playToTheEnd(board) {
  await board.locator(".cell").first().waitFor();
  for (;;) {
    await board.evaluate(async (element) => {
      await element.ready;
      while (!element.outcome && element.turn !== (element.side || "x")) {
        await new Promise((resolve) => setTimeout(resolve, 10));
      }
    });
    const outcome = await board.evaluate((element) => element.outcome);
    if (outcome) {
      assert.ok((await board.locator(".cell.o").count()) >= 2, "the computer replied");
      return outcome;
    }
    await board.locator(".cell:not(.x, .o)").first().click();
  }
}
