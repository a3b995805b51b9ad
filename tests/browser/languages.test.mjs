// The eight languages: complete tables, how one is chosen, and that each fits a small phone.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { openSite } from "./site-player.mjs";
import { openBoards } from "./support/harness.mjs";

const TRANSLATED = ["pt", "mg", "zh", "ru", "ko", "ja", "vi"];
const WORDING = fileURLToPath(new URL("../../www/wording", import.meta.url));
const SECTIONS = readdirSync(`${WORDING}/en`).map((file) => file.replace(".ts", ""));

async function importWording(contents) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: WORDING },
    bundle: true,
    format: "esm",
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

const english = await importWording(
  SECTIONS.map((name) => `export * from "./en/${name}";`).join(""),
);
const tables = { en: english };
for (const language of TRANSLATED) {
  tables[language] = await importWording(
    `export * from "./${language}/board"; export * from "./${language}/index";`,
  );
}

const slotsOf = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();

test("every translation has every key, with the same slots and all its plural forms", () => {
  for (const language of TRANSLATED) {
    const plurals = new Intl.PluralRules(language);
    const needed = new Set(Array.from({ length: 200 }, (_, count) => plurals.select(count)));
    for (const section of SECTIONS) {
      const table = tables[language][section];
      assert.deepEqual(Object.keys(table).sort(), Object.keys(english[section]).sort());
      for (const [key, source] of Object.entries(english[section])) {
        const where = `${language} ${section} ${key}`;
        const forms = typeof table[key] === "string" ? { other: table[key] } : table[key];
        for (const text of Object.values(forms))
          assert.deepEqual(slotsOf(text), slotsOf(source.other ?? source), where);
        // Malagasy has a category for one, but its nouns do not change.
        if (source.other && language !== "mg")
          assert.ok(
            [...needed].every((category) => forms[category]),
            where,
          );
      }
    }
  }
});

test("a board follows lang, then the host page, then the browser, and keeps its game", async (t) => {
  const boards = `<in-a-row lang="ja" moves="a1 b2"></in-a-row><div lang="pt-BR"><in-a-row></in-a-row></div><in-a-row lang="de"></in-a-row>`;
  const page = await openBoards(t, boards, { locale: "ko-KR" });
  const expect = async (...languages) =>
    assert.deepEqual(
      await page.locator(".status strong").allTextContents(),
      languages.map((it) => tables[it].board["turn.yours"]),
    );
  await expect("ja", "pt", "en");
  await page.evaluate(() => (document.documentElement.lang = "fr"));
  await expect("ja", "pt", "ko");

  const first = page.locator("in-a-row").first();
  const [history, reason] = await first.evaluate(async (board) => {
    await board.play("a2");
    board.lang = "ru";
    return [board.history, (await board.makeMove()).reason];
  });
  assert.deepEqual(history, ["a1", "b2", "a2"]);
  assert.equal(reason.text, tables.ru.board[`reason.${reason.code}`]);
});

test("counts take their language's plural form", async (t) => {
  const page = await openBoards(t, `<in-a-row lang="ru" game="gomoku" opening="swap"></in-a-row>`);
  const { one, few } = tables.ru.board["opening.place"];
  assert.equal(await page.locator(".status strong").textContent(), few.replace("{count}", 3));
  await page.evaluate(async (board = document.querySelector("in-a-row")) => {
    await board.play("h8");
    await board.play("i9");
  });
  assert.equal(await page.locator(".status strong").textContent(), one.replace("{count}", 1));
});

test("the site's setting changes the language, keeps the game, and fetches only that wording", async (t) => {
  const you = await openSite(t);
  await you.page.getByLabel("Opponent").selectOption("human");
  await you.place("a1");
  await you.press("Game menu");
  await you.page.locator("dialog").getByRole("button", { name: "Settings" }).click();
  await you.page.getByLabel("Language").selectOption("vi");
  await you.sees(tables.vi.site["score.draws"]);
  assert.equal(await you.history(), "a1");
  const fetched = you.site.requests.flatMap((path) => /wording\/(\w+)/.exec(path)?.[1] ?? []);
  assert.deepEqual(fetched, ["vi"]);
});

/** The texts that spill out of their boxes or off the screen. */
function findOverflow() {
  const boxes = document.querySelectorAll(
    "button, .status, .status strong, .goal, .links, .field > label, .name, .notice",
  );
  const spills = [...boxes].filter((box) => {
    const { left, right, width } = box.getBoundingClientRect();
    const isOutside = !box.closest(".moves, .chips") && (left < -9 || right > innerWidth + 9);
    return (
      width > 0 &&
      (isOutside ||
        box.scrollWidth > box.clientWidth + 1 ||
        box.scrollHeight > box.clientHeight + 4)
    );
  });
  const isTooWide = document.documentElement.scrollWidth > innerWidth;
  return [...spills.map((box) => box.textContent), ...(isTooWide ? ["the page"] : [])];
}

for (const [language, { site, study, puzzles, board }] of Object.entries(tables)) {
  test(`the site fits 320 px in ${language}`, async (t) => {
    const you = await openSite(t, { locale: language, viewport: { width: 320, height: 568 } });
    const spills = [];
    const look = async (name) => {
      spills.push(...(await you.page.evaluate(findOverflow)).map((text) => `${name}: ${text}`));
      if (process.env.INAROW_SHOTS)
        await you.page.screenshot({ path: `${process.env.INAROW_SHOTS}/${language}-${name}.png` });
    };
    await look("first");
    await you.press(site["nav.settings"]);
    await look("settings");
    await you.press(site.close, site["game.gomoku"]);
    await you.place("h8");
    await you.hasMoves(2);
    await look("game");
    await you.press(site["play.menu"], board["button.resign"], board["button.resign"]);
    await look("end");
    await you.page.goto(`${you.site.url}#study`);
    await you.sees(study["tool.open"]);
    await look("study");
    await you.page.goto(`${you.site.url}#puzzles`);
    await you.sees(puzzles["puzzles.about"]);
    await look("puzzles");
    await you.press(puzzles["puzzles.start"]);
    await you.page.locator(".cell.x").first().waitFor();
    await look("puzzle");
    assert.deepEqual(spills, []);
  });
}
