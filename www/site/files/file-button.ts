import { html } from "../../common/dom";
import { button } from "../shell/controls";

/** A button that opens the system's file picker. */
export function fileButton(label: string, onFile: (file: File) => unknown): HTMLElement {
  const input = html("input", { type: "file", hidden: true });
  input.addEventListener("change", () => {
    if (input.files?.[0]) onFile(input.files[0]);
    input.value = "";
  });
  return html(
    "span",
    { class: "file" },
    button(label, () => input.click()),
    input,
  );
}
