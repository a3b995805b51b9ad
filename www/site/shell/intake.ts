// A game dropped or pasted anywhere on the site opens in Study.

import type { Site } from "../context";

export function acceptDropsAndPastes({ router }: Site): void {
  const take = (event: Event, data: DataTransfer | null): void => {
    const text = data?.getData("text/plain") ?? "";
    const file = data?.files[0] ?? (text.trim() ? new Blob([text]) : undefined);
    const isTyping =
      event.target instanceof Element && event.target.matches("input, textarea") && !data?.files[0];
    if (!file || isTyping) return;
    event.preventDefault();
    void router.go("study", { file });
  };
  window.addEventListener("dragover", (event) => event.preventDefault());
  window.addEventListener("drop", (event) => take(event, event.dataTransfer));
  window.addEventListener("paste", (event) => take(event, event.clipboardData));
}
