// Named records in the browser's local storage. Each is a JSON object with a version.
//
// A record that the browser will not take waits in memory, and is tried again at every later save.

const PREFIX = "kakuro/";

export type Fields = Record<string, unknown>;

const unsaved = new Map<string, string>();
let onSave = () => {};

/** Hears of each attempt to save, after which `unsavedNames` may be others. */
export function watchSaving(listener: () => void) {
  onSave = listener;
}

export const unsavedNames = () => [...unsaved.keys()];

/** Does something with the storage, which a browser may refuse or find full. */
function attempt<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

function flush() {
  for (const [name, text] of unsaved) {
    attempt((storage) => {
      storage.setItem(PREFIX + name, text);
      unsaved.delete(name);
    });
  }
  onSave();
}

export function saveText(name: string, text: string) {
  unsaved.set(name, text);
  flush();
}

export const storedText = (name: string) =>
  unsaved.get(name) ?? attempt((storage) => storage.getItem(PREFIX + name)) ?? undefined;

export function save(name: string, version: number, fields: object) {
  saveText(name, JSON.stringify({ version, ...fields }));
}

/** The fields of a record whose versions go up to `latest`. Throws the cause if it has none. */
export function parse(text: string, latest: number): Fields {
  let record: Fields | null;
  try {
    record = JSON.parse(text);
  } catch {
    throw new Error("it is cut short or garbled");
  }
  if (typeof record?.version !== "number") throw new Error("it has no format version");
  if (record.version > latest) throw new Error("a later release of this app saved it");
  return record;
}

/** The fields of a record, or none at all if it is absent or cannot be read. */
export function glance(name: string, latest: number): Fields {
  try {
    return parse(storedText(name) ?? "", latest);
  } catch {
    return {};
  }
}

export function remove(name: string) {
  unsaved.delete(name);
  attempt((storage) => storage.removeItem(PREFIX + name));
  flush();
}

export function namesUnder(folder: string): string[] {
  const keys = attempt((storage) => Object.keys(storage)) ?? [];
  const stored = keys
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  return [...new Set([...stored, ...unsaved.keys()])].filter((name) => name.startsWith(folder));
}

/** Calls `listener` whenever another tab may have changed a record. */
export function onWrittenElsewhere(listener: () => void) {
  addEventListener("storage", listener);
  // A page that was frozen, or that the Back button revives, has heard nothing meanwhile.
  addEventListener("pageshow", listener);
  document.addEventListener("visibilitychange", listener);
}

/** A field that should be a count or a time, and is 0 if it is not. */
export const amountOf = (value: unknown) => (typeof value === "number" && value > 0 ? value : 0);
