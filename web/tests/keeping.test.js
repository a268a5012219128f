// Links, files, storage and the network: nothing that comes from them may cost the player a game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { serve } from "../scripts/serve.js";
import { App, linkTo, native, SMALL, SMALL_DIGITS, visit } from "./support.js";

const TINY = "https://puzz.link/p?kakuro/2/2/n4637";

async function paste(app, text) {
  await app.menu("Open a puzzle");
  await app.page.getByLabel("Paste").fill(text);
}

/** Rewrites the stored game behind the app's back, and starts the app again. */
async function tamper(app, change) {
  await app.go("icon.svg");
  const [key, text] = await app.page.evaluate(() =>
    Object.entries(localStorage).find(([key]) => key.includes("/game/")),
  );
  const changed = change(text);
  await app.page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, changed]);
  await app.go("");
  await app.cells.first().waitFor();
  return { key, changed };
}

test("a link shares the puzzle, unsolved", async (t) => {
  const sender = await visit(t, `${linkTo(SMALL)}&title=Sunday`);
  await sender.press(3);
  const link = new URL(await sender.exported("Link"));
  assert.match(link.hash, /^#puzzle=kakuro\/3\/3\//);
  const receiver = await visit(t, link.hash);
  await receiver.sees("Sunday");
  await receiver.shows(".black span", await sender.page.locator(".black span").allTextContents());
  assert.equal((await receiver.written()).join(""), "");
});

test("a broken link gives a message and spares the game", async (t) => {
  const app = await visit(t, linkTo(SMALL));
  await app.press(3);
  const broken = [
    "#puzzle=kakuro/9/9/k4",
    "#puzzle=%E0%A4%A",
    "#puz",
    "#seed=x",
    "#seed=1&size=900x9",
  ];
  for (const [at, fragment] of broken.entries()) {
    // Some arrive with the page, and some while it is open.
    if (at % 2 === 0) await app.go("icon.svg");
    await app.go(fragment);
    await app.sees("This link does not work");
    await app.holds(["3", "", "", "", "", "", ""]);
    await app.click("Dismiss");
  }
});

test("a good link shelves the game, which can be resumed", async (t) => {
  const app = await visit(t, linkTo(SMALL));
  await app.press(3);
  await app.go(linkTo(TINY));
  await app.sees("2×2");
  await app.menu("Saved games");
  await app.click("Resume");
  await app.holds(["3", "", "", "", "", "", ""]);
});

test("a damaged saved game gives a message and is kept", async (t) => {
  const edited = (fields) => (text) => JSON.stringify({ ...JSON.parse(text), ...fields });
  const damages = [
    [(text) => text.slice(0, 40), "cut short or garbled"],
    [edited({ version: 2 }), "a later release"],
    [edited({ puzzle: "# 99\\\n\\1 ." }), "cannot add up to 99"],
    [edited({ cells: ["1"] }), "its digits do not fit"],
    [edited({ done: [[[0, "", "5"]]] }), "its moves do not fit"],
  ];
  for (const [damage, cause] of damages) {
    const app = await visit(t, linkTo(SMALL));
    await app.press(3);
    const { key, changed } = await tamper(app, damage);
    await app.sees(cause);
    await app.press(1);
    await app.reload();
    assert.equal(await app.page.evaluate((key) => localStorage.getItem(key), key), changed);
  }
});

test("a game in the documented format of version 1 opens", async (t) => {
  const app = await visit(t);
  const record = String.raw`{"version":1,"title":"Tiny","level":"easy",
    "puzzle":"# 4\\ 6\\\n\\3 . .\n\\7 . .\n","cells":["#","#","#","#","1","[24]","#","",""],
    "done":[[[4,"","1"]],[[5,"","[24]"]]],"undone":[],"seconds":75,"hints":0,"solved":false,"saved":0}`;
  await tamper(app, () => record);
  await app.holds(["1", "24", "", ""]);
  await app.sees(/1:[12]\d/);
  await app.press("Control+z");
  await app.holds(["1", "", "", ""]);
});

test("two tabs on one game do not undo each other's moves", async (t) => {
  const first = await visit(t, linkTo(SMALL));
  const second = new App(await first.page.context().newPage(), first.url);
  await second.go("");
  await second.cells.nth(1).click();
  await second.press(2);
  await first.holds(["", "2", "", "", "", "", ""]);
  await first.press(3);
  await second.holds(["3", "2", "", "", "", "", ""]);
});

test("every format that the program writes can be pasted", async (t) => {
  const app = await visit(t);
  for (const [seed, format] of ["text", "json", "url", "pzprv3"].entries()) {
    const text = native(["generate", "--size", "6x5", "--seed", String(seed), "--to", format]);
    await paste(app, text);
    await app.click("Play");
    await app.dialogCloses();
    const theirs = JSON.parse(native(["convert", "--to", "json"], text));
    assert.deepEqual(JSON.parse(await app.exported("JSON")).grid, theirs.grid);
  }
});

test("a UTF-16 file of several puzzles offers each, and names a fault's line", async (t) => {
  const app = await visit(t);
  const text = `\ufeffFirst\n${SMALL.replace("19", "39")}\n\nSecond\n${SMALL.replace(".", "3")}\n`;
  await app.menu("Open a puzzle");
  const buffer = Buffer.from(text.replaceAll("\n", "\r\n"), "utf16le");
  await app.page
    .getByLabel("choose a file")
    .setInputFiles({ name: "week.txt", mimeType: "text/plain", buffer });
  await app.sees(/Line 4.*three cells cannot add up to 39/);
  await app.page.getByLabel("Which of the 2 puzzles").fill("2");
  await app.sees("Second");
  await app.click("Play");
  await app.holds(["3", "", "", "", "", "", ""]);
});

test("digits that make a puzzle unique are given, and stay", async (t) => {
  const app = await visit(t, linkTo("# 5\\ 5\\\n\\5 1 .\n\\5 . ."));
  await app.press(2, "Backspace");
  await app.shows(".given", ["1"]);
});

test("a list of clues opens with its diagram", async (t) => {
  const app = await visit(t);
  await paste(app, "5 19 6/6 10 14");
  await app.page.getByText("I have a list of clues").click();
  await app.page.getByLabel("Its diagram").fill("knuth-a");
  await app.click("Play");
  await app.shows(".black span", ["6", "10", "5", "14", "19", "6"]);
});

test("text from a file or link stays text", async (t) => {
  const title = "<img src=x class=leak><b class=leak>bold</b>";
  const app = await visit(t, `${linkTo(SMALL)}&title=${encodeURIComponent(title)}`);
  const isText = async (where) => {
    await app.page.locator(where).getByText(title).waitFor();
    assert.equal(await app.page.locator(".leak").count(), 0);
  };
  await isText(".play .title");
  await app.press(1);
  await app.go(linkTo(TINY));
  await app.sees("2×2");
  await app.menu("Saved games");
  await isText(".shelf");
  await app.press("Escape");
  await paste(
    app,
    JSON.stringify({
      id: title,
      grid: [
        ["#", "3\\"],
        ["\\3", "."],
      ],
    }),
  );
  await isText(".found");
  await app.click("Open in the editor");
  await isText(".make .title");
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
});
