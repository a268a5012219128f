// The record of solved puzzles, which outlasts their games.

import type { Level } from "../engine/api";
import { amountOf, glance, namesUnder, save, storedText } from "../store/storage";
import { plural } from "../ui/dom";
import { type GameState, levelOf } from "./record";

const FOLDER = "solved/";
const VERSION = 1;

export interface Solved {
  title: string;
  size: string;
  level: Level | null;
  seconds: number;
  /** Whether it took a hint or the walk-through, or came with digits. */
  helped: boolean;
  /** In milliseconds since 1970. */
  when: number;
}

/** The help that a game has had, in words. */
export const helpOf = ({ hints, walked, origin }: GameState) =>
  [
    hints > 0 && plural(hints, "hint"),
    walked && "the walk-through",
    origin === "continued" && "the digits that it came with",
  ].filter(Boolean);

/** Only the first finish of a game counts, since after it the player knows the answer. */
export function recordSolved(id: string, state: GameState, seconds: number) {
  if (storedText(FOLDER + id) !== undefined) return;
  const { title, level, grid } = state;
  const solved: Solved = {
    title,
    size: grid.size,
    level,
    seconds,
    helped: helpOf(state).length > 0,
    when: Date.now(),
  };
  save(FOLDER + id, VERSION, solved);
}

/** The latest first. */
export function allSolved(): Solved[] {
  const records = namesUnder(FOLDER).map((name) => glance(name, VERSION));
  return records
    .filter(({ size }) => typeof size === "string")
    .map(({ title, size, level, seconds, helped, when }) => ({
      title: String(title),
      size: String(size),
      level: levelOf(level),
      seconds: amountOf(seconds),
      helped: helped === true,
      when: amountOf(when),
    }))
    .sort((a, b) => b.when - a.when);
}

/** The least time in which any of these was solved without help, if any was. */
export function bestTime(solved: readonly Solved[]): number | undefined {
  const times = solved.filter(({ helped }) => !helped).map(({ seconds }) => seconds);
  return times.length > 0 ? Math.min(...times) : undefined;
}
