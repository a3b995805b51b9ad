import { html } from "../../common/dom";
import { isPersistent } from "../../library/persistence";
import type { Site } from "../context";
import { fileButton } from "../files/file-button";
import { button } from "../shell/controls";
import { saveGames, writeBackup } from "./backup";
import { importFile } from "./importing";
import { say } from "./wording";

/** The backup, and whether the browser has promised to keep the library. */
export async function openBackup(site: Site): Promise<void> {
  const outcome = html("p", { role: "status" });
  const promise = html("p", { class: "about", role: "status" });
  const asker = button(say("kept.ask"), async () =>
    showPromise(await navigator.storage.persist(), "kept.refused"),
  );
  const showPromise = (isKept: boolean, otherwise: "kept.no" | "kept.refused"): void => {
    promise.textContent = say(isKept ? "kept.yes" : otherwise);
    asker.hidden = isKept || !isSecureContext;
  };
  showPromise(await isPersistent(), "kept.no");
  await site.sheets.open(
    say("backup"),
    html("p", { class: "about" }, say("backup.about")),
    button(say("backup.save"), async () => (outcome.textContent = await writeBackup(site)), {
      class: "primary",
    }),
    fileButton(say("backup.restore"), (file) => importFile(site, file)),
    button(say("games.export"), () => saveGames(site)),
    outcome,
    html("hr"),
    promise,
    asker,
  );
}
