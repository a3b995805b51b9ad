// The first screen and the game screen, which share the page's one board. On the first screen the
// board previews a new game, and the current game waits in storage.

import type { GameSetup, View } from "../../common/types";
import { html } from "../../common/dom";
import type { Change, Handle, HeldGame } from "../../element/handle";
import type { InARowElement, Mark } from "../../element/public";
import { handleOf, type Layout, type Screen, type Site } from "../context";
import { dressBoard } from "../shell/board-look";
import type { Ladder } from "../storage/results";
import { sayKeeping } from "../storage/wording";
import { say } from "../wording";
import { FirstScreen } from "./first-screen";
import { fetchGameMenu } from "./game-menu";
import { GamePanel } from "./game-panel";
import { Keeper } from "./keeper";
import { isLink, readLink } from "./open-link";
import { Relay } from "./relay";
import { isUsualBoard } from "./standing";

export class PlayScreen implements Screen {
  readonly element: HTMLElement;
  readonly #game: HeldGame;
  readonly #handle: Handle;
  readonly #keeper: Keeper;
  readonly #first: FirstScreen;
  readonly #panel: GamePanel;
  readonly #relay: Relay;
  /** Only in `game` is the board's game the current one, to be saved as it changes. */
  #state: "first" | "game" | "away" = "away";
  /** The view that the keeper has seen last. */
  #kept: View | null = null;

