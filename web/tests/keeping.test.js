// Games and drafts in storage: no tab, reload, failure or release may cost anyone their work.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { serve } from "../scripts/serve.js";
import { eventually, linkTo, SMALL, SMALL_DIGITS, visit } from "./support.js";

const TINY = "https://puzz.link/p?kakuro/2/2/n4637";
const SMALL_CLUES = ["6", "10", "5", "14", "19", "6"];
const BEGUN = ["3", "", "", "", "", "", ""];

/** The storage and the links that release 0.1.0 wrote. */
const RELEASED = JSON.parse(readFileSync(new URL("released/0.1.0.json", import.meta.url), "utf8"));

async function resume(app, title) {
  await app.menu("Saved games and drafts");
  // A draft comes after the game that it is a copy of.
  const item = app.page.locator(".shelf li", { hasText: title }).last();
  await item.getByRole("button", { name: /^(Resume|Edit)$/ }).click();
  await app.page.locator(".title", { hasText: title }).waitFor();
}

const secondsOf = async (app) => {
  const [[, clock] = [0, "{}"]] = await app.stored("kakuro/clock/");
  return JSON.parse(clock).seconds ?? 0;
};

test("the games, draft, settings and links of version 1 open whole", async (t) => {
  const app = await visit(t, "", { storage: RELEASED.storage });
  await app.sees("Rätsel № 1");
  await app.holds(["2", "134", "45", "7", "5689", "1245", "5"]);
  await app.press("Control+y");
  await app.reload();
  await app.holds(["2", "134", "45", "7", "689", "124", "5"]);
  await app.press(...Array(4).fill("Control+z"));
  await app.holds(Array(7).fill(""));
  await resume(app, "Needs its given");
  await app.shows(".given", ["1"]);
  await app.holds(["1", "4", "34", ""]);
  await app.go("#make");
  await app.shows(".title", ["Half done"]);
  await app.reload();
  await app.holds(["", "", "", "5", ""]);
  assert.deepEqual(await app.clues(), ["17", "99"]);
  const theme = await app.page.evaluate(() => document.documentElement.dataset.theme);
  assert.equal(theme, JSON.parse(RELEASED.storage["kakuro/settings"]).theme);
  await (await visit(t, RELEASED.links.given)).shows(".given", ["1"]);
  await (await visit(t, RELEASED.links.plain)).shows(".black span", SMALL_CLUES);
});

test("a damaged game or draft gives a message and is kept", async (t) => {
  const edited = (fields) => (text) => JSON.stringify({ ...JSON.parse(text), ...fields });
  const damages = [
    ["game", (text) => text.slice(0, 40), "cut short or garbled"],
    ["game", edited({ version: 99 }), "a later release"],
    ["game", edited({ cells: ["1"] }), "its digits do not fit"],
    ["game", edited({ done: [{ edits: [[0, "", "5"]] }] }), "its moves do not fit"],
    ["draft", edited({ done: 7 }), "its history is damaged"],
  ];
  for (const [kind, damage, cause] of damages) {
    const app = await visit(t, linkTo(SMALL));
    if (kind === "draft") await app.editCopy();
    await app.press(3);
    const [[key, text]] = await app.stored(`kakuro/${kind}/`);
    await app.store({ [key]: damage(text) });
    await app.go(kind === "draft" ? "#make" : "");
    await app.sees(cause);
    await app.press(1);
    await app.reload();
    assert.deepEqual(await app.stored(key), [[key, damage(text)]]);
  }
});

test("nothing in the editor replaces a draft", async (t) => {
  const app = await visit(t, `${linkTo(SMALL)}&title=Mine`);
  await app.editCopy();
  const others = [() => app.click("Knuth's first"), () => app.menu("New draft, with a diagram")];
  for (const startOther of others) {
    await startOther();
    await app.page.locator(".title", { hasNotText: "Mine" }).waitFor();
    await app.reload();
    await resume(app, "Mine");
  }
  for (const columns of ["2", "3"]) {
    await app.retype("Columns", columns);
    await app.press("Enter");
  }
  assert.deepEqual(await app.clues(), SMALL_CLUES);
  await app.menu("Clear everything");
  await app.reload();
  await app.click("Undo");
  assert.deepEqual(await app.clues(), SMALL_CLUES);
});

test("a draft with clues reopens for typing, with its symmetry and level", async (t) => {
  const app = await visit(t, linkTo(SMALL));
  await app.editCopy();
  const boxes = [
    app.page.getByLabel("symmetrically"),
    app.page.getByRole("radio", { name: "Hard" }),
  ];
  for (const box of boxes) await box.check();
  await app.reload();
  await app.square(2, 0).click();
  await app.square(1, 3).click();
  assert.deepEqual(await app.clues(), SMALL_CLUES);
  for (const box of boxes) assert.ok(await box.isChecked());
});

test("two tabs on one game or draft do not undo each other's work", async (t) => {
  const first = await visit(t, linkTo(SMALL));
  const second = await first.newTab();
  await second.cells.nth(1).click();
  await second.press("Shift+Digit2");
  await first.holds(["", "2", "", "", "", "", ""]);
  await first.press(3);
  await second.holds(["3", "2", "", "", "", "", ""]);
  await first.editCopy();
  await second.go(await first.fragment);
  await second.page.locator(".make").waitFor();
  await second.square(2, 0).click();
  await second.typeClues(20);
  await first.shows(".black span", ["6", "10", "5", "14", "20", "6"]);
  await first.typeClues(7);
  await second.shows(".black span", ["7", "10", "5", "14", "20", "6"]);
});

