// Sets up a position: stones in any numbers, the side to move, and any board.

import { indexOf, nameOf } from "../../common/points";
import type { Snapshot, View } from "../../common/types";
import { html } from "../../common/dom";
import type { HeldGame } from "../../element/handle";
import type { Mark } from "../../element/public";
import type { Site } from "../context";
import { rules } from "../play/later-choices";
import { Segments, button, select, type Choice } from "../shell/controls";
import { field } from "../shell/fields";
import { isRecord, type Store } from "../storage/store";
import { say as saySite } from "../wording";
import { say } from "./wording";

/** A position that is being edited, as it is kept for a reload. */
export type Editing = Pick<View, "game" | "position">;

const KEPT = "editor";

/** Only the session can tell whether the position is one. */
const isEditing = (value: unknown): value is Editing => isRecord(value) && isRecord(value.position);

export const keptEditing = (store: Store): Editing | null => store.read(KEPT, isEditing);

type Draft = Pick<View, "game" | "width" | "height" | "run" | "rule" | "turn"> & {
  stones: Map<string, Mark>;
};

function draftOf(view: View): Draft {
  const { game, width, height, run, rule, turn } = view;
  return { game, width, height, run, rule, turn, stones: stonesOf(view) };
}

const textOf = (draft: Draft): string =>
  JSON.stringify({ ...draft, stones: [...draft.stones].sort() });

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
  readonly #before: string;
  readonly #hint = html("p", { role: "status" }, say("edit.hint"));
  readonly #piece = html("span");
  readonly #summary = html("p", { class: "about" });
  readonly #buttons = html(
    "div",
    { class: "buttons" },
    button(saySite("more.board"), () => this.#askForBoard()),
    button(say("edit.clear"), () => this.#clear()),
    button(saySite("cancel"), () => this.#close(false)),
    button(saySite("done"), () => this.close(), { class: "primary" }),
  );
  #draft: Draft;
  #brush: Mark = "x";
  #closeNotice: (() => void) | undefined;

  /** `onClose` gets the new position, unless it is as it was. */
  constructor(
    private readonly site: Site,
    private readonly game: HeldGame,
    private readonly onClose: (edited: Snapshot | null) => void,
  ) {
    this.#draft = draftOf(game.view);
    this.#before = textOf(this.#draft);
  }

  /** Shows the position as set-up stones: the one on the board, or one that was being edited before. */
  begin(kept: Editing | null): void {
    try {
      if (kept) this.game.start({ ...kept, purpose: "study" });
    } catch {
      this.site.store.reject(KEPT);
    }
    this.#draft = draftOf(this.game.view);
    this.#build();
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

  close(): void {
    this.#close(textOf(draftOf(this.game.view)) !== this.#before);
  }

  #close(keepsPosition: boolean): void {
    this.#closeNotice?.();
    this.site.store.remove(KEPT);
    this.onClose(keepsPosition ? { sgf: this.game.snapshot.sgf, state: "" } : null);
  }

  #clear(): void {
    const { stones } = this.#draft;
    if (stones.size === 0) return;
    this.#change({ stones: new Map() });
    const undo = { label: say("edit.undo"), run: () => this.#change({ stones }) };
    this.#closeNotice = this.site.notices.show(say("edit.cleared"), { action: undo });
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
    } catch {
      // Any stones can be set up, so it is the board that does not suit the row or the rule.
      return say(run > Math.max(width, height) ? "edit.too-small" : "edit.needs-five");
    }
    this.site.store.write(KEPT, isEditing, { game, position });
    const winner = this.game.view.outcome?.winner;
    const side = winner && this.site.services.sideName(draft, winner);
    this.#hint.textContent = side ? say("edit.won", { side }) : say("edit.hint");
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
