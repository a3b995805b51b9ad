import { html } from "../../common/dom";
import { button } from "../shell/controls";
import { say } from "./wording";

const PAGE = 100;

/** A list that shows its items a page at a time, however many there are. */
export function pagedList<Item>(
  items: Item[],
  entry: (item: Item, index: number) => HTMLElement,
): HTMLElement {
  const list = html("div", { class: "menu" });
  const showFrom = (start: number): void => {
    list.append(
      ...items.slice(start, start + PAGE).map((item, offset) => entry(item, start + offset)),
    );
    if (start + PAGE >= items.length) return;
    const more = list.appendChild(
      button(say("more"), () => {
        showFrom(start + PAGE);
        const next = more.nextElementSibling;
        (next?.querySelector("input") ?? (next as HTMLElement | null))?.focus();
        more.remove();
      }),
    );
  };
  showFrom(0);
  return list;
}
