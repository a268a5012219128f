// One server and one Chromium for a test file, and a user's-eye view of the app.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after } from "node:test";
import { setTimeout } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { launch } from "../scripts/browser.js";
import { serve } from "../scripts/serve.js";
import { nativeProgram } from "../scripts/tools.js";

// A folder, since the app must not assume that it is at the root of its host.
const server = await serve({ folder: "/games/kakuro/" });
const browser = await launch();
after(async () => {
  await browser.close();
  server.close();
});

const PATIENCE_MS = 20_000;

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** A puzzle on the diagram knuth-a, and its solution in reading order. */
export const SMALL = ["# 6\\ 10\\ #", "\\5 . . 14\\", "\\19 . . .", "# \\6 . ."].join("\n");
export const SMALL_DIGITS = [2, 3, 4, 6, 9, 1, 5];

let program;

/** What the native program prints. */
export function native(args, input = "") {
  program ??= nativeProgram();
  return execFileSync(program, args, { input, encoding: "utf8" });
}

export const linkTo = (text) => `#puzzle=${encodeURIComponent(text)}`;

/** Opens the app with empty storage. The test fails on a script error or an outside request. */
export async function visit(t, fragment = "", options = {}) {
  const { url = server.url, ...settings } = options;
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...settings });
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("request", (request) => {
    if (new URL(request.url()).origin !== new URL(url).origin) faults.push(request.url());
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  const app = new App(await context.newPage(), url);
  await app.go(fragment);
  await app.page.locator(".white, table").first().waitFor();
  return app;
}

async function eventually(read, expected) {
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

  dialogCloses() {
    return this.page.locator("dialog").waitFor({ state: "detached" });
  }

  /** The puzzle on screen, through the export dialog. */
  async exported(form) {
    await this.menu("Share or export");
    await this.page.getByRole("radio", { name: form, exact: true }).check();
    await this.page.waitForFunction(() => document.querySelector("dialog textarea").value !== "");
    const text = await this.page.locator("dialog textarea").inputValue();
    await this.press("Escape");
    await this.dialogCloses();
    return text;
  }
}
