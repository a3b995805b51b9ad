// Sets up a position: stones in any numbers, the side to move, and any board.

import { messageOf } from "../../common/errors";
import { indexOf, nameOf } from "../../common/points";
import type { Snapshot, View } from "../../common/types";
import { html } from "../../common/dom";
import type { HeldGame } from "../../element/handle";
import type { Mark } from "../../element/public";
import type { Site } from "../context";
import { rules } from "../play/choices";
import { Segments, button, field, select, type Choice } from "../shell/controls";
import { say as saySite } from "../wording";
import { say } from "./wording";

type Draft = Pick<View, "game" | "width" | "height" | "run" | "rule" | "turn"> & {
  stones: Map<string, Mark>;
};

function stonesOf(view: View): Map<string, Mark> {
  return new Map(
    [...view.cells].flatMap((letter, index) =>
      letter === "." ? [] : [[nameOf(index, view), letter as Mark] as const],
    ),
  );
}

function numbers(from: number, to: number): Choice[] {
  return Array.from({ length: to - from + 1 }, (_, step) => ({
    value: `${from + step}`,
    label: `${from + step}`,
  }));
}

export class Editor {
  readonly element = html("div", { class: "bottom editor" });
  readonly #before: Snapshot;
  readonly #hint = html("p", { role: "status" }, say("edit.hint"));
  readonly #piece = html("span");
  readonly #summary = html("p", { class: "about" });
  readonly #buttons = html(
    "div",
    { class: "buttons" },
    button(saySite("more.board"), () => this.#askForBoard()),
    button(say("edit.clear"), () => this.#change({ stones: new Map() })),
    button(saySite("cancel"), () => this.cancel()),
    button(saySite("done"), () => this.onClose(), { class: "primary" }),
  );
  #draft: Draft;
  #brush: Mark = "x";

  constructor(
    private readonly site: Site,
    private readonly game: HeldGame,
    private readonly onClose: () => void,
  ) {
    this.#before = game.snapshot;
    this.#draft = { ...game.view, stones: stonesOf(game.view) };
    this.#build();
  }

  /** Shows the position as set-up stones. */
  begin(): void {
    this.#change({});
  }

  /** Puts the brush's stone on a cell, or takes it off if it is there. */
  pick(index: number): void {
    const point = nameOf(index, this.#draft);
    const stones = new Map(this.#draft.stones);
    if (stones.get(point) === this.#brush) stones.delete(point);
    else stones.set(point, this.#brush);
    this.#change({ stones });
  }

  cancel(): void {
    this.game.restore(this.#before);
    this.onClose();
  }

  /** Gives the reason if the changes make no playable board, in which case nothing changes. */
  #change(changes: Partial<Draft>): string | null {
    const draft = { ...this.#draft, ...changes };
    if (changes.run) draft.game = draft.run >= 5 ? "gomoku" : "tic-tac-toe";
    const { game, width, height, run, rule, turn, stones } = draft;
    const [x, o] = ["x", "o"].map((mark) =>
      [...stones.keys()].filter(
        (point) => stones.get(point) === mark && indexOf(point, draft) !== null,
      ),
    );
    const position = { width, height, run, rule, x, o, firstMover: turn, moves: [] };
    try {
      this.game.start({ game, position, purpose: "study" });
    } catch (thrown) {
      return (this.#hint.textContent = `${messageOf(thrown).message}.`);
    }
    this.#hint.textContent = say("edit.hint");
    const changesNames = draft.game !== this.#draft.game;
    this.#draft = draft;
    if (changesNames) this.#build();
    this.#showBrush();
    return null;
  }

  /** What a tap places, and on which board. */
  #showBrush(): void {
    const { game, width, height, run, rule } = this.#draft;
    this.#piece.className = `piece ${game} ${this.#brush}`;
    const board = saySite("more.board.option", { width, height, run });
    this.#summary.textContent = `${board} · ${saySite(`rule.${rule}`)}`;
  }

  #build(): void {
    const sides = (["x", "o"] as const).map((mark): [Mark, string] => [
      mark,
      this.site.services.sideName(this.#draft, mark),
    ]);
    const sideField = (label: string, chosen: Mark, choose: (mark: Mark) => void): HTMLElement => {
      const segments: Segments<Mark> = new Segments(label, sides, (mark) => {
        segments.show(mark);
        choose(mark);
      });
      return html(
        "div",
        { class: "side" },
        html("span", { class: "about", "aria-hidden": "true" }, label),
        segments.show(chosen).element,
      );
    };
    this.element.replaceChildren(
      html("div", { class: "brush" }, this.#piece, this.#hint, this.#summary),
      html(
        "div",
        { class: "sides" },
        sideField(say("edit.place"), this.#brush, (mark) => {
          this.#brush = mark;
          this.#showBrush();
        }),
        sideField(say("edit.to-move"), this.#draft.turn, (turn) => this.#change({ turn })),
      ),
      this.#buttons,
    );
  }

  #askForBoard(): Promise<void> {
    const refusal = html("p", { class: "refusal", role: "alert" });
    const boardField = (
      label: string,
      name: "width" | "height" | "run" | "rule",
      choices: Choice[],
    ): HTMLElement => {
      const control = select(choices, String(this.#draft[name]), (value) => {
        refusal.textContent = this.#change({ [name]: name === "rule" ? value : Number(value) });
        control.value = String(this.#draft[name]);
      });
      return field(label, control);
    };
    return this.site.sheets.open(
      saySite("more.board"),
      boardField(say("edit.columns"), "width", numbers(3, 22)),
      boardField(say("edit.rows"), "height", numbers(3, 22)),
      boardField(say("edit.run"), "run", numbers(3, 6)),
      boardField(say("rule"), "rule", rules()),
      refusal,
    );
  }
}