test("each tab keeps its own game, even one that is not begun", async (t) => {
  const first = await visit(t, linkTo(SMALL));
  const second = await first.newTab(linkTo(TINY));
  await second.press(1);
  await first.reload();
  await first.holds(Array(7).fill(""));
  await first.page.getByRole("link", { name: "Combinations" }).click();
  await first.page.reload();
  await first.page.getByRole("link", { name: "Play" }).click();
  await first.holds(Array(7).fill(""));
  await second.reload();
  await second.holds(["1", "", "", ""]);
});

test("time passes once for two windows, and not at all for hidden ones", async (t) => {
  const first = await visit(t, linkTo(SMALL));
  const tabs = [first, await first.newTab()];
  const [began, before] = [Date.now(), await secondsOf(first)];
  await eventually(async () => (await secondsOf(first)) > before + 2, true);
  assert.ok((await secondsOf(first)) - before < (Date.now() - began) / 1000 + 1);
  // A headless browser never hides a tab, so this tells the page what a real one would.
  const setHidden = (value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
  for (const tab of tabs) await tab.page.evaluate(setHidden, true);
  await first.page.waitForTimeout(600);
  const paused = await secondsOf(first);
  await tabs[1].press(3);
  await first.page.waitForTimeout(1200);
  assert.equal(await secondsOf(first), paused);
  await first.page.evaluate(setHidden, false);
  await first.holds(BEGUN);
  await eventually(async () => (await secondsOf(first)) > paused, true);
});

test("a full storage warns for as long as it lasts, and then takes the moves", async (t) => {
  const app = await visit(t, linkTo(SMALL));
  await app.page.evaluate(() => {
    for (let [size, count] = [2 ** 22, 0]; size >= 1; ) {
      try {
        localStorage.setItem(`filler ${count++}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await app.press("f", 3, "ArrowRight", 2);
  await app.sees("Your work is not being saved");
  const written = await app.written();
  await app.page.evaluate(() => localStorage.removeItem("filler 0"));
  await app.shows(".standing p", []);
  await app.reload();
  await app.holds(written);
});

test("a backup brings games and drafts to another browser, and replaces nothing", async (t) => {
  const app = await visit(t, `${linkTo(SMALL)}&title=Mine`);
  await app.press(3);
  await app.editCopy();
  await app.page.getByLabel("Title").fill("Drafted");
  await app.menu("Saved games and drafts");
  const path = await app.download("Save a backup");
  const other = await visit(t, `${linkTo(TINY)}&title=Theirs`);
  await other.press(1);
  await other.menu("Saved games and drafts");
  await other.page.locator("dialog [type=file]").setInputFiles(path);
  await other.sees("The backup is restored");
  await other.click("Close");
  await resume(other, "Mine");
  await other.holds(BEGUN);
  await resume(other, "Drafted");
  await resume(other, "Theirs");
  await other.holds(["1", "", "", ""]);
});

test("a link outlasts an engine that fails to load", async (t) => {
  const app = await visit(t, "#combinations");
  await app.page.context().addInitScript(() => {
    if (!location.hash) return;
    if (!sessionStorage.getItem("failed"))
      WebAssembly.compileStreaming = () => Promise.reject("offline");
    sessionStorage.setItem("failed", "once");
  });
  await app.store({});
  await app.go(linkTo(SMALL));
  await app.click("Reload");
  await app.shows(".black span", SMALL_CLUES);
});

test("the app starts, plays and makes puzzles with its server gone", async (t) => {
  const server = await serve();
  t.after(server.close);
  const app = await visit(t, linkTo(SMALL), { url: server.url });
  await app.press(SMALL_DIGITS[0]);
  await app.page.waitForFunction(() => navigator.serviceWorker.controller);
  server.close();
  await app.page.context().setOffline(true);
  await app.reload();
  assert.equal((await app.written())[0], String(SMALL_DIGITS[0]));
  await app.click("Hint");
  await app.sees("Where to look");
  await app.click("New");
  await app.click("Start");
  await app.sees("Easy 8×8");
  await app.editCopy();
  await app.sees(/^One solution/);
});

test("a puzzle that was brought is kept before its first move, until it is deleted", async (t) => {
  const app = await visit(t, `${linkTo(SMALL)}&title=Brought`);
  await app.go("#daily");
  await app.sees("Daily");
  await resume(app, "Brought");
  await app.go("#make");
  await app.page.locator(".make").waitFor();
  await app.page.evaluate(() => Object.assign(window, { confirm: () => true }) && 0);
  await app.menu("Saved games and drafts");
  await app.page.getByRole("button", { name: /^Delete.*Brought/ }).click();
  await app.closeDialog();
  await app.go("#play");
  await app.page.locator(".play .title", { hasText: "No. " }).waitFor();
});

test("a resize that comes to nothing leaves nothing to redo", async (t) => {
  const app = await visit(t, linkTo(SMALL));
  await app.editCopy();
  await app.retype("Rows", "5\n");
  await app.square(5, 2).click();
  await app.press("Space", "Control+z");
  await app.retype("Rows", "3\n");
  await app.square(1, 1).click();
  await app.press("Control+y");
  await app.reload();
  await app.holds(Array(7).fill(""));
});
