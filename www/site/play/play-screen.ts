// The first screen and the game screen, which share the page's one board. On the first screen the
// board previews a new game, and the current game waits in storage.

import { onCellClick } from "../../element/click";
import { messageOf } from "../../element/core/errors";
import type { Options } from "../../element/core/types";
import { html } from "../../element/dom";
import type { Change, Game } from "../../element/game/game";
import type { InARowElement, Mark } from "../../element/public";
import type { Widget } from "../../element/widget";
import { internalsOf, type Screen, type Site } from "../context";
import { dressBoard } from "../shell/board-look";
import { stateValue, withState } from "../storage/snapshots";
import { opponentName, say } from "../wording";
import { FirstScreen } from "./first-screen";
import { GamePanel } from "./game-panel";
import { Keeper } from "./keeper";
import { continues, isLink, openLink } from "./links";
import { playSoundsFor, wakeAudio } from "./sounds";
import { Streak } from "./streak";

export class PlayScreen implements Screen {
  readonly element: HTMLElement;
  readonly #game: Game;
  readonly #widget: Widget;
  readonly #keeper: Keeper;
  readonly #first: FirstScreen;
  readonly #panel: GamePanel;
  readonly #streak = new Streak();
  /** Only in `game` is the board's game the current one, to be saved as it changes. */
  #state: "first" | "game" | "away" = "away";

