// The second tap of a double tap does what the first did, or nothing.

/** Taps this close together, in time and on the screen, are one double tap. */
const DOUBLE_TAP_MS = 400;
const SAME_SPOT_PX = 24;
const CONTROLS = "button, a, label, summary, select, input";

/** What a pointer or a key met. */
interface Press {
  control: Element;
  label: string;
}

/** Only a control's label says what it does. A cell's says what is on it. */
function labelOf(element: Element): string {
  if (!element.matches(CONTROLS)) return "";
  return element.getAttribute("aria-label") ?? element.textContent;
}

function pressOf(event: Event): Press {
  const target = event.composedPath()[0] as Element;
  const control = target.closest(CONTROLS) ?? target;
  return { control, label: labelOf(control) };
}

const isSame = (first: Press, second: Press): boolean =>
  first.control === second.control && first.label === second.label;

/** If what was clicked is still there, a tap beside it means what it says. */
function isStillAt({ control, label }: Press, { clientX, clientY }: MouseEvent): boolean {
  if (!control.isConnected || labelOf(control) !== label) return false;
  return control.contains((control.getRootNode() as Document).elementFromPoint(clientX, clientY));
}

/**
 * Drops each click inside `root` that repeats one whose control has since gone, moved, been covered
 * or changed its label. It does the same for an Enter key that is held down.
 */
export function guardDoubleTaps(root: HTMLElement): void {
  /** The last click that counted. */
  let counted: { press: Press; click: MouseEvent } | undefined;
  let lastClick: MouseEvent | undefined;
  let isQuickTap = false;
  let keyed: Press | undefined;

  const isStray = (event: MouseEvent): boolean => {
    // A mouse counts its own double clicks, but Safari counts no taps.
    if (!counted || !lastClick || !(isQuickTap || event.detail > 1)) return false;
    const [across, down] = [event.clientX - lastClick.clientX, event.clientY - lastClick.clientY];
    return (
      Math.hypot(across, down) < SAME_SPOT_PX &&
      !isSame(counted.press, pressOf(event)) &&
      !isStillAt(counted.press, counted.click)
    );
  };
  const drop = (event: Event): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const listen = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => unknown,
  ): void => root.addEventListener(type, listener, { capture: true });

  listen("pointerdown", ({ pointerType, timeStamp }) => {
    const sinceClick = timeStamp - (lastClick?.timeStamp ?? -Infinity);
    isQuickTap = pointerType !== "mouse" && sinceClick < DOUBLE_TAP_MS;
  });
  // A select opens, and the focus moves, before the click.
  listen("mousedown", (event) => isStray(event) && drop(event));
  listen("click", (event) => {
    // The keyboard, a script and a screen reader make clicks with no count.
    if (event.detail === 0) return;
    if (isStray(event)) drop(event);
    else counted = { press: pressOf(event), click: event };
    lastClick = event;
  });
  listen("keydown", (event) => {
    if (event.key !== "Enter") return;
    if (!event.repeat) keyed = pressOf(event);
    else if (keyed && !isSame(keyed, pressOf(event))) drop(event);
  });
}
