// Runs the engine off the page's thread, one call at a time.

import { call, initSync } from "../../generated/engine.js";
import type { Order, Reply } from "../engine/messages";

const reply = (message: Reply) => postMessage(message);

// The binding calls this by name.
Object.assign(globalThis, { reportProgress: (progress: number) => reply({ progress }) });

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
