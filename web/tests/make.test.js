import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { BROWSER } from "../scripts/browser.js";
import { linkTo, native, SMALL, visit } from "./support.js";

// The driver hands Firefox inches, which it takes for centimetres.
const A4 = BROWSER === "firefox" ? { width: "21in", height: "29.7in" } : { format: "A4" };

const TYPO = "# # 23\\ 7\\\n# 14\\13 . .\n\\13 . . .\n\\17 . . #";

async function editCopy(t, text) {
  const app = await visit(t, linkTo(text));
  await app.editCopy();
  return app;
}

/** The editor, on a grid that is all white. */
async function blank(t, columns, rows) {
  const app = await visit(t, "#make");
  await app.retype("Columns", columns);
  await app.retype("Rows", rows);
  await app.menu("Clear everything");
  await app.holds(Array(columns * rows).fill(""));
  return app;
}

test("a setter draws a diagram, types its clues and plays it", async (t) => {
  const app = await blank(t, 3, 3);
  await app.page.getByLabel("symmetrically").check();
  await app.square(1, 3).click();
  await app.holds(Array(7).fill(""));
  await app.click("Type");
  await app.square(0, 1).click();
  await app.typeClues(6, 10, 5);
  await app.sees("3 clues to go");
  await app.typeClues(14, 19, 6);
  await app.sees(/^One solution/);
  await app.reload();
  const typed = await app.exported("Text");
  assert.equal(
    native(["convert", "--to", "url"], typed),
    native(["convert", "--to", "url"], SMALL),
  );
  await app.click("Play it");
  await app.page.locator(".play").getByText("3×3").waitFor();
});

test("a quick stroke of the mouse skips no square, and one undo takes it back", async (t) => {
  const app = await blank(t, 6, 6);
  await app.square(2, 1).hover();
  await app.page.mouse.down();
  await app.square(2, 3).hover();
  await app.page.mouse.up();
  assert.equal(await app.cells.count(), 33);
  await app.press("Control+z");
  assert.equal(await app.cells.count(), 36);
  await app.press("ArrowDown", "Space");
  assert.equal(await app.cells.count(), 35);
});

test("the verdict shows the ambiguous cells", async (t) => {
  const app = await editCopy(t, "# 5\\ 5\\ # 3\\\n\\5 . . \\3 .\n\\5 . . # #");
  await app.sees("More than one solution");
  await app.shows(".ambiguous", ["", "", "", ""]);
});

test("the verdict finds a mistyped clue, and mends it", async (t) => {
  const app = await editCopy(t, SMALL);
  await app.square(2, 0).click();
  await app.typeClues(91);
  await app.sees("three cells cannot add up to 91");
  await app.square(2, 0).click();
  await app.typeClues(10);
  await app.sees("No solution");
  await app.click("r2c0 across: change 10 to 19");
  await app.sees(/^One solution/);
});

test("completing keeps the typed clues, and the result downloads", async (t) => {
  const app = await editCopy(t, native(["generate", "--size", "7x7", "--seed", "1"]));
  const firstClue = app.page.locator(".black .down").first();
  const clue = await firstClue.textContent();
  await app.menu("Clear the clues");
  await app.sees("No clues yet");
  await app.page.locator(".wants-down").first().click();
  await app.typeClues(clue);
  await app.click("Complete");
  await app.sees(/^One solution/);
  assert.equal(await firstClue.textContent(), clue);
  await app.menu("Share or export");
  await app.page.waitForFunction(() => document.querySelector("dialog textarea")?.value);
  const path = await app.download("Download");
  const text = await readFile(path, "utf8");
  assert.equal(JSON.parse(native(["solve", "--json"], text)).status, "unique");
});

test("the census of Knuth's diagrams is the program's", async (t) => {
  const app = await blank(t, 6, 6);
  await app.sees("too large to count");
  for (const [preset, diagram] of [
    ["Knuth's first", "knuth-a"],
    ["Knuth's second", "knuth-b"],
  ]) {
    const theirs = JSON.parse(native(["census", diagram, "--json"]));
    await app.click(preset);
    for (const key of ["fillings", "unique", "filling_classes", "unique_classes"]) {
      await app.sees(Number(theirs[key]).toLocaleString("en"));
    }
  }
});

