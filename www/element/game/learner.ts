// Calls a learner's function as the opponent.

import { messageOf, refusal } from "../core/errors";
import type { Cell, Mark, MoveFunction } from "../public";

/** Cells with a real class list and nothing else, so the function cannot touch the board. */
export function standIns(letters: string): Cell[] {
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
  let returned: unknown;
  try {
    returned = await myMove([...cells], mark);
  } catch (thrown) {
    throw refusal("bot-threw", `the opponent function threw: ${messageOf(thrown).message}`);
  }
  if (typeof returned === "number") {
    if (returned in cells) return returned;
    throw refusal(
      "bot-illegal",
      `the opponent function returned ${returned}; use an index from 0 to ${cells.length - 1}`,
    );
  }
  const marked = cells.flatMap(({ classList }, index) =>
    classList.contains(mark) && letters[index] !== mark ? [index] : [],
  );
  if (marked.length === 1) return marked[0];
  throw refusal(
    "bot-illegal",
    `the opponent function must return an index, or add the class ${mark} to one cell; it marked ${marked.length}`,
  );
}
