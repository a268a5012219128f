// What passes between the page and a worker. Requests, results and refusals are JSON.

export type Order = { module: WebAssembly.Module } | { name: string; request: string };

export type Reply = { answer: string | undefined } | { refusal: string } | { progress: number };
