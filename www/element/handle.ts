// The one way from this project's site to a board. It is no part of the public interface.

import type { Appearance, Status } from "../common/appearance";
import type { ButtonName } from "../common/attribute-names";
import type { Command, Offer } from "../common/button-row";
import type { Drawing } from "../common/drawing";
import { refusal } from "../common/errors";
import { describe } from "./board/describe";
import type { Game } from "./game/game";
import { poseTask } from "./game/referee";
import { statusOf } from "./panel/status";
import { pictureOf } from "./picture";
import { services } from "./services";
import type { CellTaker, Widget } from "./widget";

export type { Change } from "./game/change";
export type { Services, SiteBuild } from "./services";

/** What the holder of a handle may do with the game. */
export type HeldGame = Readonly<
  Pick<
    Game,
    | "act"
    | "hasStarted"
    | "isThinkingLong"
    | "link"
    | "listen"
    | "load"
    | "losses"
    | "openStudy"
    | "outline"
    | "prepare"
    | "replay"
    | "restore"
    | "resume"
    | "save"
    | "snapshot"
    | "start"
    | "study"
    | "suspend"
    | "view"
  >
>;

export class Handle {
  readonly game: HeldGame;
  readonly services = services;
  readonly #widget: Widget;

  constructor(widget: Widget) {
    this.#widget = widget;
    this.game = widget.game;
  }

  /** `follower` is called after each drawing. It should draw too, and change nothing. */
  followRenders(follower: () => void): void {
    this.#widget.followRenders(follower);
  }

  /** The game's state in words, with any reason or hint. */
  get status(): Status {
    return this.#widget.status;
  }

  /** What the computer says, if that is the status's detail, without its name in front. Otherwise "". */
  get remark(): string {
    return this.#widget.remark;
  }

  /** The status without any reason, hint or remark. */
  get plainStatus(): Status {
    return statusOf(this.#widget.game);
  }

  control(name: ButtonName): Command {
    return this.#widget.control(name);
  }

  /** What the game is waiting for, if it is not simply a stone. */
  get dueCommands(): Offer[] {
    return this.#widget.dueCommands;
  }

  get appearance(): Appearance {
    const { appearance } = this.#widget;
    if (!appearance) throw refusal("not-started", "the board has not started");
    return appearance;
  }

  /** Takes the place of what the attributes say, until one of them changes. */
  setAppearance(appearance: Appearance): void {
    this.#widget.setAppearance(appearance);
  }

  /** Draws on named layers of the holder's own. */
  annotate(layers: Record<string, Drawing>): void {
    this.#widget.annotate(layers);
  }

  /** `null` gives the cells back to the game. */
  giveCellsTo(taker: CellTaker | null): void {
    this.#widget.giveCellsTo(taker);
  }

  /** Does what a click on the cell does. */
  pick(index: number): void {
    this.#widget.pick(index);
  }

  /** Does what a finger's first tap on the cell does. */
  aim(index: number): void {
    this.#widget.aim(index);
  }

  focus(): void {
    this.#widget.board.focus();
  }

  /** With `reasons` the computer remarks on its moves. */
  showAdvice({ reasons, threats }: { reasons: boolean; threats: boolean }): void {
    const { advice } = this.#widget;
    [advice.voice, advice.showsThreats] = [reasons ? "player" : null, threats];
    this.#widget.render();
  }

  /** A move that meets the task from the position on show. */
  async solution(signal: AbortSignal): Promise<string | undefined> {
    return (await poseTask(this.game.view.position, signal)).solution?.played?.point;
  }

  get isHinting(): boolean {
    return this.#widget.advice.hintStep > 0;
  }

  /** The position and its marks in words. */
  describe(): string {
    return describe(this.game.view, this.appearance.annotations);
  }

  /** The board as SVG, without any hint or what `annotate` drew. */
  picture(): string {
    return pictureOf(this.#widget.game, this.game.view, this.appearance);
  }

  /** The size of the playing surface on the page. */
  measureSurface(): DOMRect {
    return this.#widget.board.frame.getBoundingClientRect();
  }
}
