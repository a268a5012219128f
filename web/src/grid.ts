// The grid as the page holds it. Squares are never changed in place, so a board can tell by
// identity which ones to redraw.

export type Direction = "across" | "down";
/** Row and column in the full grid, whose edge of clues is row 0 and column 0. */
export type Position = readonly [row: number, column: number];

export interface Black {
  readonly down: number | null;
  readonly across: number | null;
}

export interface White {
  readonly digit: number | null;
  readonly marks: readonly number[];
}

export type Square = Black | White;

export interface Grid {
  /** The size of the play area. */
  readonly columns: number;
  readonly rows: number;
  /** The full grid, in reading order. */
  readonly squares: readonly Square[];
}

export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9] as const;
export const DIRECTIONS = ["across", "down"] as const;
export const BLACK: Black = { down: null, across: null };
export const EMPTY: White = { digit: null, marks: [] };

export const isWhite = (square: Square | undefined): square is White =>
  !!square && "digit" in square;

export const isBlack = (square: Square | undefined): square is Black =>
  !!square && "down" in square;

export const indexOf = (grid: Grid, [row, column]: Position) => row * (grid.columns + 1) + column;

export const indicesOf = (grid: Grid, positions: readonly Position[]) =>
  positions.map((position) => indexOf(grid, position));

export const positionOf = (grid: Grid, index: number): Position => [
  Math.floor(index / (grid.columns + 1)),
  index % (grid.columns + 1),
];

export const nameOf = ([row, column]: Position) => `r${row}c${column}`;

export const sizeOf = (grid: Grid) => `${grid.columns}×${grid.rows}`;

export type Step = readonly [rows: number, columns: number];

export const ALONG: Record<Direction, Step> = { across: [0, 1], down: [1, 0] };

/** The square one step away, if the grid has one there. */
export function neighbour(grid: Grid, index: number, [rows, columns]: Step): number | undefined {
  const [fromRow, fromColumn] = positionOf(grid, index);
  const [row, column] = [fromRow + rows, fromColumn + columns];
  const inside = row >= 0 && row <= grid.rows && column >= 0 && column <= grid.columns;
  return inside ? indexOf(grid, [row, column]) : undefined;
}

export interface Line {
  /** The black square before the cells. */
  head: number;
  cells: number[];
}

/** The white cells in line with a white square, or after a black one. */
export function lineAt(grid: Grid, index: number, direction: Direction): Line {
  const stride = direction === "across" ? 1 : grid.columns + 1;
  // The edge is black, so neither walk can wrap into another row.
  let head = index;
  while (isWhite(grid.squares[head])) head -= stride;
  const cells = [];
  for (let at = head + stride; isWhite(grid.squares[at]); at += stride) cells.push(at);
  return { head, cells };
}

export function withSquares(grid: Grid, changes: Iterable<readonly [number, Square]>): Grid {
  const squares = [...grid.squares];
  for (const [index, square] of changes) squares[index] = square;
  return { ...grid, squares };
}

/** The changes that write a digit, or empty the cell, and rub it out of its runs' pencil marks. */
export function writing(grid: Grid, index: number, digit: number | null): [number, White][] {
  const changes: [number, White][] = [];
  for (const other of DIRECTIONS.flatMap((way) => lineAt(grid, index, way).cells)) {
    const cell = grid.squares[other];
    if (digit !== null && isWhite(cell) && cell.marks.includes(digit)) {
      changes.push([other, { ...cell, marks: toggled(cell.marks, digit) }]);
    }
  }
  return [...changes, [index, { digit, marks: [] }]];
}

/** The digits with this one added or taken away, ascending. */
export const toggled = (digits: readonly number[], digit: number): number[] =>
  DIGITS.filter((it) => digits.includes(it) !== (it === digit));
