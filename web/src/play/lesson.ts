// What hints and the walk-through share: showing a step, in words and on the board.

import type { Step, Subject } from "../engine/calls";
import {
  type Grid,
  indexOf,
  indicesOf,
  isWhite,
  lineAt,
  type Position,
  type Square,
  withSquares,
  writing,
} from "../grid";
import type { Scene, Tones } from "../ui/board";
import { button, iconButton } from "../ui/controls";
import { type Child, h } from "../ui/dom";

/** A card of teaching beside the board, which decides what the board shows. */
export interface Lesson {
  readonly element: HTMLElement;
  readonly scene: Scene;
}

/** What a lesson may ask of the page that it is on. */
export interface Classroom {
  /** Draws the lesson's scene, and brings this square into view. */
  present(index: number | undefined): void;
  pointAt(cell: Position): void;
  close(): void;
}

export function lessonCard(title: HTMLElement, room: Classroom, ...content: Child[]) {
  const heading = h(
    "div",
    { class: "heading" },
    title,
    iconButton("Close", "close", () => room.close()),
  );
  return h("section", { class: "card lesson" }, heading, ...content);
}

/** A paragraph in which each cell's name, such as r2c3, points the cell out. */
export function prose(text: string, room: Classroom) {
  const parts = text.split(/\b(r\d+c\d+)\b/).map((part, at) => {
    if (at % 2 === 0) return part;
    const [row = 0, column = 0] = part.slice(1).split("c").map(Number);
    return button(part, () => room.pointAt([row, column]), "cell-name");
  });
  return h("p", {}, ...parts);
}

export function reasoning(step: Step, room: Classroom): HTMLElement[] {
  const lines = step.chain?.length ? step.chain : [{ depth: 0, text: step.text }];
  return lines.map(({ depth, text }) => {
    const line = prose(text, room);
    line.style.marginLeft = `${depth}em`;
    return line;
  });
}

export function subjectTones(grid: Grid, { cells, clues }: Subject): Tones {
  const heads = (way: string) =>
    clues.filter(({ direction }) => direction === way).map(({ cell }) => indexOf(grid, cell));
  const runs = clues.flatMap(
    ({ cell, direction }) => lineAt(grid, indexOf(grid, cell), direction).cells,
  );
  return {
    involved: [...new Set([...indicesOf(grid, cells), ...runs])],
    "lit-across": heads("across"),
    "lit-down": heads("down"),
  };
}

const decided = (grid: Grid, { placed, removed }: Step) =>
  (placed.length > 0 ? placed : removed).map(([row, column]) => indexOf(grid, [row, column]));

/** The squares that a step changes, as it leaves them. */
export function outcome(grid: Grid, { placed, marks }: Step): Map<number, Square> {
  const changes = new Map<number, Square>(
    placed.flatMap(([row, column, digit]) => writing(grid, indexOf(grid, [row, column]), digit)),
  );
  for (const { cell, digits } of marks) {
    const index = indexOf(grid, cell);
    const square = changes.get(index) ?? grid.squares[index];
    if (isWhite(square) && square.digit === null)
      changes.set(index, { digit: null, marks: digits });
  }
  return changes;
}

/** The grid after a step, with the candidates that the step removes still there, crossed out. */
export function stepScene(after: Grid, step: Step): Scene {
  const struck = new Map<number, number[]>();
  for (const [row, column, digit] of step.removed) {
    const index = indexOf(after, [row, column]);
    struck.set(index, [...(struck.get(index) ?? []), digit]);
  }
  const restored = [...struck].flatMap(([index, digits]): [number, Square][] => {
    const square = after.squares[index];
    const isEmpty = isWhite(square) && square.digit === null;
    return isEmpty
      ? [[index, { digit: null, marks: [...new Set([...square.marks, ...digits])].sort() }]]
      : [];
  });
  const tones = { ...subjectTones(after, step), target: decided(after, step) };
  return { grid: withSquares(after, restored), tones, struck };
}

export const focusOf = ({ tones }: Scene) =>
  tones?.wrong?.[0] ?? tones?.target?.[0] ?? tones?.involved?.[0];
