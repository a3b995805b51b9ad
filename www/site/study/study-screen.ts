// A board for looking through games: variations, comments, the editor, and ways in and out.

import type { Snapshot } from "../../common/types";
import { html, setText } from "../../common/dom";
import type { Change, Handle, HeldGame, SiteBuild } from "../../element/handle";
import { ButtonRow } from "../../common/button-row";
import type { InARowElement, RuleName } from "../../element/public";
import { handleOf, type Handover, type Layout, type Screen, type Site } from "../context";
import { adoptStyles } from "../shell/adopt-styles";
import { rules } from "../play/choices";
import { say as sayCoach } from "../review/wording";
import { dressBoard, studyBoard } from "../shell/board-look";
import { ICONS, iconButton, offer, select } from "../shell/controls";
import { MoveList } from "../shell/move-list";
import { StatusLine } from "../shell/status-line";
import { startSiteBuild } from "../site-build";
import { isSnapshot } from "../storage/store";
import { say as saySite } from "../wording";
import { Analysis } from "./analysis";
import { Editor } from "./editor";
import { openExport } from "./exporting";
import { importGamesFile, isGamesFile } from "./games-file";
import { askForGame, bytesOf, chooseGame } from "./opening";
import { openPastGames } from "./past-games-sheet";
import { openPlayOn } from "./play-on-sheet";
import { causeOf, noticeText, say } from "./wording";
import styles from "./study.css";

/** A larger record is a library, which lives in its own file and would crowd out the games in storage. */
const LARGEST_KEPT_SGF = 200_000;

class StudyScreen implements Screen {
  readonly element: HTMLElement;
  readonly #game: HeldGame;
  readonly #handle: Handle;
  readonly #title = html("h1");
  readonly #status = new StatusLine();
  readonly #comment = html("p", { class: "comment" });
  readonly #moves: MoveList;
  readonly #steps = new ButtonRow();
  readonly #rule = select(rules(), "freestyle", (rule) => this.#changeRule(rule as RuleName));
  readonly #analysis: Analysis;
  readonly #actions = new ButtonRow();
  readonly #menu = iconButton(ICONS.more, say("tool.more"), () => this.#openMenu());
  readonly #panel: HTMLElement;
  #editor: Editor | null = null;
  /** What was on the board before the last thing that replaced it. */
  #previous: Snapshot | null = null;

  static async make(site: Site): Promise<StudyScreen> {
    return new StudyScreen(site, await startSiteBuild(site), await studyBoard());
  }

  private constructor(
    private readonly site: Site,
    private readonly build: SiteBuild,
    private readonly board: InARowElement,
  ) {
    this.#handle = handleOf(board);
    this.#game = this.#handle.game;
    this.#moves = new MoveList(this.#handle);
    this.#analysis = new Analysis(build, this.#handle);
    this.#steps.element.classList.add("steps");
    this.#rule.setAttribute("aria-label", say("rule"));
    this.#panel = html(
      "div",
      { class: "bottom" },
      html(
        "div",
        { class: "notes", tabindex: 0 },
        this.#analysis.element,
        this.#status.element,
        this.#comment,
      ),
      html("div", { class: "line" }, this.#moves.element, this.#steps.element),
      this.#actions.element,
    );
    const top = html(
      "div",
      { class: "top" },
      html("div", { class: "title" }, this.#title, this.#rule, this.#menu),
    );
    this.element = html(
      "div",
      { class: "screen study" },
      top,
      html("div", { class: "stage" }, board),
      this.#panel,
    );

    const kept = site.store.read("study", isSnapshot);
    try {
      if (kept) this.#game.restore(kept);
    } catch {
      site.store.reject("study");
    }
    this.#handle.followRenders(() => this.#render());
    this.#game.listen((change) => this.#follow(change));
    site.settings.follow((settings) => dressBoard(board, settings));
  }

  layoutOf(): Layout {
    return "board";
  }

  enter(_route: string, { game, file }: Handover): void {
    if (game) this.#study(game);
    if (file) void this.#openOrSayWhy(file);
    this.#renderActions();
  }

  leave(): void {
    this.#editor?.cancel();
    this.#analysis.follow(null);
  }

  #openMenu(): Promise<void> {
    const { site } = this;
    const game = this.#game;
    const [threats, pass] = [this.#handle.control("threats"), this.#handle.control("pass")];
    const takeTo = (route: string) => () => site.router.go(route, { game: game.snapshot });
    return site.sheets.menu(say("tool.more"), [
      game.view.line.length > 0 && { label: sayCoach("review.title"), run: takeTo("review") },
      { ...threats, label: saySite(threats.isOn ? "play.hide-threats" : "play.show-threats") },
      game.view.rule === "renju" && pass.isEnabled && pass,
      { label: say("tool.edit"), run: () => this.#edit() },
      { label: say("tool.rotate"), run: () => game.act({ edit: { transform: "quarterTurn" } }) },
      { label: say("tool.mirror"), run: () => game.act({ edit: { transform: "mirror" } }) },
      { label: say("tool.export"), run: () => openExport(site, game) },
      { label: say("tool.embed"), run: takeTo("embed") },
      { label: say("tool.clear"), run: () => this.#replace(() => this.#clear()) },
      this.#previous !== null && {
        label: say("tool.previous"),
        run: () => this.#previous && this.#study(this.#previous),
      },
    ]);
  }

  #clear(): void {
    const { game, position } = this.#game.view;
    const empty = { ...position, x: [], o: [], firstMover: "x" as const, moves: [] };
    this.#game.start({ game, position: empty, purpose: "study" });
  }

  #replace(putOnBoard: () => void): void {
    this.#editor?.cancel();
    const { snapshot } = this.#game;
    putOnBoard();
    this.#previous = snapshot;
  }

