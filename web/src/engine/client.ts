// Calls the engine. Each call has a worker to itself, so long work holds up nothing else, and
// ending that worker cancels it.

import type { Calls } from "./calls";
import type { Order, Reply } from "./messages";

declare const ENGINE_URL: string;
declare const WORKER_SOURCE: string;

const MOST_IDLE_WORKERS = 2;
/** A cancelled call that ends within this time keeps its worker, which is cheaper than a new one. */
const GRACE_MS = 100;

// Both stay in memory, so a new worker needs no network.
const workerUrl = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
const compiled = compile();
const idle: Promise<Worker>[] = [spawn()];

async function compile(): Promise<WebAssembly.Module> {
  try {
    return await WebAssembly.compileStreaming(fetch(ENGINE_URL));
  } catch (error) {
    throw new Error(`The puzzle engine did not load. Reload the page to try again. (${error})`);
  }
}

async function spawn(): Promise<Worker> {
  const worker = new Worker(workerUrl, { type: "module" });
  worker.postMessage({ module: await compiled } satisfies Order);
  return worker;
}

function release(worker: Worker) {
  if (idle.length < MOST_IDLE_WORKERS) idle.push(Promise.resolve(worker));
  else worker.terminate();
}

export interface CallOptions {
  signal?: AbortSignal;
  /** Hears the share of the work that is done, from 0 to 1. */
  onProgress?: (share: number) => void;
}

/** Rejects with the engine's own message if it refuses, and with the signal's reason if cancelled. */
export async function engine<Name extends keyof Calls>(
  name: Name,
  request: Parameters<Calls[Name]>[0],
  { signal, onProgress }: CallOptions = {},
): Promise<ReturnType<Calls[Name]>> {
  const order: Order = { name, request: JSON.stringify(request) };
  const worker = await (idle.pop() ?? spawn());
  return new Promise((resolve, reject) => {
    let reaper: number | undefined;
    const cancel = () => {
      reject(signal?.reason);
      reaper = setTimeout(() => worker.terminate(), GRACE_MS);
    };
    const settle = () => {
      clearTimeout(reaper);
      signal?.removeEventListener("abort", cancel);
    };
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ("progress" in data) {
        if (!signal?.aborted) onProgress?.(data.progress);
        return;
      }
      settle();
      release(worker);
      if ("answer" in data) resolve(JSON.parse(data.answer));
      else reject(new Error(data.refusal));
    };
    worker.onerror = (event) => {
      settle();
      worker.terminate();
      reject(
        new Error(`The puzzle engine stopped, perhaps for lack of memory. (${event.message})`),
      );
    };
    worker.postMessage(order);
    if (signal?.aborted) cancel();
    else signal?.addEventListener("abort", cancel);
  });
}

/** Work of which only the newest request matters: starting it again cancels the one before. */
export class Latest {
  #controller = new AbortController();

  start(): AbortSignal {
    this.cancel();
    this.#controller = new AbortController();
    return this.#controller.signal;
  }

  cancel() {
    this.#controller.abort();
  }
}
