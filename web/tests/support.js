// One server and one browser for a test file, and a user's-eye view of the app.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { setTimeout } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { BROWSER, launch } from "../scripts/browser.js";
import { serve } from "../scripts/serve.js";
import { nativeProgram } from "../scripts/tools.js";

// A folder, since the app must not assume that it is at the root of its host.
const server = await serve({ folder: "/games/kakuro/" });
const downloads = mkdtempSync(join(tmpdir(), "kakuro-downloads-"));
const browser = await launch(downloads);
after(async () => {
  await browser.close();
  server.close();
  rmSync(downloads, { recursive: true, force: true });
});

const PATIENCE_MS = 20_000;
const KNOWS_RULES = { "kakuro/settings": '{"version":1,"knowsRules":true}' };

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** For a test that needs a touch screen, which only Chromium can imitate. */
export const TOUCH = { skip: BROWSER !== "chromium" && "it needs a touch screen" };

/** A puzzle on the diagram knuth-a, and its solution in reading order. */
export const SMALL = ["# 6\\ 10\\ #", "\\5 . . 14\\", "\\19 . . .", "# \\6 . ."].join("\n");
export const SMALL_DIGITS = [2, 3, 4, 6, 9, 1, 5];

let program;

/** What the native program prints. */
export function native(args, input = "") {
  program ??= nativeProgram();
  const { status, stdout, stderr } = spawnSync(program, args, { input, encoding: "utf8" });
  // 1 is a verdict against the puzzle, and comes with a result.
  assert.ok(status === 0 || status === 1, stderr);
  return stdout;
}

export const linkTo = (text) => `#puzzle=${encodeURIComponent(text)}`;

/** Runs in the page. The app reports refusals by rejecting, so only a slip in its code counts. */
function logFaults() {
  addEventListener("error", ({ error }) => error && console.log(`fault: ${error}`));
  addEventListener("unhandledrejection", ({ reason }) => {
    const slips = [TypeError, RangeError, ReferenceError, SyntaxError, WebAssembly.RuntimeError];
    if (slips.some((kind) => reason instanceof kind)) console.log(`fault: ${reason}`);
  });
}

/** Opens the app with this storage. The test fails on a script error or an outside request. */
export async function visit(t, fragment = "", options = {}) {
  const { url = server.url, storage = KNOWS_RULES, ...settings } = options;
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...settings });
  const faults = [];
  await context.addInitScript(logFaults);
  context.on("console", (line) => line.text().startsWith("fault:") && faults.push(line.text()));
  context.on("request", (request) => {
    if (new URL(request.url()).origin !== new URL(url).origin) faults.push(request.url());
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  const app = new App(await context.newPage(), url);
  await app.store(storage);
  await app.go(fragment);
  await app.page.locator(".white, table").first().waitFor();
  return app;
}

export async function eventually(read, expected) {
  const deadline = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline && !isDeepStrictEqual(await read(), expected)) await setTimeout(20);
  assert.deepEqual(await read(), expected);
}

export class App {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.cells = page.locator(".square.white");
    page.setDefaultTimeout(PATIENCE_MS);
  }

  go(fragment) {
    return this.page.goto(this.url + fragment);
  }

  /** Leaves the app, and writes these records behind its back. */
  async store(records) {
    await this.go("font-licence.txt");
    await this.page.evaluate((records) => Object.assign(localStorage, records) && 0, records);
  }

  /** The stored records whose keys start so, as pairs of key and text. */
  async stored(start) {
    const all = await this.page.evaluate(() => Object.entries(localStorage));
    return all.filter(([key]) => key.startsWith(start));
  }

  /** Another tab of the same browser. */
  async newTab(fragment = "") {
    const tab = new App(await this.page.context().newPage(), this.url);
    await tab.go(fragment);
    await tab.cells.first().waitFor();
    return tab;
  }

  get fragment() {
    return this.page.evaluate(() => location.hash);
  }

  async reload() {
    await this.page.reload();
    await this.cells.first().waitFor();
  }

  square(row, column) {
    return this.page.locator(`[aria-label^="Row ${row}, column ${column};"]`);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  click(name) {
    return this.button(name).click();
  }

  /** Types over the value of a field. */
  async retype(label, value) {
    await this.page.getByLabel(label, { exact: true }).focus();
    await this.press("Control+a");
    await this.page.keyboard.type(String(value));
  }

  /** Clicks a button, and gives the path of the file that the browser saves. */
  async download(name) {
    const paths = () => readdirSync(downloads).map((file) => join(downloads, file));
    const earlier = paths();
    const isWhole = (path) => !/\.(part|crdownload)$/.test(path) && statSync(path).size > 0;
    const saved = () => paths().find((path) => !earlier.includes(path) && isWhole(path));
    await this.click(name);
    await eventually(() => !!saved(), true);
    return saved();
  }

  async menu(name) {
    await this.click("More");
    await this.click(name);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(String(key));
  }

  sees(text) {
    return this.page.getByText(text).first().waitFor();
  }

  /** What each white cell shows, in reading order. */
  async written() {
    return (await this.cells.allTextContents()).map((text) => text.replace(/\s/g, ""));
  }

  /** Waits until the white cells show this. */
  holds(expected) {
    return eventually(() => this.written(), expected);
  }

  /** Waits until the elements that match have this text. */
  shows(selector, expected) {
    return eventually(() => this.page.locator(selector).allTextContents(), expected);
  }

  /** Whether nothing hides the element's corners: no edge of the window, and no other element. */
  isInView(selector) {
    return this.page.$eval(selector, (element) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const corners = [left + 6, right - 6].flatMap((x) =>
        [top + 6, bottom - 6].map((y) => [x, y]),
      );
      return corners.every(([x, y]) => element.contains(document.elementFromPoint(x, y)));
    });
  }

  /** Waits until the element is in view. */
  keepsInView(selector) {
    return eventually(() => this.isInView(selector), true);
  }

  /** Types clues from the one under the cursor on. */
  async typeClues(...clues) {
    for (const clue of clues) await this.page.keyboard.type(`${clue}\n`);
  }

  clues() {
    return this.page.locator(".board .black span").allTextContents();
  }

  async editCopy() {
    await this.menu("Edit a copy");
    await this.page.locator(".make").waitFor();
  }

  async closeDialog() {
    await this.page.locator("dialog").getByRole("button", { name: "Close" }).click();
    await this.dialogCloses();
  }

  dialogCloses() {
    return this.page.locator("dialog").waitFor({ state: "detached" });
  }

  /** The puzzle on screen, through the export dialog. */
  async exported(form) {
    await this.menu("Share or export");
    await this.page.getByRole("radio", { name: form, exact: true }).check();
    await this.page.waitForFunction(() => document.querySelector("dialog textarea").value !== "");
    const text = await this.page.locator("dialog textarea").inputValue();
    await this.closeDialog();
    return text;
  }
}
