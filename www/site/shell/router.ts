// The address's fragment says which screen is on show, so Back and reload do what people expect.

import type { Handover, Navigation, Screen, Site } from "../context";
import { say } from "../wording";
import { importAfresh } from "./import-afresh";

interface ScreenModule {
  makeScreen(site: Site): Screen | Promise<Screen>;
}

/** By the first word of their routes. Any other route is the play screen's. */
export type LaterScreens = Record<string, () => Promise<ScreenModule>>;

export class Router implements Navigation {
  readonly #screens = new Map<string, Promise<Screen>>();
  readonly #failed = new Set<string>();
  readonly #followers: ((route: string) => void)[] = [];
  #current: Screen | null = null;
  #shownRoute: string | null = null;

  constructor(
    private readonly main: HTMLElement,
    private readonly laterScreens: LaterScreens,
    private readonly site: () => Site,
  ) {}

  get route(): string {
    return location.hash.slice(1);
  }

  /** An unfinished game reopens directly, with the first screen behind it for Back. */
  start(play: Screen, reopensGame: boolean): Promise<void> {
    this.#screens.set("play", Promise.resolve(play));
    addEventListener("popstate", () => {
      if (this.route !== this.#shownRoute) void this.#show({});
    });
    if (reopensGame && this.route === "") history.pushState(null, "", "#play");
    return this.#show({});
  }

  async go(route: string, handover: Handover = {}): Promise<void> {
    await this.site().sheets.close();
    if (route !== this.route) history.pushState(null, "", addressOf(route));
    await this.#show(handover);
  }

  redirect(route: string, handover: Handover = {}): void {
    history.replaceState(null, "", addressOf(route));
    void this.#show(handover);
  }

  follow(follower: (route: string) => void): void {
    this.#followers.push(follower);
  }

  async #show(handover: Handover): Promise<void> {
    const route = (this.#shownRoute = this.route);
    const [word] = route.split("/");
    const name = Object.hasOwn(this.laterScreens, word) ? word : "play";
    const isRetry = this.#failed.has(name);
    let screen: Screen;
    try {
      screen = await this.#screen(name);
    } catch {
      this.#screens.delete(name);
      this.#failed.add(name);
      return this.#recover(route, isRetry);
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
    document.body.dataset.layout = screen.layoutOf(route);
    screen.enter(route, handover);
    if (isChange) focusHeading(screen.element);
    for (const follower of this.#followers) follower(route);
  }

  #screen(name: string): Promise<Screen> {
    const screen = this.#screens.get(name) ?? this.#load(name);
    this.#screens.set(name, screen);
    return screen;
  }

  async #load(name: string): Promise<Screen> {
    const module = await importAfresh(this.laterScreens[name]);
    return module.makeScreen(this.site());
  }

  /**
   * Says that a screen did not load. If it fails again although the host answers, only a new page
   * can have it: the site was updated, or the browser remembers the failure of a shared module.
   */
  async #recover(route: string, isRetry: boolean): Promise<void> {
    const needsNewPage = isRetry && (await hostAnswers());
    if (route !== this.#shownRoute) return;
    if (needsNewPage) return location.reload();
    this.site().notices.show(say("nav.failed"));
    this.redirect("");
  }
}

function addressOf(route: string): string {
  return route ? `#${route}` : location.href.split("#")[0];
}

async function hostAnswers(): Promise<boolean> {
  const asked = fetch(location.href, { method: "HEAD", cache: "no-store" });
  return (await asked.catch(() => null))?.ok ?? false;
}

/** Tells a screen reader where it has arrived. */
function focusHeading(screen: HTMLElement): void {
  const heading = screen.querySelector<HTMLElement>("h1");
  heading?.setAttribute("tabindex", "-1");
  heading?.focus({ preventScroll: true });
}
