// Links, files and the clipboard.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { linkTo, native, SMALL, visit } from "./support.js";

const TINY = "https://puzz.link/p?kakuro/2/2/n4637";

async function paste(app, text) {
  await app.menu("Open a puzzle");
  await app.page.getByLabel("Paste").fill(text);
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
    if (at % 2 === 0) await app.go("font-licence.txt");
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
  await app.menu("Saved games and drafts");
  await app.click("Resume");
  await app.holds(["3", "", "", "", "", "", ""]);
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
  await app.retype("Which of the 2 puzzles", "2");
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
  await app.menu("Saved games and drafts");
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

test("a setter's link has the givens, and none of the other digits", async (t) => {
  const app = await visit(t, linkTo(SMALL));
  await app.editCopy();
  await app.square(1, 1).click();
  await app.press(2, "ArrowRight", 3, "g");
  const receiver = await visit(t, new URL(await app.exported("Link")).hash);
  await receiver.holds(["", "3", "", "", "", "", ""]);
});

test("the app opens its own downloaded link, its address, and a seed link", async (t) => {
  const app = await visit(t, "#size=6x6&level=easy&seed=1");
  const [clues, address] = [await app.clues(), app.url + (await app.fragment)];
  await app.menu("Share or export");
  await app.page.waitForFunction(() => document.querySelector("dialog textarea")?.value);
  const path = await app.download("Download");
  const saved = await readFile(path, "utf8");
  for (const text of [saved, address, `${app.url}#size=6x6&level=easy&seed=1`]) {
    const other = await visit(t, linkTo(TINY));
    await paste(other, text);
    await other.click("Play");
    await other.shows(".board .black span", clues);
  }
});

test("a spreadsheet's cells are read from their text, and not from their picture", async (t) => {
  const app = await visit(t, linkTo(TINY));
  await app.page.evaluate(
    (text) => {
      const data = new DataTransfer();
      data.items.add(new File(["picture"], "image.png", { type: "image/png" }));
      data.setData("text/html", "<table></table>");
      data.setData("text/plain", text);
      // Firefox empties the clipboard of a ClipboardEvent that a script makes.
      document.dispatchEvent(Object.assign(new Event("paste"), { clipboardData: data }));
    },
    SMALL.replaceAll(" ", "\t").replaceAll(".", "").replaceAll("\n", "\r\n"),
  );
  await app.click("Play");
  await app.shows(".black span", ["6", "10", "5", "14", "19", "6"]);
});
