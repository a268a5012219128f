// A game in progress. The engine makes its moves; this keeps them, their history and the time.

import type { Move as EngineMove, Position } from "../engine/api";
import { instantly } from "../engine/client";
import type { Notes } from "../grid";
import { clockName, type Document } from "../store/documents";
import { amountOf, glance, save } from "../store/storage";
import { type Edit, type GameState, type Move, setNote, spell } from "./record";
import { recordSolved } from "./solved";

const CLOCK_VERSION = 1;

export class Game {
  constructor(readonly document: Document<GameState>) {}

  get state(): Readonly<GameState> {
    return this.document.state;
  }

  /** The puzzle and the notes, as the engine takes them. */
  get request() {
    const { grid, notes } = this.state;
    return { puzzle: { grid: grid.draft }, notes: grid.listed(notes) };
  }

  get seconds(): number {
    const { seconds } = this.#clock();
    return seconds === undefined ? this.state.seconds : amountOf(seconds);
  }

  /** Adds the time from `since` to now, less any of it that another window has added. */
  countTime(since: number) {
    const counted = Math.min(amountOf(this.#clock().until), Date.now());
    this.#setClock(this.seconds + (Date.now() - Math.max(since, counted)) / 1000);
  }

  /** Writes a digit. The same digit again erases it. */
  write(index: number, digit: number | null) {
    this.#play((cell) => [
      { write: [cell(index), this.state.notes.get(index)?.digit === digit ? null : digit] },
    ]);
  }

  erase(indices: readonly number[]) {
    this.#play((cell) => indices.map((index) => ({ write: [cell(index), null] })));
  }

  toggleMark(index: number, digit: number) {
    this.#play((cell) => [{ mark: [cell(index), digit] }]);
  }

  fillMarks() {
    this.#play(() => ["fill"]);
  }

  /** Takes over the notes that a grid came with, as one move. If they solve it, nobody did. */
  adopt(notes: Notes) {
    this.document.annotate((state) => {
      this.#record({ edits: this.#editsFor(notes) });
      state.solved = this.#isSolved();
    });
  }

  /** Empties the grid and the clock, in a move that can be undone. */
  startAgain() {
    this.#change(({ notes }) => {
      const edits = this.#editsFor(new Map([...notes.keys()].map((index) => [index, {}])));
      this.#record({ edits, seconds: this.seconds });
      this.#setClock(0);
    });
  }

  /** Returns the square where the move began, if there was a move. */
  undo(): number | undefined {
    return this.#change(({ history }) => this.#apply(history.undo(), -1));
  }

  redo(): number | undefined {
    return this.#change(({ history }) => this.#apply(history.redo(), 1));
  }

  #play(moves: (cell: (index: number) => Position) => EngineMove[]) {
    this.#change(({ grid }) => {
      const request = { ...this.request, moves: moves((index) => grid.positionOf(index)) };
      this.#record({ edits: this.#editsFor(grid.indexed(instantly("play", request))) });
    });
  }

  #editsFor(notes: Notes): Edit[] {
    const edits = [...notes].map(
      ([at, note]): Edit => [at, spell(this.state.notes.get(at)), spell(note)],
    );
    // Undo goes to the first, which should be the cell that the player wrote in.
    const isWritten = ([, before, after]: Edit) =>
      Number(/^\d$/.test(before) || /^\d$/.test(after));
    return edits
      .filter(([, before, after]) => before !== after)
      .sort((a, b) => isWritten(b) - isWritten(a));
  }

  #record(move: Move) {
    if (move.edits.length === 0 && !move.seconds) return;
    this.state.history.record(move);
    this.#apply({ edits: move.edits }, 1);
  }

  /** Takes a move, or with -1 takes it back. */
  #apply(move: Move | undefined, way: 1 | -1): number | undefined {
    for (const [index, before, after] of move?.edits ?? []) {
      setNote(this.state.notes, index, way === 1 ? after : before);
    }
    if (move?.seconds) this.#setClock(Math.max(this.seconds - way * move.seconds, 0));
    return move?.edits[0]?.[0];
  }

  /** Makes a change, and works out whether it has solved the puzzle. */
  #change<T>(action: (state: GameState) => T): T {
    return this.document.change((state) => {
      const result = action(state);
      state.solved = this.#isSolved();
      if (state.solved) recordSolved(this.document.id, state, this.seconds);
      return result;
    });
  }

  #isSolved(): boolean {
    const { grid, notes } = this.state;
    const [first = 0] = grid.cells;
    const mayBeFull = grid.cells.every((at) => grid.isGiven(at) || notes.get(at)?.digit);
    return (
      mayBeFull && instantly("inspect", { ...this.request, cell: grid.positionOf(first) }).solved
    );
  }

  #clock() {
    return glance(clockName(this.document.id), CLOCK_VERSION);
  }

  #setClock(seconds: number) {
    this.document.state.seconds = seconds;
    save(clockName(this.document.id), CLOCK_VERSION, { seconds, until: Date.now() });
  }
}
