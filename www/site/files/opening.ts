// Opening a game from a file or from text. It becomes a new study, so it replaces nothing.

import { html } from "../../common/dom";
import { InARowError, messageOf } from "../../common/errors";
import type { Reading } from "../../common/types";
import type { Site } from "../context";
import { importFile, isLibraryFile } from "../library/importing";
import { pagedList } from "../library/paged-list";
import { button, select } from "../shell/controls";
import { field } from "../shell/fields";
import type { Desk } from "../study/desk";
import { nameFrom } from "../study/names";
import { causeOf, noticeText, say } from "../study/wording";
import { fileButton } from "./file-button";
import { runErrand, withProgress } from "./files";

/** The reader's own limit, checked first so that a huge file is never loaded. */
const MAX_MEGABYTES = 16;
/** More would cover the board. */
const MOST_REMARKS = 4;
/** The encodings on offer, each with a word in its script. */
const ENCODINGS = {
  "UTF-8": "Unicode",
  "UTF-16LE": "Unicode",
  "UTF-16BE": "Unicode",
  GBK: "简体中文",
  Big5: "繁體中文",
  Shift_JIS: "日本語",
  "EUC-JP": "日本語",
  "EUC-KR": "한국어",
  "windows-1251": "Кириллица",
  "KOI8-R": "Кириллица",
  IBM866: "Кириллица",
  "windows-1252": "Åäö, ção",
  "windows-1250": "Čeština, Polski",
  "ISO-8859-2": "Čeština, Polski",
  "windows-1257": "Eesti, Latviešu",
  "windows-1258": "Tiếng Việt",
  "windows-1253": "Ελληνικά",
  "windows-1254": "Türkçe",
  "windows-1255": "עברית",
  "windows-1256": "العربية",
  "windows-874": "ไทย",
};

async function bytesOf(file: Blob): Promise<Uint8Array> {
  const fields = { limit: String(MAX_MEGABYTES) };
  if (file.size > MAX_MEGABYTES << 20)
    throw new InARowError({ code: "too-many-bytes", message: "", fields });
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new InARowError({ code: "unreadable", message: say("open.unreadable") });
  }
}

export class Opener {
  /** The file last tried, which can be read again in another encoding, and the study that it gave. */
  #last: { file: File; study?: string } | null = null;

  constructor(
    private readonly site: Site,
    private readonly desk: Desk,
  ) {}

  /** A refusal is shown beside the text, so that it can be mended. */
  ask(refused = ""): Promise<void> {
    const text = html("textarea", {
      id: "typed-moves",
      rows: 3,
      placeholder: "h8 i9 j10",
      spellcheck: "false",
      autocapitalize: "off",
    });
    const refusal = html("p", { class: "refusal", role: "alert" }, refused);
    const choices = Object.entries(ENCODINGS).map(([value, sample]) => ({
      value,
      label: `${value} (${sample})`,
    }));
    const encoding = select(
      [{ value: "", label: say("open.encoding.detect") }, ...choices],
      "",
      () => undefined,
    );
    const again = button("", () => this.#last && attempt(this.#last.file, this.#last.study), {
      class: "again",
    });
    const offerAgain = (): void => {
      again.hidden = !this.#last;
      again.textContent = say("open.encoding.again", { name: this.#last?.file.name ?? "" });
    };
    offerAgain();
    const attempt = async (file: Blob, garbled?: string): Promise<void> => {
      const named = file instanceof File ? encoding.value : "";
      refusal.textContent = await this.#open(file, named || undefined, garbled);
      offerAgain();
    };
    return this.site.sheets.open(
      say("open.title"),
      html("p", { class: "about" }, say("open.about")),
      fileButton(say("open.file"), (file) => attempt(file)),
      field(say("open.encoding"), encoding),
      again,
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

  /** For something dropped or pasted. */
  async take(file: Blob): Promise<void> {
    const refusal = await this.#open(file);
    if (!refusal) return;
    await this.site.sheets.close();
    const action = file instanceof File ? this.#encodingAction(refusal) : undefined;
    this.site.notices.show(refusal, { stays: true, action });
  }

  #encodingAction(refusal = ""): { label: string; run: () => unknown } {
    return { label: say("open.encoding"), run: () => this.ask(refusal) };
  }

  /** Gives the reason if the file is refused. The study `garbled` goes to the bin, unless it has been written in. */
  async #open(file: Blob, encoding?: string, garbled?: string): Promise<string> {
    const { site, desk } = this;
    try {
      if (await isLibraryFile(file)) return await importFile(site, file).then(() => "");
      const last = file instanceof File ? (this.#last = { file, study: garbled }) : null;
      const bytes = await bytesOf(file);
      const reading = await withProgress(site, say("open.working"), (control) =>
        runErrand("read", { bytes, encoding }, control),
      );
      const chosen = await chooseGame(site, reading);
      if (chosen === null) return "";
      const { sgf, details, at } = reading.games[chosen];
      const name =
        nameFrom(details) || (file instanceof File ? file.name.replace(/\.\w+$/, "") : "");
      const study = await desk.add(
        { sgf, state: "" },
        { name, at: at ?? undefined, inPlaceOf: garbled },
      );
      if (last) last.study = study;
      if (study) this.#remark(reading, chosen);
      return "";
    } catch (thrown) {
      return messageOf(thrown).code === "aborted"
        ? ""
        : say("open.failed", { cause: causeOf(thrown) });
    }
  }

  #remark({ notices }: Reading, chosen: number): void {
    const remarks = notices
      .filter(({ game }) => game === null || game === chosen)
      .map(({ remark }) => remark);
    const isAboutText = ({ code }: { code: string }): boolean =>
      ["guessed-encoding", "damaged-text"].includes(code);
    const told = remarks.slice(0, MOST_REMARKS).map(noticeText);
    if (remarks.length > told.length)
      told.push(say("open.more-remarks", { count: remarks.length - told.length }));
    if (told.length === 0) return;
    this.desk.closeRemarks = this.site.notices.show(told.join(" "), {
      stays: remarks.some(
        ({ code }) => !["assumed-rule", "rule-read-as", "guessed-encoding"].includes(code),
      ),
      action: remarks.some(isAboutText) ? this.#encodingAction() : undefined,
    });
  }
}

/** The index of the game to open, or `null` if none was chosen. */
async function chooseGame({ sheets }: Site, { games }: Reading): Promise<number | null> {
  let chosen = games.length === 1 ? 0 : null;
  const entry = ({ details, moves }: Reading["games"][number], index: number): HTMLElement => {
    const choose = (): Promise<void> => {
      chosen = index;
      return sheets.close();
    };
    const element = button(say("open.game", { number: index + 1, count: moves }), choose);
    element.append(html("small", {}, nameFrom(details)));
    return element;
  };
  await (chosen === null
    ? sheets.open(say("open.choose", { count: games.length }), pagedList(games, entry))
    : sheets.close());
  return chosen;
}
