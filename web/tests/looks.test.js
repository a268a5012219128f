// Accessibility, and fitting on a phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { PHONE, visit } from "./support.js";

async function violationsOf(app, where) {
  await app.page.evaluate(axe.source);
  const { violations } = await app.page.evaluate(() =>
    window.axe.run({ resultTypes: ["violations"] }),
  );
  const found = violations.map(({ id, nodes }) => `${where}: ${id} at ${nodes[0].html}`);
  return found;
}

for (const [colorScheme, device] of [
  ["light", {}],
  ["dark", PHONE],
]) {
  test(`axe finds no violation in ${colorScheme}`, async (t) => {
    const app = await visit(t, "#size=6x6&level=medium&seed=1", { colorScheme, ...device });
    const found = [];
    const audit = async (where) => found.push(...(await violationsOf(app, where)));
    await app.press("f");
    await app.page.locator(".marks").first().waitFor();
    await audit("pencil marks");
    await app.press("h");
    await app.sees("Where to look");
    await app.press("h", "h");
    await audit("a hint");
    await app.menu("Walk through the solution");
    await app.sees("Step 1 of");
    await audit("the walk-through");
    for (const dialog of ["Open a puzzle", "Share or export", "Saved games", "Keys"]) {
      await app.menu(dialog);
      await audit(dialog);
      await app.press("Escape");
    }
    await app.click("New");
    await audit("a new puzzle");
    await app.press("Escape");
    await app.menu("Edit a copy");
    await app.sees(/^One solution/);
    await audit("the editor");
    await app.go("#combinations");
    await app.sees("9 cells");
    await audit("the calculator");
    assert.deepEqual(found, []);
  });
}

test("a 10x10 fits a 360 px phone, with clues and marks that can be read", async (t) => {
  const app = await visit(t, "#size=10x10&level=medium&seed=1", PHONE);
  await app.button("Fill").tap();
  await app.page.locator(".marks").first().waitFor();
  const { x, width } = await app.page.locator(".board").boundingBox();
  assert.ok(x >= 0 && x + width <= 360);
  assert.equal(await app.page.evaluate(() => document.documentElement.scrollWidth), 360);
  const smallestFont = (selector) =>
    app.page.$$eval(selector, (all) =>
      Math.min(...all.map((it) => Number.parseFloat(getComputedStyle(it).fontSize))),
    );
  assert.ok((await smallestFont(".black span")) >= 13);
  assert.ok((await smallestFont(".marks")) >= 11);
  const overflowing = (all) =>
    all.filter(
      (it) =>
        it.offsetWidth > it.parentElement.clientWidth ||
        it.offsetHeight > it.parentElement.clientHeight,
    ).length;
  assert.equal(await app.page.$$eval(".marks", overflowing), 0);
});

test("a large grid pans to the selection, and zooms by key and by pinch", async (t) => {
  const app = await visit(t, "#size=20x20&level=easy&seed=1", PHONE);
  const side = async () => (await app.cells.first().boundingBox()).width;
  await app.press(...Array(20).fill("ArrowRight"), ...Array(20).fill("ArrowDown"));
  const { x, width } = await app.page.locator("[aria-selected]").boundingBox();
  assert.ok(x >= 0 && x + width <= 360);
  assert.ok(await app.page.$eval(".viewport", (it) => it.scrollLeft > 0));
  const fitted = await side();
  await app.press("-");
  const zoomedOut = await side();
  assert.ok(zoomedOut < fitted);
  const screen = await app.page.context().newCDPSession(app.page);
  for (const [type, reach] of [
    ["touchStart", 40],
    ["touchMove", 60],
    ["touchMove", 80],
    ["touchEnd"],
  ]) {
    const touchPoints = reach ? [-reach, reach].map((by) => ({ x: 180 + by, y: 250 })) : [];
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await app.page.waitForFunction(
    (least) => document.querySelector(".square").offsetWidth >= least,
    2 * zoomedOut,
  );
});
