// A game as it is stored. docs/web.md describes the record.

import type { Draft, Level, Note } from "../engine/api";
import { instantly } from "../engine/client";
import { Grid, LEVELS } from "../grid";
import { History } from "../history";
import type { Kind } from "../store/documents";
import { amountOf, type Fields } from "../store/storage";

/** A note as it is stored: `5`, or marks and perhaps hidden marks as `[127]` or `[12]7`. */
export type Spelt = string;
const SPELT = /^(?:([1-9])|\[([1-9]*)\]([1-9]*)|)$/;

export type Edit = [index: number, before: Spelt, after: Spelt];

/** What one undo takes back. */
export interface Move {
  edits: Edit[];
  /** For a fresh start: the time that it took off the clock. */
  seconds?: number;
}

/** Where a game came from. One that is `continued` was brought with some digits in it. */
const ORIGINS = ["generated", "daily", "brought", "continued"] as const;
export type Origin = (typeof ORIGINS)[number];

export interface GameState {
  origin: Origin;
  title: string;
  level: Level | null;
  /** The clues and the givens. */
  grid: Grid;
  notes: Map<number, Note>;
  history: History<Move>;
  hints: number;
  /** Whether the walk-through was seen before the puzzle was solved. */
  walked: boolean;
  solved: boolean;
  /** The time played, for when the game has no clock record. */
  seconds: number;
}

export function spell({ digit, marks = [], hidden = [] }: Note = {}): Spelt {
  if (digit) return String(digit);
  return marks.length + hidden.length > 0 ? `[${marks.join("")}]${hidden.join("")}` : "";
}

/** Puts a stored note among the others. */
export function setNote(notes: Map<number, Note>, index: number, spelt: Spelt) {
  const [, digit, marks = "", hidden = ""] = SPELT.exec(spelt) ?? [];
  if (spelt === "") notes.delete(index);
  else if (digit) notes.set(index, { digit: Number(digit) });
  else notes.set(index, { marks: [...marks].map(Number), hidden: [...hidden].map(Number) });
}

export const levelOf = (value: unknown) =>
  typeof value === "string" && Object.hasOwn(LEVELS, value) ? (value as Level) : null;

/** The clues and givens of a record. Version 1 has them as a text grid, with its givens unmarked. */
export function puzzleOf(record: Fields): Draft {
  if (record.version !== 1 && Array.isArray(record.grid)) return record.grid;
  const { grid, problem } = instantly("read", { text: String(record.puzzle) });
  if (!grid || problem) throw new Error(problem?.message ?? "it has no puzzle");
  return grid.map((row) => row.map((square) => (/^\d$/.test(square) ? `${square}!` : square)));
}

function decode(record: Fields): GameState {
  const { title, level, cells, hints, walked, solved, seconds } = record;
  const grid = new Grid(puzzleOf(record));
  const isOpen = (index: number) => grid.isWhite(index) && !grid.isGiven(index);
  const isSpelt = (note: unknown) => typeof note === "string" && SPELT.test(note);
  const isEdit = (edit: unknown) =>
    Array.isArray(edit) &&
    Number.isInteger(edit[0]) &&
    isOpen(edit[0]) &&
    isSpelt(edit[1]) &&
    isSpelt(edit[2]);
  const open = grid.cells.filter(isOpen);
  if (
    !Array.isArray(cells) ||
    cells.length !== grid.spellings.length ||
    !open.every((at) => isSpelt(cells[at]))
  ) {
    throw new Error("its digits do not fit its puzzle");
  }
  const moves = (list: unknown): Move[] => {
    const moves = (Array.isArray(list) ? list : [null]).map((it) =>
      record.version === 1 ? { edits: it } : it,
    );
    const isMove = (move: Move | null) => Array.isArray(move?.edits) && move.edits.every(isEdit);
    if (!moves.every(isMove)) throw new Error("its moves do not fit its puzzle");
    return moves;
  };
  const notes = new Map<number, Note>();
  for (const index of open) setNote(notes, index, cells[index]);
  // This refuses a grid that is not a puzzle.
  instantly("play", { puzzle: { grid: grid.draft }, notes: [], moves: [] });
  return {
    origin: ORIGINS.find((it) => it === record.origin) ?? "generated",
    title: String(title ?? ""),
    level: levelOf(level),
    grid,
    notes,
    history: new History(moves(record.done), moves(record.undone)),
    hints: amountOf(hints),
    walked: walked === true,
    solved: solved === true,
    seconds: amountOf(seconds),
  };
}

export const isUntouched = ({ done, undone }: Fields) =>
  [done, undone].every((moves) => Array.isArray(moves) && moves.length === 0);

/** Whether the app made the puzzle and nobody has played it. */
export const isUnwanted = (record: Fields) => record.origin !== "brought" && isUntouched(record);

export const GAMES: Kind<GameState> = {
  folder: "game",
  version: 2,
  encode: ({ grid, notes, history, ...plain }) => ({
    ...plain,
    grid: grid.draft,
    cells: grid.spellings.map((_, index) => spell(notes.get(index))),
    ...history,
  }),
  decode,
  isSpare: (record) => record.solved === true || isUnwanted(record),
};
