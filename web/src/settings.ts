// The user's preferences. Any that cannot be read takes its default.

import { load, save } from "./storage";

const DEFAULTS = {
  theme: "system",
  showTimer: true,
  showCombinations: true,
  size: "8x8",
  level: "easy",
  /** The name of the record of the game in progress. */
  game: "",
};

type Settings = typeof DEFAULTS;

export function setting<Key extends keyof Settings>(key: Key): Settings[Key] {
  return current[key];
}

export function changeSettings(changes: Partial<Settings>) {
  Object.assign(current, changes);
  // Another tab may have changed the others since this one read them.
  save("settings", { ...stored(), ...changes });
}

function stored(): Settings {
  try {
    const fields = load("settings") ?? {};
    const known = Object.entries(DEFAULTS).map(([key, fallback]) => [
      key,
      typeof fields[key] === typeof fallback ? fields[key] : fallback,
    ]);
    return Object.fromEntries(known);
  } catch {
    return { ...DEFAULTS };
  }
}

const current = stored();
