// What hints, the walk-through and the Learn page share: a step, in words and on the board.

import type { Move, Note, Position, RunName, Step } from "../engine/api";
import { instantly } from "../engine/client";
import type { Grid, Notes } from "../grid";
import type { Scene, Tones } from "../ui/board";
import { button, iconButton } from "../ui/controls";
import { type Child, h } from "../ui/dom";
import type { Game } from "./game";

/** A card of teaching beside the board, which has a say in what the board shows. */
export interface Lesson {
  readonly element: HTMLElement;
  /** Whether the board shows a copy of the puzzle, and the game takes no moves meanwhile. */
  readonly hidesGame?: boolean;
  /** Shows its first page. */
  begin(): void;
  /** What the board is to show, if not just the game. */
  scene(game: Game): Scene | undefined;
  /** Hears of a move, and says whether it still applies. */
  outlasts(game: Game): boolean;
  /** Goes this many pages on, or back. */
  turn?(pages: number): void;
}

/** What a lesson may ask of the page that it is on. */
export interface LessonHost {
  /** Draws the lesson's scene, and selects this square. */
  select(index?: number): void;
  /** Makes a move for the player. */
  move(action: (game: Game) => void): void;
  close(): void;
}

/** A card whose heading and buttons stay put while its text scrolls. */
export function lessonCard(
  title: HTMLElement,
  host: LessonHost,
  text: HTMLElement,
  ...buttons: Child[]
) {
  text.classList.add("findings", "scrolls");
  text.tabIndex = 0;
  const close = iconButton("Close", "close", () => host.close());
  return h(
    "section",
    { class: "card lesson" },
    h("div", { class: "heading" }, title, close),
    text,
    buttons.length > 0 && h("div", { class: "row" }, ...buttons),
  );
}

/** A paragraph in which each cell's name, such as r2c3, points the cell out. */
export function prose(text: string, pointAt?: (cell: Position) => void) {
  const parts = text.split(/\b(r\d+c\d+)\b/).map((part, at) => {
    if (at % 2 === 0 || !pointAt) return part;
    const [row = 0, column = 0] = part.slice(1).split("c").map(Number);
    return button(part, () => pointAt([row, column]), "cell-name");
  });
  return h("p", {}, ...parts);
}

export function reasoning(step: Step, pointAt?: (cell: Position) => void): HTMLElement[] {
  const lines = step.chain?.length ? step.chain : [{ depth: 0, text: step.text }];
  return lines.map(({ depth, text }) => {
    const line = prose(text, pointAt);
    line.style.marginLeft = `${0.75 * depth}em`;
    return line;
  });
}

/** Lights the cells and the runs that some reasoning is about. */
export function subjectTones(
  grid: Grid,
  { cells, clues }: { cells: Position[]; clues: RunName[] },
): Tones {
  const runs = clues.flatMap(
    ({ cell, direction }) => grid.runAt(grid.indexOf(cell), direction) ?? [],
  );
  const heads = (way: string) =>
    runs.filter(({ direction }) => direction === way).map(({ head }) => head);
  return {
    involved: [...new Set([...grid.indicesOf(cells), ...runs.flatMap((run) => run.cells)])],
    "lit-across": heads("across"),
    "lit-down": heads("down"),
  };
}

/** The cells whose digit or candidates a step decides. */
export const decided = (grid: Grid, { placed, removed }: Step) =>
  (placed.length > 0 ? placed : removed).map(([row, column]) => grid.indexOf([row, column]));

const movesOf = ({ placed, marks }: Step): Move[] => [
  ...placed.map(([row, column, digit]): Move => ({ write: [[row, column], digit] })),
  ...marks.map(({ cell, digits }): Move => ({ marks: [cell, digits] })),
];

/** The notes after some moves. */
function after(grid: Grid, notes: Notes, moves: Move[]): Map<number, Note> {
  const request = { puzzle: { grid: grid.draft }, notes: grid.listed(notes), moves };
  return new Map([...notes, ...grid.indexed(instantly("play", request))]);
}

export const notesAfter = (grid: Grid, before: Notes, steps: readonly Step[]) =>
  after(grid, before, steps.flatMap(movesOf));

/** The board after the last of `steps`, with the candidates that it removes crossed out. */
export function stepScene(grid: Grid, before: Notes, steps: readonly Step[]): Scene {
  const notes = notesAfter(grid, before, steps);
  const step = steps.at(-1);
  if (!step) return { grid, notes };
  const tones = { ...subjectTones(grid, step), target: decided(grid, step) };
  // Reasoning about candidates needs those of all its cells, also where nobody has pencilled them.
  if (step.placed.length === 0) {
    const filled = after(grid, before, [...steps.slice(0, -1).flatMap(movesOf), "fill"]);
    for (const index of tones.involved ?? []) {
      const [own, candidates] = [notes.get(index), filled.get(index)];
      if (candidates && !own?.digit && !own?.marks?.length) notes.set(index, candidates);
    }
  }
  const struck = new Map<number, number[]>();
  for (const [row, column, digit] of step.removed) {
    const index = grid.indexOf([row, column]);
    struck.set(index, [...(struck.get(index) ?? []), digit]);
  }
  return { grid, notes, struck, tones };
}
