// The short track for players. It has no code.

import { html, type Attributes } from "../../common/dom";
import { GOMOKU, board, figure } from "./boards";
import type { Lesson } from "./page";
import { SHAPES, TASKS, type Task } from "./positions";
import { prose } from "./prose";

const [ONE_ROW, TWO_ROWS] = ["b5-i7", "b3-i9"];

function shape(name: keyof typeof SHAPES, caption: string, more: Attributes = {}): HTMLElement {
  const { x, o, points } = SHAPES[name];
  const look = { mode: "diagram", "to-move": "x", marks: points, crop: ONE_ROW, ...more };
  return figure(caption, board({ ...GOMOKU, x, o, ...look }));
}

function task(name: keyof typeof TASKS, caption: string): HTMLElement {
  const { x, o, toMove, rule }: Task = TASKS[name];
  const position = { x, o, rule, "to-move": toMove, "data-task": name };
  return figure(caption, board({ ...GOMOKU, mode: "task", coordinates: true, ...position }));
}

const shapes = (...figures: HTMLElement[]): HTMLElement =>
  html("div", { class: "shapes" }, ...figures);

const tasks = (...figures: HTMLElement[]): HTMLElement =>
  html("section", {}, prose("## Your turn"), html("div", { class: "tasks" }, ...figures));

const threes: Lesson = {
  id: "threes",
  emblem: "......o....xxx....o......",
  body: () => [
    prose(
      "In gomoku, five in a row wins. But if you wait until you see four, it may be too late. The time to act is at **three**.",
      "An **open three** has room at both ends. One more stone makes a row of four that cannot be stopped, so answer it straight away.",
    ),
    shapes(
      shape("openThree", "**An open three.** Block it at either end."),
      shape("brokenThree", "**A broken three** is just as dangerous, and easier to miss."),
      shape("closedThree", "**A closed three** can wait. It can grow at only one end."),
    ),
    tasks(
      task("extendThree", "White has ignored your three. Only one end of it wins."),
      task("stopThree", "White has a three. Find it, and stop it."),
    ),
  ],
};

const fours: Lesson = {
  id: "fours",
  emblem: "..........oxxxx..o.......",
  body: () => [
    prose(
      "A **four** needs one more stone to make five. The other side has to block it now, whatever else they had planned. So a four is faster than any three.",
      "Before every move, ask in this order: can I make five? Can they? Can I make an open four? Can they?",
    ),
    shapes(
      shape("four", "**A four.** There is one place to block."),
      shape("brokenFour", "**A broken four.** The gap is the only block."),
      shape("openFour", "**An open four** wins. Block one end, and five comes at the other."),
    ),
    tasks(
      task("blockFour", "You could make a four. Is there time for that?"),
      task("race", "White has an open three. Do you really have to block it?"),
    ),
  ],
};

const forks: Lesson = {
  id: "forks",
  emblem: "........x....x...xxx.....",
  body: () => [
    prose(
      "A careful player blocks every single threat. To win, you need a **fork**: one stone that makes two. Look for the point where two of your rows cross.",
      "A double three wins unless the other side can fight back with fours. A four-three is faster, because they must block the four first.",
    ),
    shapes(
      shape("doubleThree", "**A double three.** The ringed point makes two open threes.", {
        crop: TWO_ROWS,
      }),
      shape("fourThree", "**A four-three.** White blocks the four, and the three goes on to win.", {
        crop: TWO_ROWS,
      }),
    ),
    tasks(
      task("doubleThree", "Find the point where two rows cross."),
      task("fourThree", "White has an open three, so start with a four."),
      task("long", "A crowded board. Look along the diagonals."),
    ),
  ],
};

const FOUL = { rule: "renju", marks: undefined, crop: TWO_ROWS };

const fouls: Lesson = {
  id: "fouls",
  emblem: "..x....x..xx.......o...o.",
  body: () => [
    prose(
      "Moving first is a big advantage. **Renju** evens the game by forbidding Black three kinds of move. The board marks such points with a small cross.",
    ),
    shapes(
      shape("doubleThree", "**Double three:** two open threes at once.", FOUL),
      shape("doubleFour", "**Double four:** two fours at once.", FOUL),
      shape("overline", "**Overline:** six or more in a row.", FOUL),
    ),
    prose(
      "Black may still play a four-three, and a move that makes exactly five always wins. White has no fouls, and wins with six in a row too.",
      "This gives White a sly way to win: make a four that Black could block only on a forbidden point.",
    ),
    tasks(task("trap", "You are White. Make a four that Black may not block.")),
  ],
};

export const LESSONS = [threes, fours, forks, fouls];
