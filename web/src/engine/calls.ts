// The calls of crates/kakuro-wasm, with what each takes and gives.

import type { Direction, Grid, Position } from "../grid";

export interface Calls {
  generate(recipe: Recipe): Opening;
  /** Validates and solves a grid, to play it. */
  open(grid: Grid): Opening;
  /** The puzzle that a text spells. */
  puzzle(text: string): Grid;
  /** The shortest text that spells a puzzle. */
  spell(grid: Grid): string;
  /** The puzzle with this number, from 1, in a text of any notation. */
  read(request: { text: string; diagram: string; number: number }): Reading;
  write(request: { title: string; grid: Grid; format: Format }): string;
  inspect(request: { grid: Grid; cell: Position }): Inspection;
  fillMarks(grid: Grid): Grid;
  mistakes(grid: Grid): Position[];
  grade(grid: Grid): string | null;
  hint(request: { grid: Grid; near: Position }): Hint | null;
  explain(grid: Grid): Step[];
  combinations(question: Question): Sums;
  table(nothing: null): TableRow[];
  /** Gives back a grid of any faults, or refuses what is not a grid at all. */
  draft(grid: unknown): Grid;
  check(grid: Grid): Verdict;
  complete(request: { grid: Grid; level: string | null; seed: string }): Completion;
  /** Gives no counts if they are likely to take longer than `seconds`. */
  census(request: { grid: Grid; seconds: number }): CensusAnswer;
}

export type Format = "text" | "json" | "url" | "pzprv3";

/** The most columns or rows that the engine sends to the page. */
export const MAX_SIDE = 128;

export const LEVELS = { easy: "Easy", medium: "Medium", hard: "Hard", expert: "Expert" };

export interface Recipe {
  size: string;
  level: string;
  /** In decimal, since a seed may pass 2^53. */
  seed: string;
}

export const randomSeed = () => String(Math.floor(Math.random() * 1e9));

export interface Opening {
  /** The clues, and those digits without which they have several solutions. */
  puzzle: Grid;
  text: string;
  isUnique: boolean;
}

export interface Reading {
  count: number;
  title: string | null;
  grid: Grid | null;
  /** Why it cannot be played, or, with no grid, why it cannot be read. */
  problem: string | null;
  warning: string | null;
}

export interface Combination {
  digits: number[];
  fits: boolean;
}

export interface RunHelp {
  direction: Direction;
  clue: number | null;
  cells: number;
  combinations: Combination[];
  required: number[];
}

export interface CellHelp {
  runs: RunHelp[];
  possible: number[];
}

export interface Inspection {
  help: CellHelp | null;
  isFull: boolean;
  isSolved: boolean;
}

export interface Question {
  sum: number;
  cells: number;
  with: string;
  without: string;
  marks: string;
}

export interface Sums {
  combinations: Combination[];
  possible: number[];
  required: number[];
  marks: number[][];
}

export interface TableRow {
  cells: number;
  sum: number;
  combinations: number[][];
}

export interface Clue {
  cell: Position;
  direction: Direction;
}

/** What a piece of reasoning is about. */
export interface Subject {
  cells: Position[];
  clues: Clue[];
}

export type Placement = [row: number, column: number, digit: number];

export interface Step extends Subject {
  technique: string;
  name: string;
  text: string;
  placed: Placement[];
  removed: Placement[];
  /** The candidates, after the step, of the cells that it reads or narrows. */
  marks: { cell: Position; digits: number[] }[];
  /** The text of a what-if or chain, line by line. */
  chain?: { depth: number; text: string }[];
}

export interface Hint extends Subject {
  look: string;
  method: string;
  answer: string;
  steps: Step[];
}

export interface Repair extends Clue {
  clue: number;
}

export interface Verdict {
  status: "unique" | "multiple" | "none" | "unknown";
  problems: { kind: string; message: string; cells: Position[] }[];
  repairs?: Repair[];
}

/** A puzzle, or else the cells that stayed ambiguous whatever was tried. */
export type Completion = { grid: Grid } | { resisting: Position[] };

export interface CensusAnswer {
  predictedSeconds: number | null;
  /** The counts are in decimal. */
  counts: {
    fillings: string;
    unique: string;
    symmetries: string;
    filling_classes: string;
    unique_classes: string;
  } | null;
}
