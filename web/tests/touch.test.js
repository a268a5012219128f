// Fingers that pan and pinch. They move the board, and change nothing on it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, PHONE, TOUCH, visit } from "./support.js";

const LARGE = "#size=20x20&level=easy&seed=1";

/** Moves fingers through these frames, each a list of points. */
async function gesture(app, frames) {
  const screen = await app.page.context().newCDPSession(app.page);
  for (const [at, touchPoints] of [...frames, []].entries()) {
    const type = at === 0 ? "touchStart" : touchPoints.length > 0 ? "touchMove" : "touchEnd";
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  // The board may glide on after the finger has gone.
  const place = () => app.page.$eval(".viewport", (it) => [it.scrollLeft, it.scrollTop].join());
  await eventually(async () => {
    const before = await place();
    await app.page.waitForTimeout(300);
    return before === (await place());
  }, true);
}

const pan = (app) =>
  gesture(
    app,
    [300, 260, 200, 140, 140].map((x) => [{ x, y: 250 }]),
  );

const pinch = (app) =>
  gesture(
    app,
    [40, 60, 80].map((reach) => [-reach, reach].map((by) => ({ x: 180 + by, y: 250 }))),
  );

const side = async (app) => (await app.cells.first().boundingBox()).width;
const hasPanned = (app) => app.page.$eval(".viewport", (it) => it.scrollLeft > 50);
const selected = (app) => app.page.locator("[aria-selected]").getAttribute("aria-label");

test(
  "panning and pinching keep the selection, and a digit brings it back into view",
  TOUCH,
  async (t) => {
    const app = await visit(t, LARGE, PHONE);
    const [cell, fitted] = [await selected(app), await side(app)];
    await pan(app);
    await eventually(() => hasPanned(app), true);
    assert.equal(await selected(app), cell);
    await pinch(app);
    await eventually(async () => (await side(app)) >= 2 * fitted, true);
    assert.equal(await selected(app), cell);
    await pan(app);
    await eventually(() => app.isInView("[aria-selected]"), false);
    await app.click("5");
    await app.keepsInView("[aria-selected]");
  },
);

test("in the editor a tap draws, and a pan or a pinch does not", TOUCH, async (t) => {
  const app = await visit(t, LARGE, PHONE);
  await app.editCopy();
  await app.button("Draw").tap();
  const [clues, cells] = [await app.clues(), await app.cells.count()];
  await app.cells.first().tap();
  assert.equal(await app.cells.count(), cells - 1);
  await app.button("Undo").tap();
  await pan(app);
  await eventually(() => hasPanned(app), true);
  await pinch(app);
  assert.deepEqual([await app.clues(), await app.cells.count()], [clues, cells]);
});

test("panning with the mouse keeps the selection", async (t) => {
  const app = await visit(t, LARGE, { viewport: PHONE.viewport });
  const cell = await selected(app);
  await app.page.mouse.move(300, 250);
  await app.page.mouse.down();
  await app.page.mouse.move(140, 250, { steps: 4 });
  await app.page.mouse.up();
  assert.ok(await hasPanned(app));
  assert.equal(await selected(app), cell);
});
