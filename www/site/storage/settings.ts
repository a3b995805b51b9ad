import type { GameName, Starter } from "../../common/types";
import type { RuleName } from "../../element/public";
import { ladderOf, type Ladder } from "./results";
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
  /** Gomoku and renju share this. */
  gomoku: Setup;
  /** What was chosen for whichever of those two is not in `gomoku`. */
  shelved: Pick<Setup, "opponent" | "rule" | "opening">;
  sound: boolean;
  numbers: boolean;
  /** `null` is no choice, which shows them. */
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
  shelved: { opponent: PLAIN.opponent, rule: PLAIN.rule, opening: PLAIN.opening },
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

export function showsCoordinates({ coordinates }: Settings): boolean {
  return coordinates ?? true;
}

/** Only what differs from the defaults is stored, and names that this version does not know are kept. */
function isSettings(value: unknown): value is Partial<Settings> {
  if (!isRecord(value)) return false;
  const all = { ...DEFAULTS, ...value };
  const isSetup = (game: GameName | "shelved"): boolean => {
    const setup: unknown = all[game];
    return (
      isRecord(setup) &&
      Object.keys(DEFAULTS[game]).every((name) => typeof setup[name] === "string")
    );
  };
  const hasItsType = (name: keyof Settings): boolean => typeof all[name] === typeof DEFAULTS[name];
  return (
    (["sound", "numbers", "forbidden", "confirmTouch", "think", "language"] as const).every(
      hasItsType,
    ) &&
    (["gomoku", "tic-tac-toe", "shelved"] as const).every(isSetup) &&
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
  }

  change(changes: Partial<Settings>): void {
    this.store.write("settings", isSettings, { ...this.#stored, ...changes });
    this.#reload();
  }

  get ladder(): Ladder {
    const { game, gomoku } = this.value;
    return ladderOf({ game, rule: gomoku.rule });
  }

  /** Chooses a game, with what was last chosen for it and then any `changes`. */
  chooseLadder(ladder: Ladder, changes: Partial<Setup> = {}): void {
    if (ladder === "tic-tac-toe") return this.changeSetup(changes, ladder);
    const { gomoku, shelved } = this.value;
    const fresh = ladder === "renju" ? { ...PLAIN, rule: ladder } : PLAIN;
    const isIts = ({ rule }: Pick<Setup, "rule">): boolean =>
      ladderOf({ game: "gomoku", rule }) === ladder;
    const { opponent, rule, opening } = [gomoku, shelved].find(isIts) ?? fresh;
    this.changeSetup({ opponent, rule, opening, ...changes }, "gomoku");
  }

  chooseUsualBoard(): void {
    const { size, run } = DEFAULTS[this.value.game];
    this.changeSetup({ size, run });
  }

  /** Changes a game's set-up, and chooses that game. */
  changeSetup(changes: Partial<Setup>, game = this.value.game): void {
    const old = this.value[game];
    const setup = { ...old, ...changes };
    const { opponent, rule, opening } = old;
    const leavesLadder = ladderOf({ game, rule }) !== ladderOf({ game, ...setup });
    this.change({
      game,
      [game]: setup,
      ...(leavesLadder && { shelved: { opponent, rule, opening } }),
    });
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
