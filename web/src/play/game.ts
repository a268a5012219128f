// A game in progress, and the record that it is stored as (see docs/web.md).

import { engine } from "../engine/client";
import { EMPTY, type Grid, isWhite, toggled, type White, withSquares, writing } from "../grid";
import { History } from "../history";
import type { Fields } from "../storage";

/** What the player wrote in a cell: a digit as `5`, pencil marks as `[127]`, or nothing. */
type Note = string;
const NOTE = /^(|[1-9]|\[1?2?3?4?5?6?7?8?9?\])$/;

type Edit = [index: number, before: Note, after: Note];
/** The edits that one undo takes back. */
type Move = Edit[];

const noteOf = ({ digit, marks }: White): Note =>
  digit !== null ? String(digit) : marks.length > 0 ? `[${marks.join("")}]` : "";

function cellOf(note: Note): White {
  if (note.startsWith("[")) return { digit: null, marks: [...note.slice(1, -1)].map(Number) };
  return note ? { digit: Number(note), marks: [] } : EMPTY;
}

export type Entry = readonly [index: number, digit: number | null];

export interface Origin {
  title: string;
  /** The puzzle as a text grid. */
  puzzle: string;
  level: string | null;
}

export class Game {
  readonly givenCells: number[];
  grid: Grid;
  history = new History<Move>();
  seconds = 0;
  hints = 0;
  isSolved = false;

  /** `puzzle` holds the clues, and any digits that are given. */
  constructor(
    readonly origin: Origin,
    readonly puzzle: Grid,
  ) {
    this.grid = puzzle;
    this.givenCells = [...puzzle.squares.keys()].filter(
      (at) => isWhite(puzzle.squares[at]) && !this.isOpen(at),
    );
  }

  /** Whether the player may write in this square. */
  isOpen(index: number): boolean {
    const square = this.puzzle.squares[index];
    return isWhite(square) && square.digit === null;
  }

  get openCells(): number[] {
    return [...this.puzzle.squares.keys()].filter((index) => this.isOpen(index));
  }

  /** Writes a digit. The same digit again erases it. */
  place(index: number, digit: number) {
    this.fillIn([[index, this.#cell(index).digit === digit ? null : digit]]);
  }

  /** Makes one move that writes these digits, or empties their cells. Returns the first cell. */
  fillIn(entries: readonly Entry[]): number | undefined {
    let grid = this.grid;
    for (const [index, digit] of entries.filter(([index]) => this.isOpen(index))) {
      grid = withSquares(grid, writing(grid, index, digit));
    }
    this.adopt(grid);
    return entries[0]?.[0];
  }

  toggleMark(index: number, digit: number) {
    const marks = toggled(this.#cell(index).marks, digit);
    this.adopt(withSquares(this.grid, [[index, { digit: null, marks }]]));
  }

  /** Makes one move that leaves the player's cells as they are in `grid`. */
  adopt(grid: Grid) {
    const move: Move = [];
    grid.squares.forEach((square, index) => {
      if (square === this.grid.squares[index] || !isWhite(square) || !this.isOpen(index)) return;
      const [before, after] = [noteOf(this.#cell(index)), noteOf(square)];
      if (before !== after) move.push([index, before, after]);
    });
    if (move.length === 0) return;
    this.history.record(move);
    this.#apply(move, "after");
  }

  /** Returns the square where the move began, if there was a move. */
  undo(): number | undefined {
    return this.#apply(this.history.undo() ?? [], "before");
  }

  redo(): number | undefined {
    return this.#apply(this.history.redo() ?? [], "after");
  }

  toRecord() {
    return {
      ...this.origin,
      cells: this.grid.squares.map((square) => (isWhite(square) ? noteOf(square) : "#")),
      done: this.history.done,
      undone: this.history.undone,
      seconds: Math.floor(this.seconds),
      hints: this.hints,
      solved: this.isSolved,
      saved: Date.now(),
    };
  }

  /** Throws, with the cause, if the record is damaged. */
  static async fromRecord(record: Fields): Promise<Game> {
    const { title, puzzle, level, cells, done, undone, seconds, hints, solved } = record;
    if (typeof title !== "string" || typeof puzzle !== "string")
      throw new Error("it has no puzzle");
    const origin = { title, puzzle, level: typeof level === "string" ? level : null };
    const game = new Game(origin, await engine("puzzle", puzzle));
    const isNote = (note: unknown) => typeof note === "string" && NOTE.test(note);
    const isEdit = (edit: unknown) =>
      Array.isArray(edit) &&
      Number.isInteger(edit[0]) &&
      game.isOpen(edit[0]) &&
      isNote(edit[1]) &&
      isNote(edit[2]);
    const areMoves = (moves: unknown): moves is Move[] =>
      Array.isArray(moves) && moves.every((move) => Array.isArray(move) && move.every(isEdit));
    const open = game.openCells;
    const fits = Array.isArray(cells) && cells.length === game.grid.squares.length;
    if (!fits || !open.every((index) => isNote(cells[index]))) {
      throw new Error("its digits do not fit its puzzle");
    }
    if (!areMoves(done) || !areMoves(undone)) throw new Error("its moves do not fit its puzzle");
    game.grid = withSquares(
      game.grid,
      open.map((index) => [index, cellOf(cells[index])] as const),
    );
    game.history = new History(done, undone);
    game.seconds = countOf(seconds);
    game.hints = countOf(hints);
    game.isSolved = solved === true;
    return game;
  }

  #cell(index: number): White {
    const square = this.grid.squares[index];
    return isWhite(square) ? square : EMPTY;
  }

  #apply(move: Move, side: "before" | "after"): number | undefined {
    if (move.length === 0) return undefined;
    const cells = move.map(
      ([index, before, after]) => [index, cellOf(side === "before" ? before : after)] as const,
    );
    this.grid = withSquares(this.grid, cells);
    this.isSolved = false;
    return move[0]?.[0];
  }
}

export const countOf = (value: unknown) =>
  typeof value === "number" && value > 0 ? Math.floor(value) : 0;
