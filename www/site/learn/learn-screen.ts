// The routes #learn and #learn/PAGE. A page's own text is in English, whatever the site's language.

import { html, type Child } from "../../common/dom";
import type { InARowElement } from "../../element/public";
import { handleOf, type Layout, type Screen, type Site } from "../context";
import { adoptStyles } from "../shell/adopt-styles";
import { backLink } from "../shell/back-link";
import { Draft } from "../storage/drafts";
import { say as saySite } from "../wording";
import { contents } from "./contents";
import type { Chapter, Lesson, Page } from "./page";
import { Progress } from "./progress";
import { prose } from "./prose";
import styles from "./styles/learn.css";
import { TRACKS, addressOf, titleOf, type Track } from "./tracks";
import { say } from "./wording";
import { Workshop } from "./workshop/workshop";

class LearnScreen implements Screen {
  readonly element = html("div", { class: "learn" });
  readonly #progress: Progress;
  #visit = new AbortController();

  constructor(private readonly site: Site) {
    this.#progress = new Progress(site.store);
  }

  layoutOf(): Layout {
    return "page";
  }

  enter(route: string): void {
    const id = route.slice("learn/".length);
    const chapter = TRACKS.course.find((page) => page.id === id);
    const lesson = TRACKS.lessons.find((page) => page.id === id);
    if (id && !chapter && !lesson) {
      this.site.notices.show(say("missing"));
      return queueMicrotask(() => this.site.router.redirect("learn"));
    }
    this.leave();
    this.#visit = new AbortController();
    if (chapter) void this.#openChapter(chapter, this.#visit.signal);
    else this.#show(lesson ? this.#lesson(lesson) : contents(this.#progress));
  }

  #show(page: HTMLElement): void {
    this.element.append(page);
    const heading = this.element.querySelector("h1");
    heading?.setAttribute("tabindex", "-1");
    heading?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  leave(): void {
    this.#visit.abort();
    this.element.replaceChildren();
  }

  async #openChapter(chapter: Chapter, signal: AbortSignal): Promise<void> {
    const { id, exercise, afterword } = chapter;
    const draft = await Draft.open(this.site, `course.${id}`, (code) => workshop.showCode(code));
    if (signal.aborted) return;
    const markDone = (): void => this.#progress.markDone(id);
    const workshop = new Workshop(exercise, {
      signal,
      notices: this.site.notices,
      draft,
      markDone,
    });
    const body = [...chapter.body(workshop), workshop.build(), prose(...afterword)];
    this.#show(article(chapter, "course", body));
  }

  #lesson(lesson: Lesson): HTMLElement {
    const element = article(lesson, "lessons", lesson.body());
    const boards = [...element.querySelectorAll<InARowElement>("[data-task]")];
    const isSolved = (board: InARowElement): boolean => {
      const { game } = handleOf(board);
      return game.hasStarted && game.view.task?.judgement?.verdict === "solved";
    };
    element.addEventListener(
      "inarow-solved",
      () => boards.every(isSolved) && this.#progress.markDone(lesson.id),
    );
    // A board that cannot start says why in its own place.
    for (const board of boards)
      this.#keepTask(board, this.#progress.of(lesson.id).done).catch(() => undefined);
    return element;
  }

  /** A finished lesson starts afresh, to be gone through again. */
  async #keepTask(board: InARowElement, isDone: boolean): Promise<void> {
    const { game } = handleOf(board);
    const name = board.dataset.task ?? "";
    await board.ready;
    const kept = isDone ? null : this.#progress.task(name);
    game.listen(({ cause }) => {
      if (cause !== "thinking" && (game.view.canUndo || this.#progress.task(name)))
        this.#progress.keepTask(name, game.snapshot);
    });
    if (kept) game.restore(kept);
  }
}

function article(page: Page, track: Track, body: Child[]): HTMLElement {
  const pages: Page[] = TRACKS[track];
  const at = pages.indexOf(page);
  const [previous, next] = [pages[at - 1], pages[at + 1]] as (Page | undefined)[];
  const place = say(`${track}.place`, { number: at + 1, all: pages.length });
  // In a chapter the main action is to check the code.
  const onward = track === "lessons" ? "button primary" : "button";
  return html(
    "article",
    { class: "page" },
    html(
      "div",
      { class: "page-head" },
      html("p", { class: "place about" }, backLink("#learn", saySite("nav.learn")), place),
      html("h1", {}, titleOf(page)),
    ),
    html("div", { class: "matter", lang: "en" }, ...body),
    html(
      "div",
      { class: "turning" },
      previous &&
        html(
          "a",
          { class: "button quiet", href: addressOf(previous) },
          say("previous", { title: titleOf(previous) }),
        ),
      html(
        "a",
        { class: onward, href: next ? addressOf(next) : "#learn" },
        next ? say("next", { title: titleOf(next) }) : say("all"),
      ),
    ),
  );
}

export function makeScreen(site: Site): Screen {
  adoptStyles(styles);
  return new LearnScreen(site);
}
