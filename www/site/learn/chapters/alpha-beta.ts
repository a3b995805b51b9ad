import { listOf } from "../boards";
import { GameTree, type Search } from "../figures/game-tree";
import { bars } from "../figures/readouts";
import { Flaw, type Chapter, type Finding } from "../page";
import { prose } from "../prose";
import type { Program } from "../sandbox/program";
import { playYourBot } from "../workshop/benches";
import { expectUnbeatable } from "../workshop/bots";
import { GAME_OVER, MINIMAX, SEARCH_HELPERS, expectValues, moveBy } from "./minimax";

const SEARCH: Search = { name: "alphaBeta", window: [-1, 1] };

/** Positions in the whole tree, and the most that a search with every cut opens in any usual order. */
const WHOLE_TREE = 549_946;
const WELL_PRUNED = 25_000;

async function check(program: Program): Promise<Finding> {
  await expectValues(program, SEARCH);
  const calls = [[listOf("........."), "x", ...SEARCH.window]];
  const { count } = await program.run({ name: SEARCH.name, calls, watch: SEARCH.name });
  const evidence = bars([
    ["Minimax", WHOLE_TREE],
    ["Your search", count],
  ]);
  const opened = `From the empty board, your search opens ${count.toLocaleString("en")} positions.`;
  if (count > WELL_PRUNED)
    throw new Flaw(`The values are right. ${opened} It could skip many more.`, evidence);
  return { text: `${opened} ${await expectUnbeatable(program)}`, evidence };
}

const withCut = (cut: string): string => `function alphaBeta(board, turn, alpha, beta) {
${GAME_OVER}

  let best = turn === "x" ? -1 : 1;
  for (const index of free) {
    const after = play(board, index, turn);
    const value = alphaBeta(after, other(turn), alpha, beta);
    if (turn === "x") {
      best = Math.max(best, value);
      alpha = Math.max(alpha, value);
    } else {
      best = Math.min(best, value);
      beta = Math.min(beta, value);
    }
${cut}
  }
  return best;
}

${moveBy("alphaBeta(after, other(mark), -1, 1)")}`;

export const alphaBeta: Chapter = {
  id: "alpha-beta",
  emblem: "xxo...x.o",
  body: (kit) => [
    prose(
      `To choose the first move, minimax opens ${WHOLE_TREE.toLocaleString("en")} positions. You would never work like that. Once you see that a move loses, you do not list all the other ways in which it loses. You drop it.`,
      "Skipping branches that cannot change the answer is called **pruning**. To know when to stop, the search carries two numbers down the tree.",
      "- `alpha` is what X is already sure of. It starts at −1, and only rises.\n- `beta` is what O is already sure of. It starts at +1, and only falls.",
      "When they meet, one side has something at least as good elsewhere. The other moves here cannot matter. Here is the last chapter's tree again. Watch the branches go grey.",
    ),
    new GameTree(kit, SEARCH).element,
    prose(
      "A value such as ≤0 is only a limit. The search stopped as soon as it knew enough. Now try the larger tree, where more than half of the positions are never opened.",
    ),
  ],
  exercise: {
    task: "This search keeps `alpha` and `beta` up to date, but never uses them. Add the one line that prunes.",
    hint: "`break` leaves a loop. Do it when `alpha` has reached `beta`, or passed it.",
    helpers: [...SEARCH_HELPERS, MINIMAX],
    names: ["alphaBeta", "minimax", "myMove"],
    starter: withCut("    // Have alpha and beta met? Stop looking.\n"),
    answer: withCut("    if (alpha >= beta) break;"),
    bench: playYourBot,
    check,
  },
  afterword: [
    "Pruning works best when good moves come first. The corners and the centre have even numbers, so put `free.sort((a, b) => a % 2 - b % 2);` above the loop, and check again. The rule of thumb that failed as a player makes a fine guide.",
  ],
};
