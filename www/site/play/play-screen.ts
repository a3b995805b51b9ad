// The first screen and the game screen, which share the page's one board. On the first screen the
// board previews a new game, and the current game waits in storage.

import { messageOf } from "../../common/errors";
import type { GameSetup, LinkedGame } from "../../common/types";
import { html } from "../../common/dom";
import type { Change, Handle, HeldGame } from "../../element/handle";
import type { InARowElement, Mark } from "../../element/public";
import { handleOf, type Layout, type Screen, type Site } from "../context";
import { dressBoard } from "../shell/board-look";
import { sayKeeping } from "../storage/wording";
import { opponentName, say } from "../wording";
import { FirstScreen } from "./first-screen";
import { GamePanel } from "./game-panel";
import { Keeper } from "./keeper";
import { isLink, openLink } from "./links";
import { playSoundsFor, wakeAudio } from "./sounds";
import { Streak } from "./streak";

export class PlayScreen implements Screen {
  readonly element: HTMLElement;
  readonly #game: HeldGame;
  readonly #handle: Handle;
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
    this.#handle = handleOf(board);
    this.#game = this.#handle.game;
    this.#keeper = new Keeper(site, this.#game);
    this.#first = new FirstScreen(site, (side) => void this.#startAs(side));
    this.#panel = new GamePanel(site, this.#handle, (how) => this.#newRound(how));
    this.element = html(
      "div",
      { class: "screen" },
      this.#first.top,
      html("div", { class: "stage" }, board),
      this.#first.bottom,
    );

    this.#handle.followRenders(() => this.#render());
    this.#game.listen((change) => this.#follow(change));
    site.settings.follow(() => this.#followSettings());
    this.#shareWithOtherTabs();
    if (site.settings.value.sound) wakeAudio();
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
    if (!(await this.#mayAbandonGame())) return;
    this.#setUp(setup);
    this.#keeper.adopt();
    this.#streak.clear();
    await this.site.router.go("play");
  }

  /** `firstMove` carries the click or the tap that started the game over into it. */
  async #startAs(side: Mark, firstMove?: () => void): Promise<void> {
    const wasOnButton = this.#first.bottom.matches(":focus-within");
    await this.startGame({ ...this.#chosenSetup, side });
    if (this.#state !== "game") return;
    if (wasOnButton) this.#handle.focus({ preventScroll: true });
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
    this.#takeUpScore();
  }

  #takeUpScore(): void {
    const { game, opponent } = this.#game.view;
    this.#game.act({ setScore: this.#keeper.scoreAgainst(game, opponent) });
  }

  #putGameAside(): void {
    this.#state = "away";
    this.#game.suspend();
  }

  async #mayAbandonGame(): Promise<boolean> {
    return (
      !this.hasUnfinishedGame ||
      this.site.sheets.confirm(
        sayKeeping("ask.new.title"),
        sayKeeping("ask.new.text"),
        say("play.new"),
        sayKeeping("ask.new.keep"),
      )
    );
  }

  async #newRound(how: "nextRound" | "swapSides"): Promise<void> {
    if (await this.#mayAbandonGame()) this.#game.act(how);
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
    this.#game.prepare();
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
    if (this.#state === "game") this.#panel.render(this.#game.view);
    if (this.#state === "first") this.#first.render(this.#game.view, this.hasUnfinishedGame);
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
    const { view } = this.#game;
    if (view.starter !== starter) this.#game.act({ setStarter: starter });
    if (view.thinkMs !== think) this.#game.act({ setThink: think });
  }

  /** Every tab shows the same game. The one last used runs the computer and the clock; the others follow. */
  #shareWithOtherTabs(): void {
    this.site.store.watch("current", () => {
      if (this.#state === "first") this.#render();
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
    let link: LinkedGame;
    this.#putGameAside();
    try {
      link = openLink(this.site, route);
    } catch (thrown) {
      notices.show(
        sayKeeping(messageOf(thrown).code === "newer-link" ? "link.newer" : "link.damaged"),
        {
          stays: true,
        },
      );
      return router.redirect(this.hasUnfinishedGame ? "play" : "");
    }
    this.#game.restore(link.snapshot);
    // A reply to the game that was sent is that same game, a move further on.
    const isReply =
      current?.opponent === "human" && this.hasUnfinishedGame && this.#game.continues(current);
    if (link.isForStudy && !isReply) return router.redirect("study", { game: link.snapshot });

    this.#showFirstScreen();
    if (isReply || (await this.#mayAbandonGame())) {
      this.#putGameAside();
      this.#game.restore(link.snapshot);
      this.#takeUpScore();
      if (isReply) this.#keeper.adoptAsSequel();
      else this.#keeper.adopt();
    }
    router.redirect("play");
  }
}
