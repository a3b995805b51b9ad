// The way in to the past games. A game is written at once to an inbox in localStorage, where a
// page that is closing cannot lose it, and `archive.ts` moves it from there to the database.

import type { Site } from "../context";
import { importAfresh } from "../shell/import-afresh";
import { isPastGame, type Archive, type PastGame, type PastGames } from "./past-games";
import { isTrue } from "./store";

export class GameInbox implements PastGames {
  #archive: Promise<Archive> | undefined;

  constructor(private readonly site: () => Site) {}

  archive(): Promise<Archive> {
    return (this.#archive ??= importAfresh(() => import("./archive")).then(
      ({ GameArchive }) => new GameArchive(this.site()),
      (error: unknown) => {
        this.#archive = undefined;
        throw error;
      },
    ));
  }

  put(game: PastGame): void {
    const { store } = this.site();
    store.write(`game.${game.id}`, isPastGame, game);
    store.remove(`withdrawn.${game.id}`);
    this.send();
  }

  withdraw(id: string): void {
    const { store } = this.site();
    store.remove(`game.${id}`);
    store.write(`withdrawn.${id}`, isTrue, true);
    this.send();
  }

  send(): void {
    this.archive().then(
      (archive) => archive.receive(),
      () => undefined,
    );
  }
}
