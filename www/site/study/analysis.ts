// The engine's best few lines for the position on show, kept up to date as it thinks.

import type { Analysis as Analysed, View } from "../../common/types";
import { html, setText } from "../../common/dom";
import type { Handle, SiteBuild } from "../../element/handle";
import { chanceOf, percentOf } from "../review/chance";
import { say } from "../review/wording";
import { button } from "../shell/controls";

const LETTERS = ["A", "B", "C"];
/** It stops by itself after about half a minute, to spare the battery. */
const NODES = 25_000_000;
const REDRAW_MS = 200;

export class Analysis {
  isOn = false;
  readonly #about = html("p", { class: "about" });
  readonly #rows = LETTERS.map((letter, rank) => {
    const [percent, move, sequel] = [html("b"), document.createTextNode(""), html("small")];
    const row = button(html("i", {}, letter), () => this.#play(rank));
    row.append(" ", percent, " ", html("span", {}, move, " ", sequel));
    return { row, percent, move, sequel };
  });
  readonly element = html(
    "div",
    { class: "analysis", role: "group", "aria-label": say("analysis.name"), hidden: true },
    ...this.#rows.map(({ row }) => row),
    this.#about,
  );
  #lines: Analysed["lines"] = [];
  #position = "";
  #cancel = new AbortController();

  constructor(
    private readonly build: SiteBuild,
    private readonly handle: Handle,
  ) {}

  /** Analyses the position in `view`; `null` stops. */
  follow(view: View | null): void {
    const position = this.isOn && view && !view.outcome ? view.position : null;
    this.element.hidden = !position;
    if (JSON.stringify(position) === this.#position) return;
    this.#position = JSON.stringify(position);
    this.#cancel.abort();
    const { signal } = (this.#cancel = new AbortController());
    this.#show({ depth: 0, lines: [] });
    if (!position) return;
    let drawnAt = 0;
    const onProgress = ({ analyse }: { analyse: Analysed }): void => {
      if (performance.now() - drawnAt < REDRAW_MS) return;
      drawnAt = performance.now();
      this.#show(analyse);
    };
    const query = { analyse: { position, nodes: NODES, lines: LETTERS.length } };
    this.build.ask(query, { signal, onProgress }).then(
      ({ analyse }) => this.#show(analyse),
      (thrown) => signal.aborted || console.error(thrown),
    );
  }

  #show({ depth, lines }: Analysed): void {
    this.#lines = lines;
    this.#rows.forEach(({ row, percent, move, sequel }, rank) => {
      const line = lines.at(rank);
      row.disabled = !line;
      if (line)
        setText(percent, say("analysis.percent", { percent: percentOf(chanceOf(line.score)) }));
      setText(move, line?.moves[0] ?? "");
      setText(sequel, line?.moves.slice(1).join(" ") ?? "");
    });
    const { view } = this.handle.game;
    const side = this.handle.services.sideName(view, view.turn);
    setText(this.#about, lines.length > 0 ? say("analysis.about", { side, depth }) : "");
    const labels = new Map(lines.map(({ moves }, rank) => [moves[0], LETTERS[rank]]));
    this.handle.annotate({ analysis: { tone: "accent", labels, rings: [...labels.keys()] } });
  }

  #play(rank: number): void {
    this.handle.game.act({ play: this.#lines[rank].moves[0] });
  }
}
