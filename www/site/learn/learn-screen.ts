// The routes #learn and #learn/PAGE. A page's own text is in English, whatever the site's language.

import { html, type Child } from "../../common/dom";
import type { Layout, Screen, Site } from "../context";
import { adoptStyles } from "../shell/adopt-styles";
import { backLink } from "../shell/back-link";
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
    this.element.append(
      chapter ? this.#chapter(chapter) : lesson ? this.#lesson(lesson) : contents(this.#progress),
    );
    const heading = this.element.querySelector("h1");
    heading?.setAttribute("tabindex", "-1");
    heading?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  leave(): void {
    this.#visit.abort();
    this.element.replaceChildren();
  }

  #chapter(chapter: Chapter): HTMLElement {
    const { id, exercise, afterword } = chapter;
    const workshop = new Workshop(exercise, {
      signal: this.#visit.signal,
      notices: this.site.notices,
      code: this.#progress.of(id).code,
      keep: (code) => this.#progress.change(id, { code }),
      markDone: () => this.#progress.change(id, { done: true }),
    });
    const body = [...chapter.body(workshop), workshop.build(), prose(...afterword)];
    return article(chapter, "course", body);
  }

  #lesson(lesson: Lesson): HTMLElement {
    const element = article(lesson, "lessons", lesson.body());
    const unsolved = new Set<unknown>(element.querySelectorAll("[data-task]"));
    element.addEventListener("inarow-solved", ({ target }) => {
      unsolved.delete(target);
      if (unsolved.size === 0) this.#progress.change(lesson.id, { done: true });
    });
    return element;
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
