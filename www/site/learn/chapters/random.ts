import { diagram, indexesOf } from "../boards";
import { diceFigure, tallyLabels } from "../figures/heat";
import { Flaw, type Chapter, type Finding } from "../page";
import { prose } from "../prose";
import type { Program } from "../sandbox/program";
import { playYourBot } from "../workshop/benches";
import { askBot, withShortestLoss } from "../workshop/bots";
import { EMPTY_CELLS, READ } from "./helpers";

const THROWS = 400;

async function check(program: Program): Promise<Finding> {
  for (const letters of ["....x....", "x...o...x", "xox.ox.xo"]) {
    const { moves } = await askBot(program, letters, "o", THROWS);
    const missed = indexesOf(letters, ".").find((index) => !moves.includes(index));
    if (missed !== undefined)
      throw new Flaw(
        `In ${THROWS} tries, your bot never chose cell ${missed}. The numbers show what it did choose.`,
        diagram(letters, { labels: tallyLabels(moves) }),
      );
  }
  return withShortestLoss(program, "Your bot can pick any free cell.");
}

export const random: Chapter = {
  id: "random",
  emblem: "x....o.x.",
  body: (kit) => [
    prose(
      "A **bot** is a function. It gets the cells and its own mark, and returns the number of the cell that it wants. Every bot in this course has this same shape: `myMove(cells, mark)`.",
      "The simplest one does not think at all. It lists the free cells and rolls a die.",
    ),
    diceFigure(
      kit,
      "O is to move. Each number counts how often the bot has chosen that cell. Keep asking, and the shares even out.",
    ),
    prose(
      "`Math.random()` gives a number from 0 up to, but never reaching, 1. Multiply it by the length of a list and round down with `Math.floor`, and you have a random place in that list.",
    ),
  ],
  exercise: {
    task: "This bot always takes the first free cell. Make it choose any free cell, at random.",
    hint: "`Math.floor(Math.random() * free.length)` is a place in the list. Return the item at that place, not the place itself.",
    helpers: [READ, EMPTY_CELLS],
    names: ["myMove"],
    starter: `function myMove(cells, mark) {
  const board = read(cells);
  const free = emptyCells(board);
  // Choose one of them at random.
  return free[0];
}`,
    answer: `function myMove(cells, mark) {
  const board = read(cells);
  const free = emptyCells(board);
  const roll = Math.random() * free.length;
  return free[Math.floor(roll)];
}`,
    bench: playYourBot,
    check,
  },
  afterword: [
    "From now on the check also plays **every possible game** against your tic-tac-toe bot, and shows you its shortest loss. Our goal is to leave it nothing to show.",
  ],
};
