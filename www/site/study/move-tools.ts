// What can be done to the move on show: mark it, reorder its variation, or delete it.

import { ButtonRow, type Offer } from "../../common/button-row";
import { html, icon } from "../../common/dom";
import type { Edit, Glyph } from "../../common/types";
import type { HeldGame } from "../../element/handle";
import type { Site } from "../context";
import { ICONS, button } from "../shell/controls";
import { STUDY_ICONS } from "./icons";
import { shownMoveName } from "./names";
import { say } from "./wording";

const GLYPHS = {
  "!": "good",
  "?": "mistake",
  "!!": "brilliant",
  "??": "blunder",
  "!?": "interesting",
  "?!": "doubtful",
} as const satisfies Record<Glyph, string>;

export class MoveTools {
  readonly #bar = new ButtonRow();
  /** All of them in one row, for a screen with room. */
  readonly element = this.#bar.element;

  constructor(
    private readonly site: Site,
    private readonly game: HeldGame,
  ) {
    this.element.classList.add("move-tools");
  }

  render(): void {
    const marks = this.#marks.map((mark) => ({ ...mark, spoken: `${mark.label} ${mark.spoken}` }));
    this.#bar.show([...marks, ...this.#commands]);
  }

  openSheet(): Promise<void> {
    const { sheets } = this.site;
    const choose = (offer: Offer) => (): Promise<void> => sheets.close().then(() => offer.run());
    const marks = this.#marks.map((mark) => {
      const element = button(html("b", { "data-glyph": mark.label }, mark.label), choose(mark), {
        "aria-pressed": String(mark.isOn),
      });
      element.append(" ", html("small", {}, mark.spoken));
      return element;
    });
    const commands = this.#commands
      .filter(({ isEnabled }) => isEnabled)
      .map((command) => {
        const element = button(icon(command.icon), choose(command), { name: command.name });
        element.append(command.label);
        return element;
      });
    return sheets.open(
      shownMoveName(this.game.view),
      html("div", { class: "glyphs" }, ...marks),
      html("div", { class: "menu move-menu" }, ...commands),
    );
  }

  deleteMove(): void {
    const { game } = this;
    if (game.view.ply === 0) return;
    const move = shownMoveName(game.view);
    this.#edit("delete");
    const undo = { label: say("edit.undo"), run: () => game.act("undoEdit") };
    const close = this.site.notices.show(say("move.deleted", { move }), { action: undo });
    // After anything else, its button would undo that instead.
    const stop = game.listen(({ cause, entry }) => {
      if (!entry && cause !== "start" && cause !== "replay") return;
      stop();
      close();
    });
  }

  #edit(edit: Edit): void {
    this.game.act({ edit });
  }

  get #marks(): (Offer & { spoken: string })[] {
    const { ply, notes } = this.game.view;
    return (Object.keys(GLYPHS) as Glyph[]).map((glyph) => ({
      name: GLYPHS[glyph],
      label: glyph,
      spoken: say(`glyph.${GLYPHS[glyph]}`),
      isEnabled: ply > 0,
      isOn: notes.glyph === glyph,
      run: () => this.#edit({ glyph: notes.glyph === glyph ? null : glyph }),
    }));
  }

  get #commands(): (Offer & { icon: string })[] {
    const { ply, sheet } = this.game.view;
    const reorder = (name: "promote" | "moveUp" | "moveDown", isEnabled = false) => ({
      name,
      label: say(`move.${name}`),
      icon: STUDY_ICONS[name],
      isEnabled,
      run: () => this.#edit(name),
    });
    return [
      reorder("promote", sheet?.canPromote),
      reorder("moveUp", sheet?.canMoveUp),
      reorder("moveDown", sheet?.canMoveDown),
      {
        name: "delete",
        label: say("move.delete"),
        icon: ICONS.bin,
        isEnabled: ply > 0,
        run: () => this.deleteMove(),
      },
    ];
  }
}
