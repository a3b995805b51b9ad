// The site's start: it builds the shell around the page's one board.

import { handleOf, type Site } from "./context";
import { adoptLanguage } from "./language";
import { keepOffline } from "./offline";
import { PlayScreen } from "./play/play-screen";
import { LATER_SCREENS } from "./screens";
import { makeHeader } from "./shell/header";
import { acceptDropsAndPastes } from "./shell/intake";
import { Notices } from "./shell/notices";
import { Router } from "./shell/router";
import { Sheets } from "./shell/sheets";
import { GameInbox } from "./storage/game-inbox";
import { Results } from "./storage/results";
import { SettingsStore } from "./storage/settings";
import { Store, isTrue } from "./storage/store";
import { say } from "./wording";

/** Games and scores may be from release 0.1.0. If the code cannot be had, the next visit tries again. */
async function upgradeStorage({ store, pastGames }: Site): Promise<void> {
  const has = (names: RegExp): boolean => store.names("").some((name) => names.test(name));
  // Opening the archive puts the scores right, which the game screen must wait for.
  if (!store.read("upgraded", isTrue) && has(/^(game\.|scores)/))
    await pastGames.archive().catch(() => null);
  if (has(/^(game|withdrawn)\./)) pastGames.send();
}

async function start(): Promise<void> {
  const main = document.querySelector("main");
  const board = document.querySelector("in-a-row");
  if (!main || !board) return;

  const notices = new Notices();
  const store = new Store(notices, async () => (await import("./library/backup")).saveBackup(site));
  const settings = new SettingsStore(store);
  settings.follow(({ theme }) => (document.documentElement.dataset.theme = theme));
  await adoptLanguage(settings.value.language);
  document.title = `inarow: ${say("game.tic-tac-toe")}, ${say("game.gomoku")}`;
  await customElements.whenDefined("in-a-row");
  await board.ready;

  const router: Router = new Router(main, LATER_SCREENS, () => site);
  const site: Site = {
    services: handleOf(board).services,
    router,
    sheets: new Sheets(),
    notices,
    store,
    settings,
    pastGames: new GameInbox(() => site),
    results: new Results(store),
    playFrom: (setup) => play.startGame(setup),
    challenge: (ladder, opponent) => play.challenge(ladder, opponent),
  };
  await upgradeStorage(site);
  const play = new PlayScreen(site, board);
  main.before(makeHeader(site));
  main.after(notices.element);
  site.services.guardDoubleTaps(document.body);
  acceptDropsAndPastes(site);
  // A new version cannot take over promptly while the old one is still serving a screen's modules.
  void router.start(play, play.hasUnfinishedGame).finally(() => keepOffline(notices));
}

// A board that cannot start says why in its own place, so the page shows either way.
void start()
  .catch((error: unknown) => console.error(error))
  .finally(() => document.body.classList.add("started"));
