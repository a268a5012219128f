// A draft as it is stored. docs/web.md describes the record.

import type { Draft, Level } from "../engine/api";
import { Grid } from "../grid";
import { History } from "../history";
import { isUntouched, levelOf } from "../play/record";
import type { Kind } from "../store/documents";
import type { Fields } from "../store/storage";

type Pair<T> = [before: T, after: T];

/** What one undo takes back: a new title, some new squares, or a grid of another size. */
export interface Edit {
  title?: Pair<string>;
  squares?: [index: number, ...Pair<string>][];
  grid?: Pair<Draft>;
}

export interface DraftState {
  title: string;
  grid: Grid;
  history: History<Edit>;
  /** Whether squares are painted in pairs. */
  symmetric: boolean;
  /** The level that Complete aims at, if any. */
  level: Level | null;
  /** Whether the app drew it, so that it is nobody's work until it is edited. */
  drawn: boolean;
}

/** Version 1 has an object for each square. */
function gridOfVersion1(grid: unknown): Draft {
  const { columns, rows, squares } = Object(grid);
  if (!Array.isArray(squares) || squares.length !== (columns + 1) * (rows + 1)) {
    throw new Error("its squares do not fit its size");
  }
  const spellings = squares.map(({ down, across, digit, marks }) => {
    if (!marks) return down || across ? `${down ?? ""}\\${across ?? ""}` : "#";
    return digit ? String(digit) : marks.length > 0 ? `[${marks.join("")}]` : ".";
  });
  return inRows(spellings, columns + 1);
}

export const inRows = (spellings: readonly string[], width: number): Draft =>
  Array.from({ length: spellings.length / width }, (_, row) =>
    spellings.slice(row * width, (row + 1) * width),
  );

function decode(record: Fields): DraftState {
  const { title, grid, done = [], undone = [], symmetric, level, drawn } = record;
  const isPair = (pair: unknown) =>
    pair === undefined || (Array.isArray(pair) && pair.length === 2);
  const isEdit = (edit: Edit | null) =>
    !!edit && isPair(edit.title) && isPair(edit.grid) && Array.isArray(edit.squares ?? []);
  const areEdits = (edits: unknown): edits is Edit[] => Array.isArray(edits) && edits.every(isEdit);
  if (!areEdits(done) || !areEdits(undone)) throw new Error("its history is damaged");
  return {
    title: String(title ?? ""),
    grid: new Grid(record.version === 1 ? gridOfVersion1(grid) : ((grid ?? []) as Draft)),
    history: new History(done, undone),
    symmetric: symmetric === true,
    level: levelOf(level),
    drawn: drawn === true,
  };
}

export const DRAFTS: Kind<DraftState> = {
  folder: "draft",
  version: 2,
  encode: ({ grid, history, ...plain }) => ({ ...plain, grid: grid.draft, ...history }),
  decode,
  isSpare: (record) => record.drawn === true && isUntouched(record),
};
