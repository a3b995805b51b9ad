// Short messages over the top of the page, clear of the board.

import { html } from "../../common/dom";
import { say } from "../wording";
import { ICONS, button, iconButton } from "./controls";
import type { MenuItem } from "./sheets";

const SHOWN_FOR_MS = 6000;

export class Notices {
  readonly element = html("div", { class: "notices", role: "status" });

  /** A notice that `stays` waits to be closed. Returns a function that closes it. */
  show(
    text: string,
    { action, stays = false }: { action?: MenuItem; stays?: boolean } = {},
  ): () => void {
    for (const old of this.element.querySelectorAll(".notice")) {
      if (!old.hasAttribute("data-stays") || old.firstChild?.textContent === text) old.remove();
    }
    const notice = html("div", { class: "notice", "data-stays": stays }, html("p", {}, text));
    const close = (): void => notice.remove();
    if (action) {
      const act = (): void => {
        close();
        action.run();
      };
      notice.append(button(action.label, act));
    }
    notice.append(iconButton(ICONS.close, say("close"), close));
    this.element.append(notice);
    if (!stays) setTimeout(close, SHOWN_FOR_MS * (action ? 2 : 1));
    return close;
  }
}
