import { html, setText } from "../../common/dom";
import type { Status } from "../../common/appearance";

/** The board speaks the status itself, so this is for the eye only and announces nothing. */
export class StatusLine {
  readonly #headline = html("strong");
  readonly #detail = html("span");
  readonly element = html("p", { class: "status" }, this.#headline, " ", this.#detail);

  show({ headline, detail }: Status): void {
    setText(this.#headline, headline);
    setText(this.#detail, detail);
  }
}
