// Opening a game from a file or from text.

import { InARowError } from "../../common/errors";
import type { Reading } from "../../common/types";
import { html } from "../../common/dom";
import type { Site } from "../context";
import { button } from "../shell/controls";
import { pagedList } from "./paged-list";
import { say } from "./wording";

/** The reader's own limit, checked first so that a huge file is never loaded. */
const MAX_MEGABYTES = 16;

export async function bytesOf(file: Blob): Promise<Uint8Array> {
  if (file.size > MAX_MEGABYTES << 20) {
    throw new InARowError({
      code: "too-many-bytes",
      message: "",
      fields: { limit: String(MAX_MEGABYTES) },
    });
  }
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new InARowError({ code: "unreadable", message: say("open.unreadable") });
  }
}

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

/** `open` gives the reason if it refuses, which is shown beside the text so that it can be mended. */
export function askForGame(
  { sheets }: Site,
  open: (file: Blob) => Promise<string | null>,
): Promise<void> {
  const text = html("textarea", {
    id: "typed-moves",
    rows: 4,
    placeholder: "h8 i9 j10",
    spellcheck: "false",
    autocapitalize: "off",
  });
  const refusal = html("p", { class: "refusal", role: "alert" });
  const attempt = async (file: Blob): Promise<void> => {
    refusal.textContent = await open(file);
  };
  return sheets.open(
    say("open.title"),
    html("p", { class: "about" }, say("open.about")),
    fileButton(say("open.file"), attempt),
    html("label", { for: text.id }, say("open.text")),
    text,
    refusal,
    html(
      "div",
      { class: "buttons" },
      button(say("open.go"), () => attempt(new Blob([text.value])), { class: "primary" }),
    ),
  );
}

/** The index of the game to open, or `null` if none was chosen. */
export async function chooseGame({ sheets }: Site, { games }: Reading): Promise<number | null> {
  let chosen = games.length === 1 ? 0 : null;
  const entry = (
    { title, players: [black, white], moves }: Reading["games"][number],
    index: number,
  ): HTMLElement => {
    const choose = (): Promise<void> => {
      chosen = index;
      return sheets.close();
    };
    const element = button(say("open.game", { number: index + 1, count: moves }), choose);
    element.append(
      html("small", {}, title || (black || white ? say("players", { black, white }) : "")),
    );
    return element;
  };
  await (chosen === null
    ? sheets.open(say("open.choose", { count: games.length }), pagedList(games, entry))
    : sheets.close());
  return chosen;
}