  constructor(
    private readonly site: Site,
    private readonly board: InARowElement,
  ) {
    this.#handle = handleOf(board);
    this.#game = this.#handle.game;
    this.#keeper = new Keeper(site, this.#game);
    this.#relay = new Relay(this.#game, this.#keeper, () => this.#state === "game");
    // This listens before the panel does, so that the panel finds a game's result in storage.
    this.#game.listen((change) => this.#follow(change));
    this.#first = new FirstScreen(site, (side) => void this.#startAs(side));
    this.#panel = new GamePanel(site, board, (how) => this.#newRound(how));
    this.element = html(
      "div",
      { class: "screen" },
      this.#first.top,
      html("div", { class: "stage" }, board),
      this.#first.bottom,
    );

    this.#handle.followRenders(() => this.#render());
    site.settings.follow(() => this.#followSettings());
    site.results.follow(() => this.#render());
    site.store.watch("current", () => this.#followOtherTab());
    if (site.settings.value.sound) site.services.wakeAudio();
  }

  get hasUnfinishedGame(): boolean {
    return this.#keeper.hasUnfinishedGame;
  }

  layoutOf(route: string): Layout {
    return route === "play" ? "game" : "board";
  }

  enter(route: string): void {
    if (isLink(route)) void this.#openLink(route);
    else if (route === "") this.#showFirstScreen();
    else if (route !== "play" || !this.#showCurrentGame()) this.site.router.redirect("");
  }

  leave(): void {
    this.#state = "away";
  }

  /** Starts a game, asking first if one is unfinished. */
  async startGame(setup: GameSetup): Promise<void> {
    if (await this.#mayAbandonGame()) await this.#begin(setup);
  }

  async challenge(ladder: Ladder, opponent: string): Promise<void> {
    const isRematch = this.#state === "game";
    const side = isRematch ? this.#game.view.side : "x";
    if (!(await this.#mayAbandonGame())) return;
    this.site.settings.chooseLadder(ladder, { opponent });
    if (!isRematch) {
      // From the ladder itself, a game is played for a star.
      this.#setUp(this.#chosenSetup);
      if (!isUsualBoard(this.#game.view)) this.site.settings.chooseUsualBoard();
    }
    await this.#begin({ ...this.#chosenSetup, side });
  }

  #begin(setup: GameSetup): Promise<void> {
    this.#setUp(setup);
    this.#keeper.adopt(Boolean(setup.position));
    return this.site.router.go("play");
  }

  /** `firstMove` carries the click or the tap that started the game over into it. */
  async #startAs(side: Mark, firstMove?: () => void): Promise<void> {
    const wasOnButton = this.#first.bottom.matches(":focus-within");
    await this.startGame({ ...this.#chosenSetup, side });
    if (this.#state !== "game") return;
    if (wasOnButton) this.#handle.focus();
    firstMove?.();
  }

  get #chosenSetup(): GameSetup {
    const settings = this.site.settings.value;
    return { game: settings.game, ...settings[settings.game] };
  }

  /** Puts a game on the board, where it waits. */
  #setUp(setup: GameSetup): void {
    const { starter, think } = this.site.settings.value;
    this.#putGameAside();
    this.#game.start({ think, ...setup });
    this.#game.act({ setStarter: starter });
  }

  #putGameAside(): void {
    this.#state = "away";
    this.#game.suspend();
  }

  async #mayAbandonGame(purpose: "new" | "swap" = "new"): Promise<boolean> {
    return (
      !this.hasUnfinishedGame ||
      this.site.sheets.confirm(
        sayKeeping(`ask.${purpose}.title`),
        sayKeeping("ask.new.text"),
        say("play.new"),
        sayKeeping("ask.new.keep"),
      )
    );
  }

  async #newRound(how: "nextRound" | "swapSides"): Promise<void> {
    if (await this.#mayAbandonGame(how === "swapSides" ? "swap" : "new")) this.#game.act(how);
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

  /** Returns whether there is one. If it `follows` another tab, the computer and the clock stay stopped. */
  #showCurrentGame(follows = false): boolean {
    this.#putGameAside();
    if (!this.#keeper.reopen()) return false;
    this.#applyPlaySettings();
    this.#kept = this.#game.view;
    this.#show("game", this.#panel);
    this.#relay.standBy();
    if (!follows) this.#relay.takeOver();
    this.#game.prepare();
    void fetchGameMenu();
    return true;
  }

  #show(state: "first" | "game", { top, bottom }: FirstScreen | GamePanel): void {
    this.#state = state;
    const handle = this.#handle;
    const starter = {
      pick: (index: number) => void this.#startAs("x", () => handle.pick(index)),
      // A finger's first tap only aims, and that too starts the game.
      aim: (index: number) => void this.#startAs("x", () => handle.aim(index)),
    };
    handle.giveCellsTo(state === "first" ? starter : null);
    if (!top.isConnected) {
      this.element.firstElementChild?.replaceWith(top);
      this.element.lastElementChild?.replaceWith(bottom);
    }
    this.element.dataset.state = state;
    this.element.dataset.game = this.#game.view.game;
    dressBoard(this.board, this.site.settings.value);
  }

  #render(): void {
    // The board draws a change before the keeper hears of it, and the panel waits for that.
    if (this.#state === "game" && this.#kept === this.#game.view) this.#panel.render(this.#kept);
    if (this.#state === "first") this.#first.render(this.#game.view, this.hasUnfinishedGame);
  }

  #follow(change: Change): void {
    if (this.#state !== "game") return;
    const { cause, ended } = change;
    const { view } = this.#game;
    // A game that ends while someone looks back shows its end, and is saved then.
    if (ended && view.isAway) this.#game.act("showGame");
    else if (ended || !["thinking", "error", "tick"].includes(cause)) this.#keeper.save(change);
    this.#relay.takeOver();
    if (this.#kept !== this.#game.view) {
      this.#kept = this.#game.view;
      this.#render();
    }
    if (this.site.settings.value.sound) this.site.services.playSoundsFor(change, this.#game.view);
  }

  #followSettings(): void {
    if (this.#state === "first") this.#showFirstScreen();
    if (this.#state !== "game") return;
    this.#applyPlaySettings();
    dressBoard(this.board, this.site.settings.value);
  }

  #applyPlaySettings(): void {
    const { starter, think } = this.site.settings.value;
    const { view } = this.#game;
    if (view.starter !== starter) this.#game.act({ setStarter: starter });
    if (view.thinkMs !== think) this.#game.act({ setThink: think });
  }

  /** Of two tabs that write at once, one finds its own game in storage, and runs on. */
  #followOtherTab(): void {
    if (this.#state === "first") this.#render();
    if (this.#state !== "game" || !this.#keeper.isBehind) return;
    const follows = document.hidden || !this.#keeper.current?.isUnattended;
    if (!this.#showCurrentGame(follows)) this.site.router.redirect("");
  }

  async #openLink(route: string): Promise<void> {
    const { router, services } = this.site;
    const link = readLink(this.site, route);
    if (!link) return router.redirect(this.hasUnfinishedGame ? "play" : "");
    const { current } = this.#keeper;
    // A reply to the game that was sent is that same game, a move further on.
    const isReply =
      current?.opponent === "human" &&
      this.hasUnfinishedGame &&
      services.continues(link.snapshot, current);
    if (link.isForStudy && !isReply) return router.redirect("study", { game: link.snapshot });

    this.#showFirstScreen();
    if (isReply || (await this.#mayAbandonGame())) {
      this.#putGameAside();
      this.#game.restore(link.snapshot);
      // Such a link names no seats, so a point could go to the wrong person.
      if (isReply) this.#keeper.adoptAsSequel();
      else this.#keeper.adopt(true);
    }
    router.redirect("play");
  }
}
