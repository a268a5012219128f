// A grid as the page draws it. The engine says what its squares and runs are; the page numbers the
// squares of the full grid in reading order.

import type { Direction, Draft, Level, Note, Position, Square } from "./engine/api";
import { instantly } from "./engine/client";

export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9] as const;
export const DIRECTIONS = ["across", "down"] as const;

/** The page has an element for each square, and slows down past this many on a side. */
export const MAX_SIDE = 128;

export const LEVELS: Record<Level, string> = {
  easy: "Easy",
  medium: "Medium",
  hard: "Hard",
  expert: "Expert",
  extreme: "Extreme",
};

/** What a player has written, by square. A note is replaced and never changed in place. */
export type Notes = ReadonlyMap<number, Note>;

export type Offset = readonly [rows: number, columns: number];

/** The place of one clue. */
export interface Slot {
  /** The black square that it stands in. */
  readonly head: number;
  readonly direction: Direction;
}

export interface Run extends Slot {
  readonly cells: readonly number[];
}

export class Grid {
  /** The size of the play area. */
  readonly columns: number;
  readonly rows: number;
  /** In the order in which someone copies their clues. */
  readonly runs: readonly Run[];
  readonly diagram: string | null;
  /** By square. Equal spellings are equal squares. */
  readonly spellings: readonly string[];
  #squares: readonly Square[];
  #runAt: Record<Direction, Run[]> = { across: [], down: [] };

  /** Throws, with the cause, if it is not a grid that the page can show. */
  constructor(readonly draft: Draft) {
    if (draft.length > MAX_SIDE + 1 || (draft[0]?.length ?? 0) > MAX_SIDE + 1) {
      throw new Error(
        `This app shows grids of up to ${MAX_SIDE}×${MAX_SIDE}. The kakuro program takes larger ones.`,
      );
    }
    const { columns, rows, squares, runs, diagram } = instantly("survey", { grid: draft });
    this.columns = columns;
    this.rows = rows;
    this.diagram = diagram;
    this.spellings = draft.flat();
    this.#squares = squares;
    this.runs = runs.map(({ head, direction, cells }) => {
      const run = { head: this.indexOf(head), direction, cells: this.indicesOf(cells) };
      for (const index of [run.head, ...run.cells]) this.#runAt[direction][index] = run;
      return run;
    });
  }

  get size() {
    return `${this.columns}×${this.rows}`;
  }

  /** The white squares. */
  get cells(): number[] {
    return [...this.#squares.keys()].filter((index) => this.isWhite(index));
  }

  get hasClue(): boolean {
    return this.runs.some((run) => this.clue(run) !== null);
  }

  indexOf([row, column]: Position): number {
    return row * (this.columns + 1) + column;
  }

  indicesOf(positions: readonly Position[]): number[] {
    return positions.map((position) => this.indexOf(position));
  }

  positionOf(index: number): Position {
    return [Math.floor(index / (this.columns + 1)), index % (this.columns + 1)];
  }

  /** The square one step away, if the grid has one there. */
  neighbour(index: number, [rows, columns]: Offset): number | undefined {
    const [fromRow, fromColumn] = this.positionOf(index);
    const [row, column] = [fromRow + rows, fromColumn + columns];
    const inside = row >= 0 && row <= this.rows && column >= 0 && column <= this.columns;
    return inside ? this.indexOf([row, column]) : undefined;
  }

  isWhite(index: number): boolean {
    const square = this.#squares[index];
    return !!square && !("black" in square);
  }

  isGiven(index: number): boolean {
    return "given" in (this.#squares[index] ?? {});
  }

  /** What the grid itself has in a white square. */
  written(index: number): Note {
    const square = this.#squares[index];
    if (!square || "black" in square) return {};
    if ("given" in square) return { digit: square.given };
    return { digit: square.white.digit ?? undefined, marks: square.white.marks };
  }

  clue({ head, direction }: Slot): number | null {
    const square = this.#squares[head];
    return square && "black" in square ? square.black[direction] : null;
  }

  /** The run through a white square, or after a black one. */
  runAt(index: number, direction: Direction): Run | undefined {
    return this.#runAt[direction][index];
  }

  /** Notes as the engine takes them. */
  listed(notes: Notes): [Position, Note][] {
    return [...notes].map(([index, note]) => [this.positionOf(index), note]);
  }

  /** Notes as the engine gives them. */
  indexed(notes: readonly [Position, Note][]): Map<number, Note> {
    return new Map(notes.map(([position, note]) => [this.indexOf(position), note]));
  }
}

export const nameOf = ([row, column]: Position) => `r${row}c${column}`;
