// Study's keys, which work wherever the focus is, except in a field or a sheet.

import type { HeldGame } from "../../element/handle";

type Command = () => void;

/** `screen` holds `board`, and takes keys only while it is in the page. */
export function bindKeys(
  screen: HTMLElement,
  board: HTMLElement,
  game: HeldGame,
  deleteMove: Command,
): void {
  // The board and the tabs use the arrow keys too, but only for someone who came to them by keyboard.
  let cameByPointer = false;
  addEventListener("pointerdown", () => (cameByPointer = true), { capture: true });
  const obey = (event: KeyboardEvent): void => {
    const target = event.target as Element;
    if (event.key === "Tab") cameByPointer = false;
    if (!screen.isConnected || target.closest("dialog, input, textarea, select")) return;
    const keepsArrows = !cameByPointer && (target === board || target.matches("[role=tab]"));
    const command =
      event.ctrlKey || event.metaKey
        ? editCommand(event, game)
        : !keepsArrows && !event.shiftKey && plainCommand(event, game, deleteMove);
    if (!command || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    command();
  };
  addEventListener("keydown", obey, { capture: true });
}

function editCommand({ key, code, shiftKey }: KeyboardEvent, game: HeldGame): Command | undefined {
  // A keyboard in another script has these keys in their usual places.
  const letter = (/^[a-z]$/i.test(key) ? key : code.replace("Key", "")).toLowerCase();
  if (letter !== "z" && letter !== "y") return undefined;
  const redoes = letter === "y" || shiftKey;
  const { sheet } = game.view;
  return () => {
    if (redoes ? sheet?.canRedo : sheet?.canUndo) game.act(redoes ? "redoEdit" : "undoEdit");
  };
}

function plainCommand(
  { key, repeat }: KeyboardEvent,
  game: HeldGame,
  deleteMove: Command,
): Command | undefined {
  const { ply, line } = game.view;
  const show = (to: number) => (): void => {
    if (to !== ply && to >= 0 && to <= line.length) game.act({ show: to });
  };
  const switchVariation = (step: number) => (): void => {
    if (ply === 0) return;
    const { move, variations } = line[ply - 1];
    const play = variations[variations.indexOf(move) + step] as string | undefined;
    if (play) game.act({ branch: { ply: ply - 1, play } });
  };
  return {
    ArrowLeft: show(ply - 1),
    ArrowRight: show(ply + 1),
    ArrowUp: switchVariation(-1),
    ArrowDown: switchVariation(1),
    Home: show(0),
    End: show(line.length),
    Delete: repeat ? undefined : deleteMove,
  }[key];
}
