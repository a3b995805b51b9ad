// Calls a learner's function as the opponent.

import { messageOf, refusal } from "../../common/errors";
import { readLearnersMove } from "../../common/learners-move";
import type { Cell, Mark, MoveFunction } from "../public";

/** Cells with a real class list and nothing else, so the function cannot touch the board. */
function standIns(letters: string): Cell[] {
  return Array.from(letters, (letter) => {
    const { classList } = document.createElement("div");
    classList.add("cell");
    if (letter !== ".") classList.add(letter);
    return { classList };
  });
}

/** The index that the function returned, or that of the one cell to which it added its class. */
export async function askLearner(
  myMove: MoveFunction,
  letters: string,
  mark: Mark,
): Promise<number> {
  const cells = standIns(letters);
  let value: unknown;
  try {
    value = await myMove([...cells], mark);
  } catch (thrown) {
    throw refusal("bot-threw", `the opponent function threw: ${messageOf(thrown).message}`);
  }
  const after = cells.map(
    ({ classList }) => ".xo?"[+classList.contains("x") + 2 * +classList.contains("o")],
  );
  const { index, marked } = readLearnersMove({ value, cells: after.join("") }, letters, mark);
  if (index !== null) return index;
  throw refusal(
    "bot-illegal",
    typeof value === "number"
      ? `the opponent function returned ${value}; use an index from 0 to ${cells.length - 1}`
      : `the opponent function must return an index, or add the class ${mark} to one cell; it marked ${marked}`,
  );
}
