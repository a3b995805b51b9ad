/**
 * Runs in the page before its scripts. It keeps a journal, which outlives a reload, of what happens
 * on the game screen's board and of the clicks that get through, and it finds what can be tapped.
 */
export function watchPage(seed, readStore) {
  if (window !== top || !location.host) return;
  const CONTROLS =
    "button, a[href^='#'], summary, select, input[type=checkbox], input[type=radio], .cell";
  /** Another language would change the labels that the model knows, and long thoughts only take time. */
  const UNWANTED_OPTIONS = /^([a-z]{2}|3000|10000|30000)$/;

  sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1;
  let state = seed * 100_003 + Number(sessionStorage.loads);
  Math.random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  crypto.getRandomValues = (bytes) =>
    Object.assign(
      bytes,
      bytes.map(() => Math.random() * 256),
    );

  const route = () => location.hash.slice(1);
  const journal = () => JSON.parse(sessionStorage.journal ?? "[]");
  const note = (entry) => (sessionStorage.journal = JSON.stringify([...journal(), entry]));

  let game;
  const standing = () => {
    const { view, snapshot } = game;
    const field = (name) => new RegExp(`^${name} (.*)$`, "m").exec(snapshot.state)[1];
    const { side, opponent, outcome, position, width, isOver, isAway, assisted } = view;
    return {
      ...{ side, opponent, width, isOver, isAway, assisted, route: route() },
      name: `${field("seed")} ${view.round}`,
      ladder: view.game === "gomoku" && view.rule === "renju" ? "renju" : view.game,
      moves: field("tip").split(" ").filter(Boolean),
      winner: outcome && (outcome.winner ?? "draw"),
      isBegun: view.canUndo || view.canRedo,
      hasSetUpStones: position.x.length + position.o.length > 0,
    };
  };
  // The site may take the board out of the page before that has finished loading.
  new MutationObserver(async (_, observer) => {
    const board = document.querySelector("in-a-row");
    if (!board) return;
    observer.disconnect();
    await customElements.whenDefined("in-a-row");
    game = board[Symbol.for("inarow.handle")].game;
    game.listen(({ cause, played, ended }) => {
      // Until the site takes it, the board has a game of its own.
      if (cause !== "thinking" && board.closest(".screen"))
        note({ cause, ended, isMove: Boolean(played), ...standing() });
    });
  }).observe(document, { childList: true, subtree: true });

  const labelOf = (element) =>
    (element.ariaLabel ?? element.labels?.[0]?.textContent ?? element.textContent)
      .trim()
      .slice(0, 40);
  let click;
  const noteClick = ({ target }) => {
    const button = target.closest("button");
    click = button && { clicked: labelOf(button), isOnNotice: Boolean(button.closest(".notice")) };
  };
  addEventListener("click", noteClick, { capture: true });
  addEventListener("click", () => click && note(click));

  let travels = 0;
  for (const way of ["back", "forward"]) {
    const travel = history[way].bind(history);
    history[way] = () => {
      travels++;
      travel();
    };
  }
  addEventListener("popstate", () => (travels = 0));

  const controlsIn = (root) =>
    [...root.querySelectorAll("*")].flatMap((element) => [
      ...(element.matches(CONTROLS) ? [element] : []),
      ...(element.shadowRoot ? controlsIn(element.shadowRoot) : []),
    ]);
  const isShown = () => document.body.dataset.route === (route().split("/")[0] || "");
  const isPlaying = () => route() === "play" && isShown();
  let targets = [];

  window.watcher = {
    owesMove: () => isPlaying() && game.view.isComputerTurn,
    travel: (way) => navigation[way === "back" ? "canGoBack" : "canGoForward"] && history[way](),
    reach(index) {
      targets[index].scrollIntoView({ block: "nearest", behavior: "instant" });
      const { x, y, width, height } = targets[index].getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    },
    choose(index, value) {
      if (!targets[index].isConnected) return;
      targets[index].value = value;
      for (const type of ["input", "change"])
        targets[index].dispatchEvent(new Event(type, { bubbles: true }));
    },
    /** Once the page has settled, reads the journal, the storage and the screen in one go. */
    async look() {
      const deadline = performance.now() + 30_000;
      const isInboxEmpty = () =>
        !Object.keys(localStorage).some((key) => /^inarow\.(game|withdrawn)\./.test(key));
      let pastGames, noted;
      do {
        if (performance.now() > deadline) throw new Error(`#${route()} never settles`);
        await new Promise((resolve) => setTimeout(resolve, 10));
        noted = sessionStorage.journal;
        pastGames = isInboxEmpty() && (await readStore("games"));
      } while (travels > 0 || !isShown() || !pastGames || noted !== sessionStorage.journal);
      targets = controlsIn(document.querySelector("dialog[open]") ?? document).filter(
        (element) =>
          element.checkVisibility({ visibilityProperty: true }) && element.ariaDisabled !== "true",
      );
      const entries = journal();
      sessionStorage.journal = "[]";
      const counts = [...document.querySelectorAll(".scoreboard b")];
      return {
        entries,
        pastGames,
        route: route(),
        stored: { ...localStorage },
        board: isPlaying() && {
          ...standing(),
          score: counts.map((count) => Number(count.textContent)),
        },
        owesMove: this.owesMove(),
        awaitsStone: isPlaying() ? game.awaitsPerson : route() === "",
        targets: targets
          .map((element, index) => ({
            index,
            label: labelOf(element),
            isCell: element.matches(".cell"),
            isLink: element.matches("a"),
            options:
              element.options &&
              [...element.options]
                .map(({ value }) => value)
                .filter((value) => !UNWANTED_OPTIONS.test(value)),
          }))
          .filter(({ options }) => !options || options.length > 1),
      };
    },
  };
}
