// Runs the engine off the page's thread, one call at a time.

import { call, initSync } from "../../generated/engine.js";
import type { Order, Reply } from "../engine/messages";

const reply = (message: Reply) => postMessage(message);

/** More reports than one in this time would only keep the page busy. */
const REPORT_EVERY_MS = 50;
let reported = 0;

function reportProgress(progress: number) {
  if (performance.now() - reported < REPORT_EVERY_MS) return;
  reported = performance.now();
  reply({ progress });
}

// The binding calls it by name.
Object.assign(globalThis, { reportProgress });

addEventListener("message", ({ data }: MessageEvent<Order>) => {
  if ("module" in data) {
    initSync(data);
    return;
  }
  try {
    reply({ answer: call(data.name, data.request) });
  } catch (error) {
    // The engine refuses with a string. Anything else is a trap, which leaves its memory unsound.
    if (typeof error !== "string") throw error;
    reply({ refusal: error });
  }
});
