// The routes #learn and #learn/PAGE. The course is in English, whatever the site's language.

import { html, type Child } from "../../common/dom";
import type { Layout, Screen, Site } from "../context";
import { adoptStyles } from "../shell/adopt-styles";
import { CHAPTERS, addressOf, contents } from "./contents";
import { LESSONS } from "./lessons";
import type { Chapter, Lesson, Page } from "./page";
import { Progress } from "./progress";
import { prose } from "./prose";
import styles from "./styles/learn.css";
import { Workshop } from "./workshop/workshop";

class LearnScreen implements Screen {
  readonly element = html("div", { class: "learn", lang: "en" });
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
    const chapter = CHAPTERS.find((page) => page.id === id);
    const lesson = LESSONS.find((page) => page.id === id);
    if (id && !chapter && !lesson) {
      this.site.notices.show("There is no such chapter.");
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
    return article(chapter, CHAPTERS, "Chapter", body);
  }

  #lesson(lesson: Lesson): HTMLElement {
    const element = article(lesson, LESSONS, "Lesson", lesson.body());
    const unsolved = new Set<unknown>(element.querySelectorAll("[data-task]"));
    element.addEventListener("inarow-solved", ({ target }) => {
      unsolved.delete(target);
      if (unsolved.size === 0) this.#progress.change(lesson.id, { done: true });
    });
    return element;
  }
}

function article(page: Page, track: Page[], kind: string, body: Child[]): HTMLElement {
  const at = track.indexOf(page);
  const [previous, next] = [track[at - 1], track[at + 1]] as (Page | undefined)[];
  return html(
    "article",
    {},
    html(
      "div",
      { class: "opening" },
      html(
        "p",
        { class: "about" },
        html("a", { href: "#learn" }, "Learn"),
        `${kind} ${at + 1} of ${track.length}`,
      ),
      html("h1", {}, page.title),
    ),
    ...body,
    html(
      "div",
      { class: "turning" },
      previous && html("a", { href: addressOf(previous) }, `Back: ${previous.title}`),
      html(
        "a",
        { class: "onward", href: next ? addressOf(next) : "#learn" },
        next ? `Next: ${next.title}` : "All lessons",
      ),
    ),
  );
}

export function makeScreen(site: Site): Screen {
  adoptStyles(styles);
  return new LearnScreen(site);
}
