// mode="task": the solver sets the task, judges each move, and plays the replies.

import type { Board } from "../board/board";
import { numbered } from "../board/drawing";
import { messageOf } from "../core/errors";
import { indexOf } from "../core/points";
import type { Answer, Request } from "../core/types";
import type { Change, Game } from "../game/game";
import type { Status } from "../panel/status";
import { say, sideName } from "../wording";
import { ask } from "../worker/client";
import type { Judged, Posed } from "./types";

export class Task {
  #posed: Posed | null = null;
  readonly #posing: Promise<unknown>;
  readonly #cancel = new AbortController();
  readonly #startPly: number;
  /** The ruling on the person's last move, and the ply at which that move stands. */
  #judged: (Judged & { ply: number }) | null = null;

  /** The task is the position on show, where the person is to move. */
  constructor(private readonly game: Game) {
    const { ply, outcome } = game.view;
    this.#startPly = ply;
    game.referee = (request, signal) => this.#judge(request, signal);
    const posing = outcome
      ? Promise.resolve<Posed>({ goal: "nothing" })
      : ask<Posed>("task", game.request().options, this.#cancel);
    this.#posing = posing.then(
      (posed) => this.#pose(posed),
      (thrown) =>
        this.#cancel.signal.aborted || game.tell({ cause: "error", error: messageOf(thrown) }),
    );
  }

  end(): void {
    this.#cancel.abort();
    this.game.referee = null;
    this.game.isLocked = false;
  }

  get isSolved(): boolean {
    return this.#judged?.ruling === "solved";
  }

  get hasFailed(): boolean {
    return this.#judged?.ruling === "loses" || this.#judged?.ruling === "fizzles";
  }

  get canUndo(): boolean {
    return this.game.view.ply > this.#startPly;
  }

  get isUntouched(): boolean {
    return !this.canUndo && !this.game.view.assisted;
  }

  get status(): Status {
    const { view, isThinkingLong, isLocked } = this.game;
    const posed = this.#posed;
    if (posed && !("move" in posed))
      return { headline: say(view, "task.none"), detail: say(view, `task.none.${posed.goal}`) };
    const side = sideName(view, view.side);
    const other = sideName(view, view.side === "x" ? "o" : "x");
    if (!posed || (isThinkingLong && !isLocked))
      return { headline: say(view, posed ? "turn.thinking" : "turn.side", { side }), detail: "" };
    const said = (headline: "solved" | "wrong" | "right", detail: string): Status => ({
      headline: say(view, `task.${headline}`),
      detail,
    });
    const { ruling, line = [] } = this.#judged ?? {};
    if (ruling === "solved") return said("solved", say(view, `task.solved.${posed.goal}`));
    if (ruling === "right") return said("right", say(view, `task.right.${posed.goal}`));
    if (ruling === "fizzles") return said("wrong", say(view, "task.fizzles"));
    if (ruling === "loses")
      return said(
        "wrong",
        say(view, line.length > 1 ? "task.loses" : "task.lost", { side: other }),
      );
    return {
      headline: say(view, `task.${posed.goal}`, { side }),
      detail: this.canUndo
        ? ""
        : say(view, `task.${posed.goal}.detail`, { count: posed.turns, side: other }),
    };
  }

  follow({ played }: Change): void {
    const { game } = this;
    const { ply, isAway, study } = game.view;
    const isPersons = played?.mark === game.view.side;
    if (isPersons || ply < (this.#judged?.ply ?? 0)) this.#rule(null);
    // Moves in the `moves` attribute lead up to the task, and are no part of it.
    if (ply < this.#startPly && !isAway && !study) queueMicrotask(() => game.act("redo"));
    if (isPersons) void this.#posing.then(() => this.#judgeEnd());
  }

  /** A refutation's first move is played; the rest are numbered on the board. */
  draw(board: Board): void {
    const { ruling, line = [], ply = 0 } = this.#judged ?? {};
    const isShown = this.hasFailed && this.game.view.ply === ply + Math.min(1, line.length);
    board.draw("task", {
      tone: "foul",
      rings: isShown ? [this.game.view.line[ply - 1].move] : [],
      labels: isShown && ruling === "loses" && line.length > 1 ? numbered(line) : undefined,
    });
  }

  #pose(posed: Posed): void {
    if (this.#cancel.signal.aborted) return;
    this.#posed = posed;
    this.game.tell({ cause: "task" });
    if ("move" in posed) return;
    this.game.isLocked = true;
    const message = `the task has no solution: ${say({ language: "en" }, `task.none.${posed.goal}`)}`;
    this.game.tell({ cause: "error", error: { code: "no-solution", message } });
  }

  /** A move that ends the game needs no solver. Any other gets its reply, however it was played. */
  #judgeEnd(): void {
    const { outcome, side, ply } = this.game.view;
    if (this.#cancel.signal.aborted || this.#judged || this.game.isLocked) return;
    if (!outcome) return this.game.respond();
    const isSolved = outcome.winner === side || this.#posed?.goal === "defend";
    this.#rule({ ruling: isSolved ? "solved" : "fizzles", line: [], reason: null, ply });
    this.#announce();
  }

  async #judge({ options }: Request, signal: AbortSignal): Promise<Answer | null> {
    await this.#posing;
    const posed = this.#posed;
    const { view, isLocked } = this.game;
    if (!posed || !("move" in posed) || isLocked) return null;
    // makeMove on the person's turn plays the solution.
    if (!view.isComputerTurn) {
      const now = await ask<Posed>("task", options, { signal });
      return "move" in now ? this.#answer(now.move, now.reason) : null;
    }
    const job = `judge-${posed.goal}`;
    const judged = await ask<Judged>(job, `${options}nodes ${posed.nodes}\n`, { signal });
    this.#rule({ ...judged, ply: view.ply });
    if (judged.line.length > 0) return this.#answer(judged.line[0], judged.reason ?? undefined);
    this.#announce();
    return null;
  }

  #answer(move: string, reason: Answer["reason"]): Answer {
    const { view } = this.game;
    return { action: `play ${move}`, move, mark: view.turn, index: indexOf(move, view), reason };
  }

  #rule(judged: (Judged & { ply: number }) | null): void {
    this.#judged = judged;
    this.game.isLocked = this.isSolved || this.hasFailed;
  }

  #announce(): void {
    this.game.tell({ cause: this.isSolved ? "solved" : "task" });
  }
}
