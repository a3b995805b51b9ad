// What a person can do to a board besides placing a stone. The element and the site make their buttons from these.

import type { Appearance } from "../../common/appearance";
import type { ButtonName, ControlName } from "../../common/attribute-names";
import type { Command, Offer } from "../../common/button-row";
import { nameOf } from "../../common/points";
import type { Action, View } from "../../common/types";
import type { Advice } from "../coach/advice";
import { hasFailed } from "../coach/task";
import type { Autoplay } from "../game/autoplay";
import type { Game } from "../game/game";
import type { Rounds } from "../game/rounds";
import { say } from "../wording";
import { choiceCommands, type Chooser } from "./opening";

/** The parts of a widget that commands act on. */
interface Widget extends Chooser {
  game: Game;
  advice: Advice;
  autoplay: Autoplay;
  rounds: Rounds;
  isMuted: boolean;
  appearance: Appearance | null;
  board: { aim: number | null };
  input: { confirm(): void };
  act(action: Action): void;
}

/** By the steps of the hint that have been given. */
const HINT_LABELS = ["button.hint", "button.hint-area", "button.hint-move"] as const;

const ICONS = {
  first: "M7 6v12M17 6l-6 6 6 6",
  previous: "M15 6l-6 6 6 6",
  next: "M9 6l6 6-6 6",
  last: "M17 6v12M7 6l6 6-6 6",
  play: "M8 6l10 6-10 6z",
  pause: "M9 6v12M15 6v12",
  sound: "M3 9v6h4l5 4V5L7 9zM16 9a4 4 0 0 1 0 6M19 6a8.5 8.5 0 0 1 0 12",
  muted: "M3 9v6h4l5 4V5L7 9zM16 9l6 6M22 9l-6 6",
};

/** A replay has no players, and a task sets its own side. */
const hasSides = ({ study, task }: View): boolean => !study && !task;

/** The buttons of a control: `side` has one for each mark, and `score` has none. */
export function buttonsOf(widget: Widget, name: ControlName): Command[] {
  if (name === "score") return [];
  if (name !== "side") return [control(widget, name)];
  const { view } = widget.game;
  return (["x", "o"] as const).map((mark) => ({
    name: `side-${mark}`,
    label: say(view, `play-as.${view.game}.${mark}`),
    isEnabled: hasSides(view),
    isOn: hasSides(view) && mark === view.side,
    run: () => (mark !== view.side || view.isOver) && widget.rounds.again(mark),
  }));
}

export function control(widget: Widget, name: ButtonName): Command {
  const { game, advice, rounds } = widget;
  const { view } = game;
  const make = (isEnabled: boolean, run: () => void, icon?: string): Command => ({
    name,
    label: say(view, `button.${name}`),
    icon,
    isEnabled,
    run,
  });
  const acts = (isEnabled: boolean, action: Action, icon?: string): Command =>
    make(isEnabled, () => widget.act(action), icon);
  const shows = (ply: number, icon: string): Command =>
    acts(ply !== view.ply && ply >= 0 && ply <= view.line.length, { show: ply }, icon);
  switch (name) {
    case "undo":
      if (rounds.canBringBack) return make(true, () => rounds.bringBack());
      return hasFailed(view)
        ? { ...acts(true, "undo"), label: say(view, "button.try-again") }
        : acts(view.canUndo, "undo");
    case "redo":
      return acts(view.canRedo, "redo");
    case "restart":
      return make(true, () => rounds.again());
    case "swap-sides":
      return make(hasSides(view), () => rounds.swapSides());
    case "sound": {
      const { isMuted } = widget;
      const toggle = (): void => {
        widget.isMuted = !isMuted;
        widget.render();
      };
      return { ...make(true, toggle, isMuted ? ICONS.muted : ICONS.sound), isOn: !isMuted };
    }
    case "resign":
      return acts(!view.isOver && !view.study, "resign");
    case "pass":
      return acts(view.canPass && game.awaitsPerson, { play: "pass" });
    case "move-now":
      return make(game.isThinkingLong, () => game.moveNow());
    case "hint": {
      const hint = make(advice.canHint, () => void advice.hint());
      return { ...hint, label: say(view, HINT_LABELS[advice.hintStep] ?? "button.hint") };
    }
    case "why":
      return make(advice.hasSecret, () => advice.reveal());
    case "threats":
      return { ...make(true, () => advice.toggleThreats()), isOn: advice.showsThreats };
    case "first":
      return shows(0, ICONS.first);
    case "previous":
      return shows(view.ply - 1, ICONS.previous);
    case "next":
      return shows(view.ply + 1, ICONS.next);
    case "last":
      return shows(view.line.length, ICONS.last);
    case "autoplay": {
      const { isPlaying } = widget.autoplay;
      const toggle = make(
        view.line.length > 0,
        () => widget.autoplay.toggle(),
        isPlaying ? ICONS.pause : ICONS.play,
      );
      return { ...toggle, label: say(view, isPlaying ? "button.pause" : "button.autoplay") };
    }
  }
}

/** What the game is waiting for, if it is not simply a stone: a confirmation, a choice, or a way back. */
export function dueCommands(widget: Widget): Offer[] {
  const { view } = widget.game;
  const { aim } = widget.board;
  if (aim !== null) {
    const point = nameOf(aim, view);
    const unnamed = say(view, "button.place.unnamed");
    const words = widget.appearance?.coordinates
      ? { label: say(view, "button.place", { point }) }
      : { label: unnamed, spoken: `${unnamed} ${point}` };
    return [
      {
        name: "place",
        ...words,
        isEnabled: true,
        isPrimary: true,
        run: () => widget.input.confirm(),
      },
    ];
  }
  const back = (): void => widget.act("showGame");
  if (view.isAway)
    return [
      {
        name: "back",
        label: say(view, "button.back"),
        isEnabled: true,
        isPrimary: true,
        run: back,
      },
    ];
  return view.isComputerTurn || view.outcome ? [] : choiceCommands(view, widget);
}
