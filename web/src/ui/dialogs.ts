// The dialogs that are loaded only when they are asked for.

import type { showExport as exporting } from "./export";

export const showOpen = async (first?: string | File) => (await import("./open")).showOpen(first);

export const showExport = async (...what: Parameters<typeof exporting>) =>
  (await import("./export")).showExport(...what);

export const showSaved = async () => (await import("../library/saved")).showSaved();

export const showSolved = async () => (await import("../library/solved")).showSolved();
