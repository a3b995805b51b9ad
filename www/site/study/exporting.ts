import type { HeldGame } from "../../element/handle";
import type { Site } from "../context";
import { shareLink } from "../play/links";
import { copyText, download } from "../shell/outputs";
import { sayKeeping } from "../storage/wording";
import { causeOf, say } from "./wording";

const EXTENSIONS = { moves: "txt", sgf: "sgf", psq: "psq" };

export function openExport(site: Site, game: HeldGame): Promise<void> {
  const using = (format: string, use: (text: string) => unknown) => (): void => {
    try {
      use(game.save(format));
    } catch (thrown) {
      site.notices.show(say("export.failed", { cause: causeOf(thrown) }));
    }
  };
  const saves = (["sgf", "moves", "psq"] as const).map((format) => ({
    label: say(`export.${format}`),
    run: using(format, (text) => download(`game.${EXTENSIONS[format]}`, text)),
  }));
  return site.sheets.menu(say("export.title"), [
    { label: say("export.link"), run: () => shareLink(site, game) },
    {
      label: say("export.copy"),
      run: using("moves", (text) => copyText(site, text, sayKeeping("copy.moves"))),
    },
    ...saves,
  ]);
}
