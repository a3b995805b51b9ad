import type { GameName, Starter } from "../../common/types";
import type { RuleName } from "../../element/public";
import { isRecord, type Store } from "./store";

export const STARTERS: Starter[] = ["usual", "winner", "alternate", "keep"];
export const THEMES = ["system", "light", "dark"] as const;
export const THINK_TIMES = [200, 1000, 3000, 10_000, 30_000];

/** What the first screen has chosen for one game, named as the element's attributes are. */
export type Setup = {
  opponent: string;
  size: string;
  run: string;
  rule: RuleName;
  opening: string;
  clock: string;
};

export interface Settings {
  game: GameName;
  "tic-tac-toe": Setup;
  gomoku: Setup;
  sound: boolean;
  numbers: boolean;
  /** `null` shows them only where there is room. */
  coordinates: boolean | null;
  forbidden: boolean;
  confirmTouch: boolean;
  starter: Starter;
  think: number;
  theme: (typeof THEMES)[number];
  /** "" follows the browser. */
  language: string;
}

const PLAIN = { opponent: "level-4", rule: "freestyle", opening: "free", clock: "" } as const;

const DEFAULTS: Settings = {
  game: "tic-tac-toe",
  "tic-tac-toe": { ...PLAIN, size: "3x3", run: "3" },
  gomoku: { ...PLAIN, size: "15x15", run: "5" },
  sound: true,
  numbers: false,
  coordinates: null,
  forbidden: true,
  confirmTouch: true,
  starter: "usual",
  think: 1000,
  theme: "system",
  language: "",
};

const ROOMY = "(min-width: 600px) and (min-height: 560px)";

export function showsCoordinates({ coordinates }: Settings): boolean {
  return coordinates ?? matchMedia(ROOMY).matches;
}

/** Only what differs from the defaults is stored, and names that this version does not know are kept. */
function isSettings(value: unknown): value is Partial<Settings> {
  if (!isRecord(value)) return false;
  const all = { ...DEFAULTS, ...value };
  const isSetup = (setup: unknown): boolean =>
    isRecord(setup) &&
    Object.keys(DEFAULTS.gomoku).every((name) => typeof setup[name] === "string");
  const hasItsType = (name: keyof Settings): boolean => typeof all[name] === typeof DEFAULTS[name];
  return (
    (["sound", "numbers", "forbidden", "confirmTouch", "think", "language"] as const).every(
      hasItsType,
    ) &&
    [all.gomoku, all["tic-tac-toe"]].every(isSetup) &&
    ["tic-tac-toe", "gomoku"].includes(all.game) &&
    STARTERS.includes(all.starter) &&
    THEMES.includes(all.theme)
  );
}

export class SettingsStore {
  value: Settings;
  readonly #followers: ((settings: Settings) => void)[] = [];

  constructor(private readonly store: Store) {
    this.value = { ...DEFAULTS, ...this.#stored };
    store.watch("settings", () => this.#reload());
    matchMedia(ROOMY).addEventListener("change", () => this.#reload());
  }

  change(changes: Partial<Settings>): void {
    this.store.write("settings", isSettings, { ...this.#stored, ...changes });
    this.#reload();
  }

  /** Changes the chosen game's set-up. */
  changeSetup(changes: Partial<Setup>): void {
    const { game } = this.value;
    this.change({ [game]: { ...this.value[game], ...changes } });
  }

  /** For stored settings that Rust refuses. */
  reject(): void {
    this.store.reject("settings");
    this.value = DEFAULTS;
  }

  /** Calls back now and after every change. */
  follow(follower: (settings: Settings) => void): void {
    this.#followers.push(follower);
    follower(this.value);
  }

  get #stored(): Partial<Settings> | null {
    return this.store.read("settings", isSettings);
  }

  #reload(): void {
    this.value = { ...DEFAULTS, ...this.#stored };
    for (const follower of this.#followers) follower(this.value);
  }
}