  constructor(
    private readonly site: Site,
    private readonly board: InARowElement,
  ) {
    ({ game: this.#game, widget: this.#widget } = internalsOf(board));
    this.#keeper = new Keeper(site, this.#game);
    this.#first = new FirstScreen(site, (side) => void this.#startAs(side));
    this.#panel = new GamePanel(site, this.#widget, (how) => this.#newRound(how));
    this.element = html(
      "div",
      { class: "screen" },
      this.#first.top,
      html("div", { class: "stage" }, board),
      this.#first.bottom,
    );

    this.#widget.pick = (index) =>
      this.#state === "game" ? onCellClick(this.#game, index) : void this.#startAs("x", index);
    this.#widget.onRender = () => this.#render();
    this.#game.listen((change) => this.#follow(change));
    site.settings.follow(() => this.#followSettings());
    this.#shareWithOtherTabs();
    if (site.settings.value.sound) wakeAudio();
  }

  get hasUnfinishedGame(): boolean {
    return this.#keeper.hasUnfinishedGame;
  }

  enter(route: string): void {
    if (isLink(route)) void this.#openLink(route);
    else if (route === "") this.#showFirstScreen();
    else if (route !== "play" || !this.#showCurrentGame()) this.site.router.redirect("");
  }

  leave(): void {
    this.#state = "away";
  }

  /** Starts a game from the element's attributes, asking first if one is unfinished. */
  async startGame(options: Options): Promise<void> {
    if (!(await this.#mayAbandonGame())) return;
    this.#setUp(options);
    this.#keeper.adopt();
    this.#streak.clear();
    await this.site.router.go("play");
  }

  async #startAs(side: Mark, firstCell?: number): Promise<void> {
    const { aim } = this.#widget.board;
    this.#widget.board.aim = null;
    const wasOnButton = this.#first.bottom.matches(":focus-within");
    await this.startGame({ ...this.#chosenSetup, side });
    if (this.#state !== "game") return this.#widget.render();
    const { cells } = this.#widget.board;
    if (wasOnButton) cells?.all[cells.tabStop].focus({ preventScroll: true });
    if (firstCell !== undefined) onCellClick(this.#game, firstCell);
    this.#widget.board.aim = aim;
    this.#widget.render();
  }

  get #chosenSetup(): Options {
    const settings = this.site.settings.value;
    return { game: settings.game, ...settings[settings.game] };
  }

  /** Puts a game on the board, where it waits. */
  #setUp(options: Options): void {
    const { starter, think } = this.site.settings.value;
    const score = this.#keeper
      .scoreAgainst(String(options.game), String(options.opponent))
      .join(" ");
    this.#putGameAside();
    this.#game.start({ starter, think, score, ...options });
  }

  #putGameAside(): void {
    this.#state = "away";
    this.#game.suspend();
  }

  async #mayAbandonGame(): Promise<boolean> {
    return (
      !this.hasUnfinishedGame ||
      this.site.sheets.confirm(
        say("ask.new.title"),
        say("ask.new.text"),
        say("play.new"),
        say("ask.new.keep"),
      )
    );
  }

  async #newRound(how: "next-round" | "swap-sides"): Promise<void> {
    if (await this.#mayAbandonGame()) this.#widget.act(how);
  }

  #showFirstScreen(): void {
    try {
      this.#setUp(this.#chosenSetup);
    } catch {
      this.site.settings.reject();
      this.#setUp(this.#chosenSetup);
    }
    this.#show("first", this.#first);
  }

  /** Returns whether there is one. If `waits`, the computer and the clock stay stopped. */
  #showCurrentGame(waits = false): boolean {
    this.#putGameAside();
    if (!this.#keeper.reopen()) return false;
    this.#applyPlaySettings();
    this.#show("game", this.#panel);
    if (!waits) this.#game.resume();
    return true;
  }

  #show(state: "first" | "game", { top, bottom }: FirstScreen | GamePanel): void {
    this.#state = state;
    if (!top.isConnected) {
      this.element.firstElementChild?.replaceWith(top);
      this.element.lastElementChild?.replaceWith(bottom);
    }
    this.element.dataset.state = state;
    this.element.dataset.game = this.#game.view.game;
    dressBoard(this.board, this.site.settings.value);
  }

  #render(): void {
    if (this.#state === "game") this.#panel.render(this.#game.view);
    if (this.#state !== "first") return;
    // A finger's first tap only aims, and that too starts the game.
    if (this.#widget.board.aim !== null) void this.#startAs("x");
    else this.#first.render(this.#game.view, this.hasUnfinishedGame);
  }

  #follow(change: Change): void {
    if (this.#state !== "game") return;
    const { view } = this.#game;
    this.#keeper.save(change);
    if (this.site.settings.value.sound) playSoundsFor(change, view);
    const step = change.ended ? this.#streak.note(view) : null;
    if (!step) return;
    const tryStep = (): Promise<void> => {
      this.site.settings.change({ game: view.game });
      this.site.settings.changeSetup({ opponent: step.opponent });
      return this.startGame({ ...this.#chosenSetup, side: view.side });
    };
    const action = {
      label: say("suggest.try", { opponent: opponentName(step.opponent) }),
      run: tryStep,
    };
    this.site.notices.show(say(step.isStepUp ? "suggest.up" : "suggest.down"), { action });
  }

  #followSettings(): void {
    if (this.#state === "first") this.#showFirstScreen();
    if (this.#state !== "game") return;
    this.#applyPlaySettings();
    dressBoard(this.board, this.site.settings.value);
  }

  #applyPlaySettings(): void {
    const { starter, think } = this.site.settings.value;
    const differs = (name: string, value: string | number): boolean =>
      stateValue(this.#game.snapshot, name) !== String(value);
    if (differs("starter", starter)) this.#game.act(`starter ${starter}`);
    if (differs("think", think)) this.#game.act(`think ${think}`);
  }

  /** Every tab shows the same game. The one last used runs the computer and the clock; the others follow. */
  #shareWithOtherTabs(): void {
    this.site.store.watch("current", () => {
      if (this.#state === "first") this.#widget.render();
      else if (this.#state === "game" && !this.#showCurrentGame(true))
        this.site.router.redirect("");
    });
    for (const use of ["focus", "pointerdown", "keydown"]) {
      addEventListener(use, () => this.#state === "game" && this.#game.resume(), { capture: true });
    }
  }

  async #openLink(route: string): Promise<void> {
    const { router, notices } = this.site;
    const { current } = this.#keeper;
    let isForStudy: boolean;
    this.#putGameAside();
    try {
      isForStudy = openLink(this.#game, route);
    } catch (thrown) {
      notices.show(say(messageOf(thrown).code === "newer-link" ? "link.newer" : "link.damaged"), {
        stays: true,
      });
      return router.redirect(this.hasUnfinishedGame ? "play" : "");
    }
    const { snapshot, view } = this.#game;
    const linked = withState(snapshot, {
      score: this.#keeper.scoreAgainst(view.game, "human").join(" "),
    });
    // A reply to the game that was sent is that same game, a move further on.
    const isReply =
      current?.opponent === "human" && this.hasUnfinishedGame && continues(linked, current);
    if (isForStudy && !isReply) return router.redirect("study", { game: snapshot });

    this.#showFirstScreen();
    if (isReply || (await this.#mayAbandonGame())) {
      this.#putGameAside();
      this.#game.restore(linked);
      if (isReply) this.#keeper.adoptAsSequel();
      else this.#keeper.adopt();
    }
    router.redirect("play");
  }
}
