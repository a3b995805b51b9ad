// InARow.checkBot: a learner's tic-tac-toe function against every line of play, shortest games first.

import { messageOf, refusal } from "../common/errors";
import { loadWasm } from "./core/load";
import { nameOf } from "../common/points";
import { Session } from "./core/session";
import { askLearner } from "./game/learner";
import type { BotReport, Mark, MoveFunction } from "./public";

/** How often the bot is asked about one position: as a rule, and once it has used chance there. */
const USUAL_ASKS = 2;
const CHANCE_ASKS = 24;
/** The page gets a turn this often. */
const SLICE_MS = 40;
const SIZE = { width: 3, height: 3 };

export async function checkBot(
  myMove: MoveFunction,
  options?: { mark?: Mark },
): Promise<BotReport> {
  const mark = checkArguments(myMove, options ?? {});
  await loadWasm();
  const bot = new Bot(myMove);
  const report = (verdict: BotReport["verdict"], game: number[] | null, message: string) => ({
    verdict,
    game,
    message,
    usesChance: bot.usesChance,
    positions: bot.positions,
  });

  // A Map's loop also visits what is added during it, so this is a breadth-first search.
  const games = new Map<string, number[]>([[".........", []]]);
  let sliceEnd = performance.now() + SLICE_MS;
  for (const game of games.values()) {
    const { cells, turn, outcome } = viewAfter(game);
    if (outcome?.winner && outcome.winner !== mark)
      return report("loses", game, `It can lose in ${game.length} moves.`);
    if (outcome) continue;
    let moves = [...cells].flatMap((letter, index) => (letter === "." ? [index] : []));
    try {
      if (turn === mark) moves = await bot.answers(cells, mark);
    } catch (thrown) {
      const { code, message } = messageOf(thrown);
      const cause = message.replace("the opponent function", "It");
      return report(code === "bot-threw" ? "throws" : "illegal", game, cause);
    }
    for (const index of moves)
      games.set(cells.slice(0, index) + turn + cells.slice(index + 1), [...game, index]);
    if (performance.now() > sliceEnd) {
      await new Promise((resolve) => setTimeout(resolve));
      sliceEnd = performance.now() + SLICE_MS;
    }
  }
  const claim = bot.usesChance
    ? "No move that it was seen to make can lose. It uses chance, so this is no proof: a rarer move may have been missed."
    : "It loses to no line of play. This is a proof, provided that its move depends only on the board.";
  return report("never-loses", null, claim);
}

function checkArguments(myMove: unknown, options: { mark?: Mark }): Mark {
  if (typeof myMove !== "function")
    throw refusal("bad-option", "checkBot takes a function, myMove(cells, mark)");
  const { mark = "o", ...unknown } = options;
  if (typeof options !== "object" || Object.keys(unknown).length || !["x", "o"].includes(mark))
    throw refusal("bad-option", 'the options must be { mark: "x" } or { mark: "o" }');
  return mark;
}

function viewAfter(game: number[]): Session["view"] {
  const session = Session.start({ moves: game.map((index) => nameOf(index, SIZE)).join(" ") });
  session.release();
  return session.view;
}

class Bot {
  usesChance = false;
  positions = 0;

  constructor(private readonly myMove: MoveFunction) {}

  /** Every move that the function is seen to make in this position. */
  async answers(letters: string, mark: Mark): Promise<number[]> {
    const seen = new Set<number>();
    let asks = USUAL_ASKS;
    const noteChance = (): void => {
      this.usesChance = true;
      asks = CHANCE_ASKS;
    };
    this.positions += 1;
    for (let asked = 0; asked < asks; asked++) {
      const index = await watchingRandom(noteChance, () => askLearner(this.myMove, letters, mark));
      if (letters[index] !== ".")
        throw refusal("bot-illegal", `It chose cell ${index}, which is not free`);
      if (seen.add(index).size > 1) noteChance();
    }
    return [...seen];
  }
}

/** Two equal answers may be luck, so `Math.random` is watched for as long as `work` runs without a pause. */
function watchingRandom<T>(onUse: () => void, work: () => T): T {
  const random = Reflect.get(Math, "random");
  Reflect.set(Math, "random", () => (onUse(), random()));
  try {
    return work();
  } finally {
    Reflect.set(Math, "random", random);
  }
}
