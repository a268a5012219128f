import { chromium, firefox } from "playwright-core";
import { browserPath } from "./tools.js";

/** The browser that the tests and the benchmark drive: `chromium` or `firefox`. */
export const BROWSER = process.env.KAKURO_BROWSER ?? "chromium";

/** Starts a headless browser that makes no requests of its own. */
export function launch(downloadsPath) {
  const options = { executablePath: browserPath(BROWSER), downloadsPath };
  // This channel drives a stock Firefox, by WebDriver BiDi. Playwright is held at 1.64, since later
  // ones send commands that Firefox ESR lacks.
  if (BROWSER === "firefox") return firefox.launch({ ...options, channel: "moz-firefox" });
  return chromium.launch({
    ...options,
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
