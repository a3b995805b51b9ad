// The address's fragment says which screen is on show, so Back and reload do what people expect.

import { screenMakers, type Handover, type Screen, type Site } from "../context";
import { loadScript } from "../scripts";
import { say } from "../wording";
import type { Sheets } from "./sheets";

/** Each is the first word of its routes, and the name of its script. Any other route is the play screen's. */
const LATER_SCREENS = ["study", "embed", "learn", "puzzles", "review"];

export class Router {
  readonly #screens = new Map<string, Promise<Screen>>();
  readonly #followers: ((route: string) => void)[] = [];
  #current: Screen | null = null;
  #shownRoute: string | null = null;

  constructor(
    private readonly main: HTMLElement,
    private readonly sheets: Sheets,
    private readonly site: () => Site,
  ) {}

  get route(): string {
    return location.hash.slice(1);
  }

  /** An unfinished game reopens directly, with the first screen behind it for Back. */
  start(play: Screen, reopensGame: boolean): void {
    this.#screens.set("play", Promise.resolve(play));
    addEventListener("popstate", () => {
      if (this.route !== this.#shownRoute) void this.#show({});
    });
    if (reopensGame && this.route === "") history.pushState(null, "", "#play");
    void this.#show({});
  }

  async go(route: string, handover: Handover = {}): Promise<void> {
    await this.sheets.close();
    if (route !== this.route) history.pushState(null, "", addressOf(route));
    await this.#show(handover);
  }

  /** Goes to `route` in place of the present entry of the browser's history. */
  redirect(route: string, handover: Handover = {}): void {
    history.replaceState(null, "", addressOf(route));
    void this.#show(handover);
  }

  follow(follower: (route: string) => void): void {
    this.#followers.push(follower);
  }

  async #show(handover: Handover): Promise<void> {
    const route = (this.#shownRoute = this.route);
    const name = LATER_SCREENS.find((name) => name === route.split("/")[0]) ?? "play";
    let screen: Screen;
    try {
      screen = await this.#screen(name);
    } catch {
      this.#screens.delete(name);
      this.site().notices.show(say("nav.failed"));
      return this.redirect("");
    }
    if (route !== this.#shownRoute) return;
    const isChange = screen !== this.#current && this.#current !== null;
    if (screen !== this.#current) {
      this.#current?.leave?.();
      this.#current = screen;
      this.main.replaceChildren(screen.element);
      scrollTo(0, 0);
    }
    document.body.dataset.route = name === "play" ? route : name;
    screen.enter(route, handover);
    if (isChange) focusHeading(screen.element);
    for (const follower of this.#followers) follower(route);
  }

  #screen(name: string): Promise<Screen> {
    const screen = this.#screens.get(name) ?? loadScreen(name, this.site());
    this.#screens.set(name, screen);
    return screen;
  }
}

function addressOf(route: string): string {
  return route ? `#${route}` : location.href.split("#")[0];
}

async function loadScreen(name: string, site: Site): Promise<Screen> {
  if (!screenMakers().has(name)) await loadScript(name);
  const make = screenMakers().get(name);
  if (!make) throw new Error(`${name}.js defines no screen`);
  return make(site);
}

/** Tells a screen reader where it has arrived. */
function focusHeading(screen: HTMLElement): void {
  const heading = screen.querySelector<HTMLElement>("h1");
  heading?.setAttribute("tabindex", "-1");
  heading?.focus({ preventScroll: true });
}
