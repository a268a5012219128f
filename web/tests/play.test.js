import assert from "node:assert/strict";
import { test } from "node:test";
import { linkTo, native, PHONE, SMALL, SMALL_DIGITS, TOUCH, visit } from "./support.js";

const BLANK = SMALL_DIGITS.map(() => "");

test("a whole game, from the choice of a puzzle to the finish", async (t) => {
  const app = await visit(t);
  await app.click("New");
  await app.page.getByRole("radio", { name: "6×6" }).check();
  await app.page.getByRole("radio", { name: "Medium" }).check();
  await app.click("Start");
  await app.sees("Medium 6×6");
  const { solution } = JSON.parse(native(["solve", "--json"], await app.exported("Text")));
  for (const [at, digit] of solution.flat().filter(Boolean).entries()) {
    assert.equal(await app.page.getByText("Solved!").count(), 0);
    await app.cells.nth(at).click();
    await app.press(digit);
  }
  await app.sees(/In \d+:\d\d, with no hints/);
  await app.reload();
  await app.sees("Solved!");
});

test("a seed gives the puzzle that it gives the native program", async (t) => {
  const app = await visit(t);
  const recipes = [
    ["10x10", "medium", "1"],
    ["7x12", "easy", "18446744073709551615"],
    ["8x8", "hard", "45"],
    ["6x6", "expert", "2027"],
  ];
  for (const [size, level, seed] of recipes) {
    await app.go(`#size=${size}&level=${level}&seed=${seed}`);
    await app.sees(`No. ${seed}`);
    const theirs = native(["generate", "--json", "--size", size, "--level", level, "--seed", seed]);
    assert.deepEqual(JSON.parse(await app.exported("JSON")).grid, JSON.parse(theirs).grid);
  }
});

test("the keyboard alone plays a game", async (t) => {
  const app = await visit(t, linkTo(SMALL));
  await app.press(2, "ArrowRight", 3, "ArrowDown", 6, "ArrowLeft", 4, "ArrowRight", "ArrowRight");
  await app.press(9, "ArrowDown", 5, "ArrowLeft", 2);
  await app.sees("not every digit is right");
  const label = await app.page.locator(":focus").getAttribute("aria-label");
  assert.equal(label, "Row 3, column 2; 2; across 6 in 2 cells; down 10 in 3 cells");
  await app.press(1);
  await app.sees("Solved!");
});

test("touch plays a game, with pencil marks", TOUCH, async (t) => {
  const app = await visit(t, linkTo(SMALL), PHONE);
  await app.cells.nth(3).tap();
  for (const name of ["Pencil", "7", "3", "8", "7", "Pencil"]) await app.button(name).tap();
  await app.shows(".marks", ["3 8"]);
  for (const [at, digit] of SMALL_DIGITS.entries()) {
    await app.cells.nth(at).tap();
    await app.button(String(digit)).tap();
  }
  await app.sees("Solved!");
});

test("marks are filled in, tidied by a digit, and undone with it", async (t) => {
  const app = await visit(t, linkTo(SMALL));
  await app.press("Shift+Digit2", "Shift+Digit4", "Shift+Digit9");
  await app.click("Fill");
  const filled = ["24", "1234", "245", "234567", "5689", "1245", "5"];
  await app.holds(filled);
  await app.press(2);
  assert.deepEqual(await app.written(), ["2", "134", "45", ...filled.slice(3)]);
  await app.press("Control+z");
  assert.deepEqual(await app.written(), filled);
});

test("undo and redo have no limit, and survive a reload", async (t) => {
  const app = await visit(t, linkTo(SMALL));
  await app.page.keyboard.type("123456789".repeat(12));
  await app.press("Control+z");
  await app.reload();
  assert.equal((await app.written())[0], "8");
  await app.press("Control+y");
  assert.equal((await app.written())[0], "9");
  await app.press(...Array(107).fill("Control+z"));
  assert.equal((await app.written())[0], "1");
  await app.click("Undo");
  assert.deepEqual(await app.written(), BLANK);
});

