// Draws a grid, for the eye and for screen readers, and redraws only the squares that change.

import {
  type Black,
  DIRECTIONS,
  type Direction,
  type Grid,
  isBlack,
  isWhite,
  lineAt,
  positionOf,
  type Square,
  type White,
} from "../grid";
import { fill, h, plural } from "./dom";
import { Viewport } from "./viewport";

/** The ways that a square can be lit. Each is a class, with what a screen reader says of it. */
const TONES = {
  "in-run": "",
  "lit-across": "",
  "lit-down": "",
  "wants-across": "",
  "wants-down": "",
  given: "given",
  involved: "part of the reasoning",
  target: "decided by this step",
  ambiguous: "ambiguous",
  wrong: "wrong",
};

export type Tone = keyof typeof TONES;
export type Tones = Partial<Record<Tone, readonly number[]>>;

export interface Scene {
  grid: Grid;
  selected?: number;
  tones?: Tones;
  /** By square: pencil marks to draw crossed out. */
  struck?: ReadonlyMap<number, readonly number[]>;
}

interface Drawn {
  element: HTMLElement;
  square?: Square;
  tones?: string;
  struck?: readonly number[];
}

export class Board {
  readonly element: HTMLElement;
  readonly viewport: Viewport;
  #drawn: Drawn[] = [];
  #indices = new WeakMap<Element, number>();
  #grid?: Grid;
  #selected?: Drawn;

  constructor(label: string) {
    this.element = h("div", { class: "board", role: "grid", "aria-label": label });
    this.viewport = new Viewport(this.element);
  }

  draw({ grid, selected, tones = {}, struck }: Scene) {
    if (grid.columns !== this.#grid?.columns || grid.rows !== this.#grid.rows) this.#build(grid);
    this.#grid = grid;
    const lit = new Map<number, string>();
    for (const [tone, indices] of Object.entries(tones)) {
      for (const index of indices) lit.set(index, `${lit.get(index) ?? ""} ${tone}`);
    }
    const changed = new Set<number>();
    this.#drawn.forEach((drawn, index) => {
      const square = grid.squares[index];
      const crossedOut = struck?.get(index);
      if (square && (square !== drawn.square || crossedOut !== drawn.struck)) {
        fill(drawn.element, ...(isWhite(square) ? written(square, crossedOut) : clues(square)));
        changed.add(index);
        if (drawn.square && (isBlack(square) || isBlack(drawn.square))) {
          for (const other of linesThrough(grid, index)) changed.add(other);
        }
      }
      if (lit.get(index) !== drawn.tones) changed.add(index);
      drawn.square = square;
      drawn.tones = lit.get(index);
      drawn.struck = crossedOut;
    });
    for (const index of changed) this.#describe(grid, index);
    this.#select(selected === undefined ? undefined : this.#drawn[selected]);
  }

  /** Gives the keyboard to the selected square. */
  focus() {
    this.#selected?.element.focus({ preventScroll: true });
  }

  reveal(index: number | undefined) {
    const drawn = index === undefined ? undefined : this.#drawn[index];
    if (drawn) this.viewport.reveal(drawn.element);
  }

  /** The square under a pointer, and the clue whose half of the square it is in. */
  locate({ clientX, clientY }: MouseEvent): { index: number; half: Direction } | undefined {
    const element = document.elementFromPoint(clientX, clientY)?.closest(".square");
    const index = element ? this.#indices.get(element) : undefined;
    if (!element || index === undefined) return undefined;
    const { left, top } = element.getBoundingClientRect();
    return { index, half: clientX - left > clientY - top ? "across" : "down" };
  }

  #build(grid: Grid) {
    const width = grid.columns + 1;
    const elements = grid.squares.map(() => h("div", { role: "gridcell" }));
    this.#drawn = elements.map((element) => ({ element }));
    this.#indices = new WeakMap(elements.map((element, index) => [element, index]));
    const rows = Array.from({ length: grid.rows + 1 }, (_, row) =>
      h("div", { role: "row" }, ...elements.slice(row * width, (row + 1) * width)),
    );
    fill(this.element, ...rows, ruler("columns", grid.columns), ruler("rows", grid.rows));
    this.viewport.reset(width, grid.rows + 1);
  }

  #describe(grid: Grid, index: number) {
    const { element, square, tones = "" } = this.#drawn[index] ?? {};
    if (!element || !square) return;
    const [row, column] = positionOf(grid, index);
    const states = tones.split(" ").map((tone) => TONES[tone as Tone]);
    const what = isWhite(square) ? spokenCell(grid, index, square) : spokenClues(square);
    const label = [`Row ${row}, column ${column}`, ...what, ...states.filter(Boolean)].join("; ");
    const hasClue = isBlack(square) && cluedWays(square).length > 0;
    element.className = `square ${isWhite(square) ? "white" : hasClue ? "black clued" : "black"}${tones}`;
    if (element.ariaLabel !== label) element.ariaLabel = label;
  }

  #select(next: Drawn | undefined) {
    const last = this.#selected;
    if (next === last) return;
    const hadFocus = document.activeElement === last?.element;
    this.#selected = next;
    next?.element.setAttribute("aria-selected", "true");
    next?.element.setAttribute("tabindex", "0");
    if (hadFocus) this.focus();
    last?.element.removeAttribute("aria-selected");
    last?.element.removeAttribute("tabindex");
    // With no square to stop at, the keyboard must still be able to pan.
    this.element.tabIndex = next ? -1 : 0;
  }
}