  #study(game: Snapshot): void {
    try {
      this.#replace(() => this.#game.openStudy({ base: game }));
    } catch (thrown) {
      this.site.notices.show(say("open.failed", { cause: causeOf(thrown) }), { stays: true });
    }
  }

  /** Gives the reason if the file is refused, in which case the open game is untouched. */
  async #open(file: Blob): Promise<string | null> {
    const { notices, pastGames, sheets } = this.site;
    try {
      const bytes = await bytesOf(file);
      if (isGamesFile(bytes)) {
        const count = importGamesFile(bytes, pastGames);
        await sheets.close();
        notices.show(say("games.imported", { count }));
        return null;
      }
      const reading = this.build.call((rust) => rust.readFile(bytes));
      const chosen = await chooseGame(this.site, reading);
      if (chosen === null) return null;
      this.#replace(() => this.#game.load(reading.games[chosen].text));
      const remarks = reading.notices
        .filter(({ game }) => game === null || game === chosen)
        .map(({ remark }) => remark);
      const stays = remarks.some(({ code }) => code !== "assumed-rule");
      if (remarks.length > 0)
        notices.show(remarks.slice(0, 5).map(noticeText).join(" "), { stays });
      return null;
    } catch (thrown) {
      return say("open.failed", { cause: causeOf(thrown) });
    }
  }

  async #openOrSayWhy(file: Blob): Promise<void> {
    const refusal = await this.#open(file);
    if (!refusal) return;
    await this.site.sheets.close();
    this.site.notices.show(refusal, { stays: true });
  }

  /** The game is read again under the other rule, and stays as it was unless every move is still legal. */
  #changeRule(rule: RuleName): void {
    const { notices } = this.site;
    try {
      const { games, notices: remarks } = this.build.call((rust) =>
        rust.readUnderRule(this.#game.snapshot, rule),
      );
      if (remarks.length > 0)
        notices.show(say("rule.refused", { cause: noticeText(remarks[0].remark) }));
      else this.#game.load(games[0].text);
    } catch (thrown) {
      notices.show(say("rule.refused", { cause: `${causeOf(thrown)}.` }));
    }
    this.#render();
  }

  #edit(): void {
    const editor = new Editor(this.site, this.#game, () => {
      this.#editor = null;
      this.#handle.giveCellsTo(null);
      editor.element.replaceWith(this.#panel);
      this.#panel.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
      this.#follow({ cause: "start" });
    });
    this.#editor = editor;
    this.#handle.giveCellsTo(editor);
    this.#panel.replaceWith(editor.element);
    this.#previous = this.#game.snapshot;
    editor.begin();
    editor.element.querySelector("button")?.focus({ preventScroll: true });
  }

  #follow({ cause }: Change): void {
    if (cause === "start" || cause === "edit")
      dressBoard(this.board, this.site.settings.value);
    const { snapshot } = this.#game;
    if (!this.#editor && snapshot.sgf.length <= LARGEST_KEPT_SGF)
      this.site.store.write("study", isSnapshot, snapshot);
  }

  #render(): void {
    const { view } = this.#game;
    const [black, white] = view.players;
    const names =
      black || white ? say("players", { black: black || "?", white: white || "?" }) : "";
    setText(this.#title, this.#editor ? say("edit.title") : names || view.title || say("title"));
    this.element.dataset.game = view.game;
    this.#rule.value = view.rule;
    this.#rule.hidden = this.#menu.hidden = this.#editor !== null;

    const { headline, detail } = this.#handle.status;
    const toMove = this.site.services.say("turn.side", {
      side: this.site.services.sideName(view, view.turn),
    });
    this.#status.show({
      headline,
      detail: detail && detail !== view.notes.comment ? detail : view.outcome ? "" : toMove,
    });
    setText(this.#comment, view.notes.comment || (view.line.length === 0 ? say("hint") : ""));
    this.#comment.hidden = !this.#comment.textContent;
    this.#moves.render(view);
    const steps = (["first", "previous", "next", "last"] as const).map((name) =>
      this.#handle.control(name),
    );
    this.#steps.show([...steps, ...this.#handle.dueCommands]);
    this.#renderActions();
  }

  #renderActions(): void {
    const { site } = this;
    const { view } = this.#game;
    const analysis = this.#analysis;
    analysis.follow(this.#editor || !this.element.isConnected ? null : view);
    const toggle = (): void => {
      analysis.isOn = !analysis.isOn;
      this.#renderActions();
    };
    const showPastGames = (): Promise<void> =>
      openPastGames(
        site,
        (game) => this.#study(game),
        (file) => this.#openOrSayWhy(file),
      );
    this.#actions.show([
      offer("games", say("tool.games"), showPastGames),
      offer("open", say("tool.open"), () => askForGame(site, (file) => this.#open(file))),
      { ...offer("analyse", sayCoach("analysis.start"), toggle), isOn: analysis.isOn },
      offer("play", say("tool.play"), () => openPlayOn(site, this.#game.view), true),
    ]);
  }
}

export function makeScreen(site: Site): Promise<Screen> {
  adoptStyles(styles);
  return StudyScreen.make(site);
}
