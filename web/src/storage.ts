// Versioned records in the browser's local storage.

import { notify } from "./ui/notices";

const PREFIX = "kakuro/";
const VERSION = 1;

export type Fields = Record<string, unknown>;

let warned = false;

/** Does something with the storage, which a browser may refuse or find full. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    if (!warned) {
      notify(
        "This browser's storage is full or turned off, so your work will not survive a reload.",
      );
    }
    warned = true;
    return undefined;
  }
}

export function save(name: string, fields: object) {
  const text = JSON.stringify({ version: VERSION, ...fields });
  withStorage((storage) => storage.setItem(PREFIX + name, text));
}

export const storedText = (name: string) =>
  withStorage((storage) => storage.getItem(PREFIX + name)) ?? undefined;

/** The record, or undefined if there is none. Throws, with the cause, if it cannot be read. */
export function load(name: string): Fields | undefined {
  const text = storedText(name);
  if (text === undefined) return undefined;
  let record: Fields | null;
  try {
    record = JSON.parse(text);
  } catch {
    throw new Error("it is cut short or garbled");
  }
  if (record?.version === VERSION) return record;
  const isNewer = typeof record?.version === "number" && record.version > VERSION;
  throw new Error(isNewer ? "a later release of this app saved it" : "it has no format version");
}

export function remove(name: string) {
  withStorage((storage) => storage.removeItem(PREFIX + name));
}

/** Moves a record that cannot be read out of the way, so that nothing overwrites it. */
export function setAside(name: string) {
  withStorage((storage) => {
    storage.setItem(`${PREFIX}${name}/unread`, storage.getItem(PREFIX + name) ?? "");
    storage.removeItem(PREFIX + name);
  });
}

export function namesUnder(folder: string): string[] {
  const keys = withStorage((storage) => Object.keys(storage)) ?? [];
  return keys
    .filter((key) => key.startsWith(PREFIX + folder))
    .map((key) => key.slice(PREFIX.length));
}

/** Hears the name of each record that another tab writes. */
export function onWrittenElsewhere(listener: (name: string) => void) {
  addEventListener("storage", ({ key, newValue }) => {
    if (key?.startsWith(PREFIX) && newValue !== null) listener(key.slice(PREFIX.length));
  });
}
