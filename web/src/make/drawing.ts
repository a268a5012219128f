// Edits to a draft. Each returns a new grid.

import {
  ALONG,
  BLACK,
  DIRECTIONS,
  type Direction,
  EMPTY,
  type Grid,
  indexOf,
  isBlack,
  isWhite,
  neighbour,
  positionOf,
  type Square,
  withSquares,
} from "../grid";

/** The place of one clue: a black square, and a direction with a white cell next. */
export interface Slot {
  index: number;
  direction: Direction;
}

export function hasRun(grid: Grid, { index, direction }: Slot): boolean {
  const next = neighbour(grid, index, ALONG[direction]);
  return isBlack(grid.squares[index]) && next !== undefined && isWhite(grid.squares[next]);
}

/** In reading order, as someone copies a printed puzzle: within a square, down and then across. */
export const slotsOf = (grid: Grid): Slot[] =>
  grid.squares
    .flatMap((_, index) => DIRECTIONS.toReversed().map((direction) => ({ index, direction })))
    .filter((slot) => hasRun(grid, slot));

export function clueAt(grid: Grid, { index, direction }: Slot): number | null {
  const square = grid.squares[index];
  return isBlack(square) ? square[direction] : null;
}

export function withClue(grid: Grid, { index, direction }: Slot, clue: number | null): Grid {
  const square = grid.squares[index];
  return isBlack(square) ? withSquares(grid, [[index, { ...square, [direction]: clue }]]) : grid;
}

/** Makes a square of the play area white or black, and with it its twin under a half turn. */
export function painted(grid: Grid, index: number, white: boolean, withTwin: boolean): Grid {
  const [row, column] = positionOf(grid, index);
  if (row === 0 || column === 0) return grid;
  const twin = indexOf(grid, [grid.rows + 1 - row, grid.columns + 1 - column]);
  const changing = (withTwin ? [index, twin] : [index]).filter(
    (at) => isWhite(grid.squares[at]) !== white,
  );
  if (changing.length === 0) return grid;
  return withoutStrayClues(
    withSquares(
      grid,
      changing.map((at) => [at, white ? EMPTY : BLACK]),
    ),
  );
}

/** The grid cut or extended at its right and bottom. New squares are white. */
export function resized(grid: Grid, columns: number, rows: number): Grid {
  const squares = Array.from({ length: (columns + 1) * (rows + 1) }, (_, index): Square => {
    const [row, column] = [Math.floor(index / (columns + 1)), index % (columns + 1)];
    const kept = column <= grid.columns ? grid.squares[indexOf(grid, [row, column])] : undefined;
    return kept ?? (row === 0 || column === 0 ? BLACK : EMPTY);
  });
  return withoutStrayClues({ columns, rows, squares });
}

export const blank = (columns: number, rows: number) =>
  resized({ columns: 0, rows: 0, squares: [BLACK] }, columns, rows);

export const cleared = (grid: Grid): Grid => ({
  ...grid,
  squares: grid.squares.map((it) => (isWhite(it) ? EMPTY : BLACK)),
});

function withoutStrayClues(grid: Grid): Grid {
  const squares = grid.squares.map((square, index) => {
    if (!isBlack(square)) return square;
    const kept = (direction: Direction) =>
      hasRun(grid, { index, direction }) ? square[direction] : null;
    const [down, across] = [kept("down"), kept("across")];
    return down === square.down && across === square.across ? square : { down, across };
  });
  return { ...grid, squares };
}
