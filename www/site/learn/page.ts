// What a chapter or a players' lesson is made of.

import type { Child } from "../../common/dom";
import type { Program } from "./sandbox/program";
import type { PageId } from "./wording";

export interface Page {
  /** The last part of its route, and of its storage key. */
  id: PageId;
  /** The picture on its card: a tic-tac-toe position, or a square of stones. */
  emblem: string;
}

/** A chapter of the course. It is done once its check has passed. */
export interface Chapter extends Page {
  body(kit: Kit): Child[];
  exercise: Exercise;
  /** Paragraphs that follow the exercise. */
  afterword: string[];
}

/** A lesson for players. It is done once all its tasks are solved. */
export interface Lesson extends Page {
  body(): Child[];
}

/** What a chapter's figures may use. */
export interface Kit {
  /** Aborted when the reader leaves the page. */
  signal: AbortSignal;
  /** The exercise's answer, or the code that is in the editor. */
  program(whose: Whose): Program;
  /** Makes the code in the editor start afresh when it is next used. */
  forget(): void;
}

export type Whose = "finished" | "mine";

export interface Exercise {
  task: string;
  hint: string;
  helpers: string[];
  starter: string;
  answer: string;
  /** The functions that the page calls. */
  names: string[];
  /** A board on which to try the code in the editor. */
  bench(kit: Kit): HTMLElement;
  /** Resolves with the good news, or throws a `Flaw` or a `CodeError`. */
  check(program: Program): Promise<Finding>;
}

export interface Finding {
  text: string;
  /** A board or a chart that shows it. */
  evidence?: HTMLElement;
}

/** The code runs, but does not do its job. */
export class Flaw extends Error {
  constructor(
    text: string,
    readonly evidence?: HTMLElement,
  ) {
    super(text);
  }
}
