import assert from "node:assert/strict";
import { test } from "node:test";
import { linkTo, native, SMALL, SMALL_DIGITS, visit } from "./support.js";

test("the panel crosses out what the grid rules out", async (t) => {
  const app = await visit(t, linkTo(SMALL));
  await app.shows(".run h3 .sum", ["5", "6"]);
  await app.press(SMALL_DIGITS[0], "ArrowRight");
  await app.shows(".run:nth-of-type(1) .fits", ["2 3"]);
  await app.shows(".run:nth-of-type(1) s", ["1 4"]);
  await app.shows(".digit-strip .possible > :first-child", [String(SMALL_DIGITS[1])]);
});

test("a hint points before it tells, and hints finish the puzzle", async (t) => {
  const app = await visit(t, linkTo(SMALL));
  await app.click("Hint");
  await app.sees("Where to look");
  assert.ok((await app.page.locator(".involved").count()) > 0);
  await app.click("What should I try?");
  assert.equal((await app.written()).join(""), "");
  await app.click("Show the answer");
  const shown = await app.page.locator(".target").first().textContent();
  await app.click("Write it in");
  assert.ok((await app.written()).includes(shown));
  while ((await app.written()).includes("")) {
    await app.press("h");
    await app.sees("Where to look");
    await app.press("h", "h", "h");
  }
  assert.deepEqual(await app.written(), SMALL_DIGITS.map(String));
  await app.sees(/with \d hints/);
});

test("a hint first deals with a mistake", async (t) => {
  const app = await visit(t, linkTo(SMALL));
  await app.press(9, "h");
  await app.click("What should I try?");
  await app.click("Show the answer");
  await app.shows(".wrong", ["9"]);
  await app.click("Rub it out");
  assert.equal((await app.written()).join(""), "");
});

test("the walk-through has the program's steps, and leaves the game alone", async (t) => {
  const app = await visit(t, linkTo(SMALL));
  const { steps } = JSON.parse(native(["explain", "--json"], SMALL));
  await app.press(7);
  await app.menu("Walk through the solution");
  for (const [at, step] of steps.entries()) {
    await app.sees(`Step ${at + 1} of ${steps.length}`);
    await app.shows(".lesson h3", [step.name]);
    await app.press("ArrowRight");
  }
  assert.deepEqual(await app.written(), SMALL_DIGITS.map(String));
  await app.press("Escape");
  assert.equal((await app.written()).join(""), "7");
});

test("the calculator and the table stand alone", async (t) => {
  const app = await visit(t, "#combinations");
  await app.shows(".answer .fits", ["5 8 9", "6 7 9"]);
  await app.page.getByRole("group", { name: "Must not have" }).getByLabel("8").check();
  await app.shows(".answer .fits", ["6 7 9"]);
  await app.page.getByLabel("candidates").fill("67, 17");
  await app.sees("Left in the cells: 6, 7, 9");
  await app.page.getByLabel("Sum", { exact: true }).fill("25");
  await app.sees("three cells cannot add up to 25; they make 6 to 24");
  const sets = (await app.page.locator("td").allTextContents()).join(" ").split(" ");
  assert.equal(new Set(sets).size, 2 ** 9 - 1 - 9, "every set of two digits or more");
});