test("mistakes show on request only, until they are mended", async (t) => {
  const app = await visit(t, linkTo(SMALL));
  await app.press(SMALL_DIGITS[0], "ArrowRight", 9);
  await app.shows(".wrong", []);
  await app.click("Check");
  await app.shows(".wrong", ["9"]);
  await app.press(SMALL_DIGITS[1]);
  await app.shows(".wrong", []);
  await app.click("Check");
  await app.sees("No mistakes so far");
});

test("the timer runs, survives a reload, and can be hidden", async (t) => {
  const app = await visit(t, linkTo(SMALL));
  const clock = app.page.locator(".clock");
  await clock.getByText(/0:0[1-9]/).waitFor();
  await app.reload();
  assert.doesNotMatch(await clock.textContent(), /0:00/);
  await clock.click();
  await app.reload();
  assert.equal(await clock.textContent(), "Show the timer");
});

test("a newcomer gets the rules and a guided puzzle, and the rules stay in the menu", async (t) => {
  const app = await visit(t, "", { storage: {} });
  await app.sees("No digit comes twice in one sum");
  await app.click("Try a tiny one");
  await app.sees("Digit 1 of 4");
  await app.press(2);
  await app.sees("Not quite");
  await app.press(1, 2, 3, 4);
  await app.sees("Solved!");
  await app.go("#size=6x6&level=easy&seed=1");
  await app.reload();
  assert.equal(await app.page.locator(".rules").count(), 0);
  await app.menu("How to play");
  await app.sees("No digit comes twice in one sum");
});

test("a day has one puzzle, on every device", async (t) => {
  const cluesOn = async (day) => {
    const app = await visit(t, "#combinations");
    await app.page.clock.setFixedTime(`${day}T12:00`);
    await app.go("#daily");
    await app.sees(`Daily ${day}`);
    return app.clues();
  };
  const monday = await cluesOn("2027-03-01");
  assert.deepEqual(await cluesOn("2027-03-01"), monday);
  assert.notDeepEqual(await cluesOn("2027-03-02"), monday);
});

test("the record keeps each solved puzzle once, and a best time takes no help", async (t) => {
  const app = await visit(t, linkTo(SMALL));
  const solve = async () => {
    for (const [at, digit] of SMALL_DIGITS.entries()) {
      await app.cells.nth(at).click();
      await app.press(digit);
    }
  };
  await app.menu("Walk through the solution");
  await app.sees("Step 1 of");
  await app.press("Escape");
  await solve();
  await app.sees("with the walk-through");
  await app.press("Control+z", "Control+y");
  await app.menu("Solved puzzles");
  await app.shows("table:first-of-type td", ["Easy 3×3", "1", "–"]);
  await app.click("Close");
  await app.go(linkTo(SMALL));
  await app.holds(BLANK);
  await solve();
  await app.reload();
  await app.menu("Solved puzzles");
  await app.page
    .locator("table:first-of-type")
    .getByText(/^0:\d\d$/)
    .waitFor();
});

test("starting again empties the clock, and undo brings the time back", async (t) => {
  const app = await visit(t, linkTo(SMALL));
  await app.press(2);
  const id = new URLSearchParams((await app.fragment).slice(1)).get("game");
  await app.store({ [`kakuro/clock/${id}`]: '{"version":1,"seconds":600,"until":0}' });
  await app.go("");
  await app.sees(/^10:\d\d$/);
  await app.menu("Start again");
  await app.sees(/^0:0\d$/);
  await app.click("Undo");
  await app.sees(/^10:\d\d$/);
  assert.equal((await app.written())[0], "2");
});

test("a grid that comes solved sets no record", async (t) => {
  const app = await visit(t, linkTo("# 4\\ 6\\\n\\3 1 2\n\\7 3 4"));
  await app.sees("with the digits that it came with");
  await app.menu("Solved puzzles");
  await app.sees("None yet");
});

test("with several solutions, a flag goes once another cell has put it right", async (t) => {
  const app = await visit(t, linkTo("# 5\\ 5\\\n\\5 . .\n\\5 . ."));
  await app.sees("more than one solution");
  await app.press(1, "ArrowRight", 3, "c");
  await app.sees("Flagged");
  await app.cells.first().click();
  await app.press(2);
  await app.shows(".wrong", []);
});
