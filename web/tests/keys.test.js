// Keyboards other than the one that the test driver has.

import { test } from "node:test";
import { eventually, linkTo, SMALL, visit } from "./support.js";

/** Sends the event that a key of some layout does. */
const send = (app, key, code, modifiers = {}) =>
  app.page.evaluate(
    (init) => document.activeElement.dispatchEvent(new KeyboardEvent("keydown", init)),
    { key, code, bubbles: true, ...modifiers },
  );

const first = (app, text) => app.holds([text, "", "", "", "", "", ""]);

test("Shift with the numeric keypad makes a mark", async (t) => {
  const app = await visit(t, linkTo(SMALL));
  await send(app, "ArrowLeft", "Numpad4", { shiftKey: true });
  // Windows reports no Shift for this.
  await send(app, "ArrowDown", "Numpad2", { modifierNumLock: true });
  await app.shows(".marks", ["2 4"]);
  await send(app, "7", "Numpad7", { modifierNumLock: true });
  await first(app, "7");
});

test("the letters work on a Russian layout", async (t) => {
  const app = await visit(t, linkTo(SMALL));
  await app.press(3);
  await send(app, "я", "KeyZ", { ctrlKey: true });
  await first(app, "");
  await send(app, "н", "KeyY", { ctrlKey: true });
  await first(app, "3");
  await send(app, "р", "KeyH");
  await app.sees("Where to look");
});

test("on AZERTY, the top row writes digits, minus zooms, and Z is where it is printed", async (t) => {
  const app = await visit(t, linkTo(SMALL));
  const side = async () => (await app.cells.first().boundingBox()).width;
  const fitted = await side();
  await send(app, "-", "Digit6");
  await eventually(async () => (await side()) < fitted, true);
  await first(app, "");
  await send(app, "6", "Digit6", { shiftKey: true });
  await first(app, "6");
  await send(app, "é", "Digit2");
  await first(app, "2");
  await send(app, "z", "KeyW", { ctrlKey: true });
  await first(app, "6");
});
