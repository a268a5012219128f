// What passes between the page and a worker. Requests and answers are JSON.

export type Order = { module: WebAssembly.Module } | { name: string; request: string };

export type Reply = { answer: string } | { refusal: string } | { progress: number };