test("printing puts the whole grid on one page, whichever way it is turned", async (t) => {
  for (const [size, landscape] of [
    ["12x12", true],
    ["30x20", false],
  ]) {
    const app = await editCopy(
      t,
      native(["generate", "--size", size, "--level", "any", "--seed", "1"]),
    );
    const clues = await app.clues();
    const input = await app.page.pdf({ ...A4, landscape });
    const pages = execFileSync("pdftotext", ["-", "-"], { input, encoding: "utf8" })
      .split("\f")
      .slice(0, -1);
    assert.equal(pages.length, 1);
    // Firefox prints the letters as outlines.
    if (BROWSER === "firefox") continue;
    assert.doesNotMatch(pages[0], /Undo|Census/);
    assert.ok(pages[0].replace(/\D/g, "").length >= clues.join("").length, "every clue is there");
  }
});

test("long work leaves the page alive, and can be cancelled", async (t) => {
  const app = await blank(t, 5, 4);
  await app.page.getByRole("button", { name: /^Count, in roughly/ }).click();
  await app.click("Type");
  await app.square(1, 0).click();
  await app.typeClues(99);
  await app.sees(/five cells cannot add up to 99/i);
  await app.page.locator(".census").getByRole("button", { name: "Cancel" }).click();
  await app.click("Knuth's first");
  await app.sees("78,690");
  assert.equal(await app.page.locator(".notice.problem").count(), 0);
});

test("the editor starts with a diagram that it can complete at a level", async (t) => {
  const app = await visit(t, "#make");
  assert.ok((await app.cells.count()) < 36);
  await app.page.getByRole("radio", { name: "Medium" }).check();
  await app.click("Complete");
  await app.shows(".verdict h2", ["One solution Medium"]);
});

test("every repair is offered, so the true one is among them", async (t) => {
  const app = await visit(t, "#make");
  await app.menu("Open a puzzle");
  await app.page.getByLabel("Paste").fill(TYPO);
  await app.click("Open in the editor");
  await app.sees("with the original");
  const { repairs } = JSON.parse(native(["check", "--json"], TYPO));
  assert.ok(repairs.length > 3);
  assert.equal(await app.page.locator(".repairs li").count(), repairs.length);
  assert.equal(await app.page.locator(".suspect.wrong").count(), 0);
});

test("an error goes when its cause does", async (t) => {
  const app = await editCopy(t, SMALL);
  await app.square(2, 0).click();
  await app.typeClues(10);
  await app.click("Play it");
  await app.shows(".notice p", ["The puzzle has no solution."]);
  await app.click("Undo");
  await app.shows(".notice", []);
});

test("a value that is being typed takes effect on a click on the board", async (t) => {
  const app = await blank(t, 3, 3);
  await app.page.getByLabel("Title").fill("Sunday");
  await app.page.getByLabel("Rows").click();
  await app.press("End", "Backspace", 4);
  await app.square(1, 1).click();
  await app.holds(Array(12).fill(""));
  await app.reload();
  await app.shows(".title", ["Sunday"]);
});

test("Enter after a click on a tool goes to the next clue", async (t) => {
  const app = await blank(t, 2, 2);
  await app.click("Type");
  await app.typeClues(9);
  await app.click("Undo");
  await app.typeClues(6, 3);
  assert.deepEqual(await app.clues(), ["6", "3"]);
});

test("a title does not cancel Complete", async (t) => {
  const app = await editCopy(t, native(["generate", "--size", "12x12", "--seed", "1"]));
  await app.menu("Clear the clues");
  await app.page.getByRole("radio", { name: "Hard" }).check();
  await app.click("Complete");
  await app.page.getByLabel("Title").fill("Late");
  await app.press("Enter");
  await app.shows(".verdict h2", ["One solution Hard"]);
});
