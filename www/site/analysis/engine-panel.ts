// Study's Engine tab.

import type { View } from "../../common/types";
import type { Handle, SiteBuild } from "../../element/handle";
import type { Site } from "../context";
import { Analysis } from "../study/analysis";

export class EnginePanel {
  readonly element: HTMLElement;
  readonly #analysis: Analysis;

  constructor(_site: Site, build: SiteBuild, handle: Handle) {
    this.#analysis = new Analysis(build, handle);
    this.#analysis.isOn = true;
    this.element = this.#analysis.element;
  }

  /** Analyses the position in `view`. `null` stops all work, and clears the board of it. */
  follow(view: View | null): void {
    this.#analysis.follow(view);
  }
}
