import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { linkTo, native, SMALL, visit } from "./support.js";

/** Types clues from the one under the cursor on. */
async function typeClues(app, ...clues) {
  for (const clue of clues) await app.page.keyboard.type(`${clue}\n`);
}

async function editCopy(t, text) {
  const app = await visit(t, linkTo(text));
  await app.menu("Edit a copy");
  await app.page.locator(".make").waitFor();
  return app;
}

test("a setter draws a diagram, types its clues and plays it", async (t) => {
  const app = await visit(t, "#make");
  await app.page.getByLabel("Columns").fill("3");
  await app.page.getByLabel("Rows").fill("3");
  await app.page.getByLabel("symmetrically").check();
  await app.square(1, 3).click();
  await app.holds(Array(7).fill(""));
  await app.click("Type");
  await app.square(0, 1).click();
  await typeClues(app, 6, 10, 5);
  await app.sees("3 clues to go");
  await typeClues(app, 14, 19, 6);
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

test("a stroke of the mouse draws, and one undo takes it back", async (t) => {
  const app = await visit(t, "#make");
  await app.square(2, 1).hover();
  await app.page.mouse.down();
  for (const column of [2, 3]) await app.square(2, column).hover();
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
  await typeClues(app, 91);
  await app.sees("three cells cannot add up to 91");
  await app.square(2, 0).click();
  await typeClues(app, 10);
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
  await typeClues(app, clue);
  await app.click("Complete");
  await app.sees(/^One solution/);
  assert.equal(await firstClue.textContent(), clue);
  await app.menu("Share or export");
  const [download] = await Promise.all([app.page.waitForEvent("download"), app.click("Download")]);
  const text = await readFile(await download.path(), "utf8");
  assert.equal(JSON.parse(native(["solve", "--json"], text)).status, "unique");
});

test("the census of Knuth's diagrams is the program's", async (t) => {
  const app = await visit(t, "#make");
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

test("printing shows the whole grid and nothing else", async (t) => {
  const app = await editCopy(
    t,
    native(["generate", "--size", "30x20", "--level", "any", "--seed", "1"]),
  );
  await app.page.emulateMedia({ media: "print" });
  assert.equal(await app.page.locator("button:visible, input:visible").count(), 0);
  const { width } = await app.page.locator(".board").boundingBox();
  assert.ok((width / 96) * 25.4 < 180, "it fits between the margins of A4");
});

test("a damaged draft gives a message and is set aside", async (t) => {
  const app = await visit(t, "#make");
  const damaged = '{"version":1,"grid":{"columns":2,"rows":2,"squares":[]}}';
  await app.page.evaluate((text) => localStorage.setItem("kakuro/draft", text), damaged);
  await app.reload();
  await app.sees("The saved draft cannot be read");
  assert.equal(await app.page.evaluate(() => localStorage.getItem("kakuro/draft/unread")), damaged);
});

test("long work leaves the page alive, and can be cancelled", async (t) => {
  const app = await visit(t, "#make");
  await app.page.getByLabel("Columns").fill("5");
  await app.page.getByLabel("Rows").fill("4");
  await app.press("Tab");
  await app.page.getByRole("button", { name: /^Count, in roughly/ }).click();
  await app.click("Type");
  await app.square(1, 0).click();
  await typeClues(app, 99);
  await app.sees(/five cells cannot add up to 99/i);
  await app.page.locator(".census").getByRole("button", { name: "Cancel" }).click();
  await app.click("Knuth's first");
  await app.sees("78,690");
  assert.equal(await app.page.locator(".notice").count(), 0);
});

test("the editor draws a diagram, and completes it at a level", async (t) => {
  const app = await visit(t, "#make");
  await app.menu("Draw a diagram for me");
  await app.page.getByRole("button", { name: "Undo", disabled: false }).waitFor();
  assert.ok((await app.cells.count()) < 36);
  await app.page.getByRole("radio", { name: "Medium" }).check();
  await app.click("Complete");
  await app.shows(".verdict h2", ["One solution Medium"]);
});
