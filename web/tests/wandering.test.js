// A seeded random walk of moves, reloads and changes of tab, against the native program's solution.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, linkTo, native, visit } from "./support.js";

const SEEDS = (process.env.KAKURO_WALKS ?? "1 2").split(" ").map(Number);
const STEPS = 70;

/** Whole numbers below a bound, by Park and Miller's generator. */
function randomFrom(seed) {
  let state = seed * 7919;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
}

/** What each white cell holds and how it is lit, as a screen reader hears it. */
async function cellsOf(app) {
  const labels = await app.cells.evaluateAll((all) => all.map((it) => it.ariaLabel));
  return labels.map((label) => ({
    note: label.split("; ")[1],
    isFlagged: label.endsWith("wrong"),
  }));
}

const notesOf = async (app) => (await cellsOf(app)).map(({ note }) => note);
const placesOf = (items, isWanted) => [...items.keys()].filter((at) => isWanted(items[at], at));

/** Check flags what is wrong and what the player struck out, and Hint and the panel go along. */
async function assertHelpAgrees(app, solution, pencilled) {
  await app.click("Check");
  await app.sees(/No mistakes so far|Flagged/);
  const cells = await cellsOf(app);
  const flagged = placesOf(cells, ({ isFlagged }) => isFlagged);
  for (const [at, { note, isFlagged }] of cells.entries()) {
    if (/^\d$/.test(note)) assert.equal(isFlagged, Number(note) !== solution[at]);
    else if (isFlagged) assert.ok(pencilled.has(at) && !note.includes(solution[at]), note);
  }
  await app.click("Hint");
  await app.sees("Where to look");
  await app.press("h", "h");
  const title = await app.page.locator(".lesson h2").textContent();
  assert.equal(title.startsWith("Mistake"), flagged.length > 0);
  assert.deepEqual(
    placesOf(await cellsOf(app), ({ isFlagged }) => isFlagged),
    flagged,
  );
  await app.press("Escape");
  if (flagged.length > 0) return flagged;
  for (const at of placesOf(cells, ({ note }) => !/^\d$/.test(note)).slice(0, 4)) {
    const { note } = cells[at];
    assert.ok(note === "empty" || note.includes(solution[at]), `${note} lacks ${solution[at]}`);
    await app.cells.nth(at).click();
    const offered = await app.page
      .locator(".digit-strip .possible > :first-child")
      .allTextContents();
    assert.ok(offered.includes(String(solution[at])));
  }
  return flagged;
}

for (const seed of SEEDS) {
  test(`nothing is lost, and the help agrees, on walk ${seed}`, async (t) => {
    const below = randomFrom(seed);
    const text = native(["generate", "--size", "5x5", "--seed", String(seed)]);
    const solution = JSON.parse(native(["solve", "--json"], text))
      .solution.flat()
      .filter(Boolean);
    let app = await visit(t, linkTo(text));
    let other = await app.newTab();
    const pencilled = new Set();
    // Every board so far that undo should come back through, and those that redo should.
    const [past, future] = [[await notesOf(app)], []];
    const move = async (at, key) => {
      await app.cells.nth(at).click();
      await app.press(key);
      const notes = await notesOf(app);
      // A move that only changes what the app has rubbed out is recorded too, so ask the record.
      const [[, record]] = await app.stored("kakuro/game/");
      if (JSON.parse(record).done.length < past.length) return;
      past.push(notes);
      future.length = 0;
    };
    const travel = async (key, from, to, least) => {
      await app.press(key);
      if (from.length > least) to.push(from.pop());
    };
    const actions = [
      (at) => move(at, solution[at]),
      (at) => move(at, 1 + below(9)),
      (at) => pencilled.add(at) && move(at, `Shift+Digit${1 + below(9)}`),
      (at) => move(at, "Backspace"),
      (at) => move(at, "f"),
      () => travel("Control+z", past, future, 1),
      () => travel("Control+y", future, past, 0),
      () => app.reload(),
      async () => {
        [app, other] = [other, app];
        await app.page.bringToFront();
      },
      async () => {
        for (const at of await assertHelpAgrees(app, solution, pencilled))
          await move(at, "Backspace");
        assert.deepEqual(await assertHelpAgrees(app, solution, pencilled), []);
      },
    ];
    await app.page.bringToFront();
    for (let step = 0; step < STEPS; step++) {
      await actions[below(actions.length)](below(solution.length));
      await eventually(() => notesOf(app), past.at(-1));
    }
    await app.reload();
    for (const notes of past.toReversed()) {
      assert.deepEqual(await notesOf(app), notes);
      await app.press("Control+z");
    }
  });
}