function written({ digit, marks }: White, struck: readonly number[] = []) {
  if (digit !== null) return [String(digit)];
  if (marks.length === 0) return [];
  const crowding = marks.length > 6 ? "many" : marks.length > 4 ? "some" : "few";
  const perLine = crowding === "few" ? 2 : 3;
  // Lines of text lay out several times as fast as an element for each mark.
  const items = marks.flatMap((mark, at) => [
    at > 0 && (at % perLine === 0 ? "\n" : " "),
    struck.includes(mark) ? h("s", {}, String(mark)) : String(mark),
  ]);
  const element = h("div", { class: `marks ${crowding}` }, ...items);
  element.normalize();
  return [element];
}

const cluedWays = (square: Black) => DIRECTIONS.filter((way) => square[way] !== null);

/** Without the space, assistive software would take 1 and 2 for 12. */
const clues = (square: Black) =>
  cluedWays(square).flatMap((way, at) => [
    at > 0 && " ",
    h("span", { class: way }, String(square[way])),
  ]);

function ruler(style: string, last: number) {
  const numbers = Array.from({ length: last }, (_, at) => h("span", {}, String(at + 1)));
  return h("div", { class: `ruler ${style}`, "aria-hidden": "true" }, ...numbers);
}

/** The cells whose labels name a clue or a run length that depends on this square. */
function linesThrough(grid: Grid, index: number): number[] {
  const sides = [index, index - 1, index - grid.columns - 1].filter((at) => at >= 0);
  return sides.flatMap((at) => DIRECTIONS.flatMap((way) => lineAt(grid, at, way).cells));
}

function spokenCell(grid: Grid, index: number, { digit, marks }: White): string[] {
  const runs = DIRECTIONS.map((way) => {
    const { head, cells } = lineAt(grid, index, way);
    const square = grid.squares[head];
    const clue = (isBlack(square) && square[way]) || "no clue";
    return `${way} ${clue} in ${plural(cells.length, "cell")}`;
  });
  const content = digit ?? (marks.length > 0 ? `pencil marks ${marks.join(" ")}` : "empty");
  return [String(content), ...runs];
}

function spokenClues(square: Black): string[] {
  const ways = cluedWays(square);
  const sums = ways.map((way) => square[way]).join(", ");
  return [ways.length > 0 ? `clue ${sums} ${ways.join(" then ")}` : "black"];
}

/** Lights the runs that a square lies in or starts, and their clues. */
export function runTones(
  grid: Grid,
  index: number,
  ways: readonly Direction[] = DIRECTIONS,
): Tones {
  const tones: Tones = {};
  for (const way of ways) {
    const { head, cells } = lineAt(grid, index, way);
    tones["in-run"] = [...(tones["in-run"] ?? []), ...cells];
    tones[`lit-${way}`] = [head];
  }
  return tones;
}
