import { chromium as driver } from "playwright-core";
import { chromium } from "./tools.js";

/** Starts a headless Chromium that makes no requests of its own. */
export function launch() {
  return driver.launch({
    executablePath: chromium(),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  });
}
