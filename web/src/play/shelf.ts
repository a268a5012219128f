// The stored games. Each has a record of its own, so starting one never overwrites another.

import { type Fields, load, namesUnder, remove, save } from "../storage";
import { messageOf } from "../ui/notices";
import { countOf, Game } from "./game";

const FOLDER = "game/";

export interface Shelved {
  name: string;
  /** Absent if the record cannot be read. */
  record?: Fields;
}

export const newName = () => FOLDER + crypto.getRandomValues(new Uint32Array(2)).join("-");

export const store = (name: string, game: Game) => save(name, game.toRecord());

/** The stored game, if there is one. A damaged one throws, and stays in storage. */
export async function restore(name: string): Promise<Game | undefined> {
  try {
    const record = load(name);
    return record && (await Game.fromRecord(record));
  } catch (error) {
    throw new Error(
      `A saved game cannot be read: ${messageOf(error)}. It is kept under Saved games.`,
    );
  }
}

/** Drops the record of a game that the player has left, if it is solved or was never begun. */
export function leave(name: string) {
  const record = shelved().find((game) => game.name === name)?.record;
  const isBlank = [record?.done, record?.undone].every(
    (moves) => Array.isArray(moves) && !moves.length,
  );
  if (record?.solved === true || isBlank) remove(name);
}

/** The stored games, the latest first. */
export function shelved(): Shelved[] {
  const games = namesUnder(FOLDER).map((name): Shelved => {
    try {
      return { name, record: load(name) };
    } catch {
      return { name };
    }
  });
  return games.sort((a, b) => countOf(b.record?.saved) - countOf(a.record?.saved));
}
