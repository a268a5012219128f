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
  while ((await app.page.locator(".finish").count()) === 0) {
    await app.press("h");
    await app.sees("Where to look");
    while ((await app.page.locator(".lesson").count()) > 0) await app.press("h");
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
    await app.shows(".lesson h2", [`${step.name} Step ${at + 1} of ${steps.length}`]);
    await app.press("ArrowRight");
  }
  assert.deepEqual(await app.written(), SMALL_DIGITS.map(String));
  await app.page.getByRole("slider").click();
  await app.press("h", "c", 1, "Control+z", "Escape");
  await app.shows(".lesson, .wrong, .notice", []);
  assert.equal((await app.written()).join(""), "7");
});

test("the calculator and the table stand alone", async (t) => {
  const app = await visit(t, "#combinations");
  await app.shows(".answer .fits", ["5 8 9", "6 7 9"]);
  await app.page.getByRole("group", { name: "Must not have" }).getByLabel("8").check();
  await app.shows(".answer .fits", ["6 7 9"]);
  await app.page.getByLabel("candidates").fill("67, 17");
  await app.sees("Left in the cells: 6, 7, 9");
  await app.retype("Sum", "25");
  await app.sees("three cells cannot add up to 25; they make 6 to 24");
  const sets = (await app.page.locator("td").allTextContents()).join(" ").split(" ");
  assert.equal(new Set(sets).size, 2 ** 9 - 1 - 9, "every set of two digits or more");
});

test("marks that a wrong digit rubbed out come back when it goes", async (t) => {
  const app = await visit(t, linkTo(SMALL));
  await app.click("Fill");
  const filled = await app.written();
  await app.press("Shift+Digit1", "ArrowRight", 4);
  await app.click("Fill");
  assert.equal((await app.written()).includes(""), false, "no run loses all its marks");
  await app.click("Erase");
  await app.click("Fill");
  await app.holds(["24", ...filled.slice(1)]);
});

test("Check and Hint agree about marks that leave out the digit", async (t) => {
  const app = await visit(t, linkTo(SMALL));
  await app.press("Shift+Digit1", "Shift+Digit4", "c");
  await app.shows(".wrong", ["1 4"]);
  await app.press("h");
  await app.sees("Where to look");
  await app.press("h", "h");
  await app.shows(".lesson h2", ["Mistake "]);
});

test("a mark does not replace a digit", async (t) => {
  const app = await visit(t, linkTo(SMALL));
  await app.press(2, "Shift+Digit4");
  await app.sees("This cell has a digit");
  assert.equal((await app.written())[0], "2");
});

test("a hint selects its cell, and outlasts pencilling", async (t) => {
  const app = await visit(t, linkTo(SMALL));
  await app.press("h");
  await app.sees("Where to look");
  await app.press("Shift+Digit5", "h", "h");
  await app.shows(".target[aria-selected]", ["5"]);
  await app.press(5);
  await app.holds(["", "", "", "", "", "", "5"]);
});

test("each technique has a picture of its use", async (t) => {
  const app = await visit(t, "#learn");
  const topics = await app.page.locator(".topic").all();
  assert.ok(topics.length > 20);
  for (const topic of topics) {
    await topic.locator("summary").click();
    await topic.locator(".target").first().waitFor();
    await topic.locator(".example p").first().waitFor();
  }
});

test("a practice puzzle uses its technique", async (t) => {
  const app = await visit(t, "#learn=hidden-pair");
  await app.page.locator(".topic[open]").getByRole("button", { name: "Practise it" }).click();
  await app.sees("Practice: Hidden pair");
  const { steps } = JSON.parse(native(["explain", "--json"], await app.exported("Text")));
  assert.ok(steps.some(({ technique }) => technique === "hidden-pair"));
});
