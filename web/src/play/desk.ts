// The board of a game and the tools beside it: everything that the player's moves touch.

import { engine, Latest } from "../engine/client";
import {
  type Direction,
  type Grid,
  indexOf,
  indicesOf,
  isWhite,
  lineAt,
  neighbour,
  positionOf,
  type Step,
} from "../grid";
import { Board, runTones } from "../ui/board";
import { button, keypad, row, setAvailable, tool } from "../ui/controls";
import { fill, h, plural } from "../ui/dom";
import { Errand } from "../ui/errand";
import { icon } from "../ui/icons";
import { ARROWS, digitOf, type Editable, showKeys } from "../ui/keys";
import { notify } from "../ui/notices";
import { timeText } from "./clock";
import type { Entry, Game } from "./game";
import { StagedHint } from "./hint";
import type { Classroom } from "./lesson";
import { Panel } from "./panel";
import { Walk } from "./walk";

export const KEYS = {
  Arrows: "Move, or go through the walk-through",
  "1–9": "Write a digit",
  "Shift+1–9": "Make a pencil mark",
  "Backspace, 0": "Erase",
  P: "Switch between pen and pencil",
  F: "Fill in the pencil marks",
  C: "Check for mistakes",
  H: "A hint, then its next stage",
  Esc: "Close the hint or walk-through",
};

export class Desk implements Editable {
  readonly board = new Board("Puzzle");
  readonly side: HTMLElement;
  /** A move makes a hint or a check out of date, and so cancels it. */
  readonly errand = new Errand();
  #panel = new Panel();
  #slot = h("div", { class: "slot" });
  #finish = h("div", { role: "status" });
  #undo = tool("Undo", "undo", () => this.undo());
  #redo = tool("Redo", "redo", () => this.redo());
  #pencil = tool("Pencil", "pencil", () => this.#setPencil(!this.#isPencilling));
  #entry: HTMLElement;
  #inspecting = new Latest();
  #game?: Game;
  #lesson?: StagedHint | Walk;
  #selected = 0;
  #wrong: number[] = [];
  #isPencilling = false;
  #wasFull = false;

  #room: Classroom = {
    present: (index) => {
      if (this.#lesson instanceof Walk) this.#selected = index ?? this.#selected;
      this.#draw();
      this.board.reveal(index);
    },
    pointAt: (cell) => this.#select(this.#game && indexOf(this.#game.grid, cell)),
    close: () => {
      this.#teach(undefined);
      this.#select();
      this.board.focus();
    },
  };

  constructor(
    readonly onChange: () => void,
    readonly chooseNew: () => void,
  ) {
    const tools = [
      this.#undo,
      this.#redo,
      tool("Erase", "erase", () => this.#erase()),
      this.#pencil,
      tool("Fill", "marks", () => this.#fillMarks()),
      tool("Check", "check", () => this.#check()),
      tool("Hint", "hint", () => this.#hint()),
    ];
    const digits = keypad("Digits", (digit) => this.#write(digit, this.#isPencilling));
    this.#entry = h("div", { class: "entry" }, digits, h("div", { class: "tools" }, ...tools));
    const cards = [this.errand.element, this.#slot, this.#panel.element];
    this.side = h("div", { class: "side" }, this.#finish, this.#entry, ...cards);
    this.#setPencil(false);
    this.board.element.onclick = (event) => {
      const hit = this.board.locate(event);
      this.#select(hit && this.#game && cellFor(this.#game.grid, hit.index, hit.half));
      this.board.focus();
    };
  }

  /** Puts a game on the desk. */
  lay(game: Game) {
    if (game === this.#game) return;
    if (game.origin.puzzle !== this.#game?.origin.puzzle) {
      this.#selected = game.grid.squares.findIndex(isWhite);
      this.board.viewport.reset(game.grid.columns + 1, game.grid.rows + 1);
    }
    this.#game = game;
    this.#wrong = [];
    fill(this.#finish);
    this.#teach(undefined);
    this.#draw();
    void this.#inspect(game);
  }

  undo() {
    this.#move((game) => game.undo());
  }

  redo() {
    this.#move((game) => game.redo());
  }

  startAgain() {
    this.#move((game) => game.adopt(game.puzzle));
  }

  async walk() {
    const puzzle = this.#game?.puzzle;
    if (!puzzle) return;
    const steps = await this.errand.run("Solving…", (signal) =>
      engine("explain", puzzle, { signal }),
    );
    const walk = new Walk(puzzle, steps, this.#room);
    this.#teach(walk);
    walk.advance(0);
  }

  press(event: KeyboardEvent): boolean {
    const [digit, arrow] = [digitOf(event), ARROWS[event.key]];
    const action = {
      backspace: () => this.#erase(),
      delete: () => this.#erase(),
      p: () => this.#setPencil(!this.#isPencilling),
      f: () => this.#fillMarks(),
      c: () => this.#check(),
      h: () => this.#hint(),
      escape: () => this.#room.close(),
      "?": () => showKeys(KEYS),
    }[event.key.toLowerCase()];
    if (action) action();
    else if (arrow) this.#step(arrow);
    else if (digit === 0) this.#erase();
    else if (digit) this.#write(digit, this.#isPencilling !== isShifted(event));
    return !!action || !!arrow || digit !== undefined;
  }

  #draw() {
    const game = this.#game;
    if (!game) return;
    const isWalking = this.#lesson instanceof Walk;
    const isDone = game.isSolved && !isWalking;
    const plain = { grid: game.grid, tones: isDone ? {} : runTones(game.grid, this.#selected) };
    const scene = this.#lesson?.scene ?? plain;
    const tones = { wrong: isWalking ? [] : this.#wrong, ...scene.tones, given: game.givenCells };
    this.board.draw({ ...scene, tones, selected: this.#selected });
    this.board.element.classList.toggle("solved", isDone);
    this.board.element.classList.toggle("teaching", !!this.#lesson);
    setAvailable(this.#undo, game.history.done.length > 0);
    setAvailable(this.#redo, game.history.undone.length > 0);
    this.#entry.hidden = this.#panel.element.hidden = isDone || isWalking;
    if (!isDone) fill(this.#finish);
    else if (!this.#finish.hasChildNodes()) fill(this.#finish, this.#finishCard(game));
  }

  #finishCard(game: Game) {
    const help = game.hints > 0 ? plural(game.hints, "hint") : "no hints";
    return h(
      "section",
      { class: "card finish" },
      icon("check"),
      h("h2", {}, "Solved!"),
      h("p", {}, `In ${timeText(game.seconds)}, with ${help}.`),
      row(
        button("Walk through it", () => this.walk()),
        button("Next puzzle", this.chooseNew, "primary"),
      ),
    );
  }

  /** Asks the engine about the selected cell, and whether the puzzle is solved. */
  async #inspect(game: Game) {
    const request = { grid: game.grid, cell: positionOf(game.grid, this.#selected) };
    const signal = this.#inspecting.start();
    const { help, isFull, isSolved } = await engine("inspect", request, { signal });
    if (help) this.#panel.show(request.cell, help);
    if (isFull && !isSolved && !this.#wasFull) {
      notify("Every cell is filled, but not every digit is right. Check shows where.", "passing");
    }
    this.#wasFull = isFull;
    if (isSolved !== game.isSolved) {
      game.isSolved = isSolved;
      this.onChange();
      this.#draw();
    }
  }

  #select(index = this.#selected) {
    this.#selected = index;
    this.#draw();
    this.board.reveal(index);
    if (this.#game) void this.#inspect(this.#game);
  }

  /** Moves to the next white cell that way, or through the walk-through. */
  #step(step: Step) {
    if (this.#lesson instanceof Walk) {
      this.#lesson.advance(step[0] + step[1]);
    } else if (this.#game) {
      this.#select(nextCell(this.#game.grid, this.#selected, step));
      this.board.focus();
    }
  }

  /** Changes the game. `change` may return a square to select. */
  #move(change: (game: Game) => unknown) {
    const game = this.#game;
    if (!game || this.#lesson instanceof Walk) return;
    const before = game.grid;
    const index = change(game);
    if (game.grid === before) return;
    this.#wrong = this.#wrong.filter((at) => game.grid.squares[at] === before.squares[at]);
    this.#teach(undefined);
    this.onChange();
    this.#select(typeof index === "number" ? index : undefined);
  }

  #write(digit: number, isMark: boolean) {
    if (this.#game?.isSolved) return;
    const at = this.#selected;
    this.#move((game) => (isMark ? game.toggleMark(at, digit) : game.place(at, digit)));
  }

  #erase() {
    if (!this.#game?.isSolved) this.#move((game) => game.fillIn([[this.#selected, null]]));
  }

  #setPencil(isOn: boolean) {
    this.#isPencilling = isOn;
    this.#pencil.ariaPressed = String(isOn);
    this.#entry.classList.toggle("pencilling", isOn);
  }

  #teach(lesson: StagedHint | Walk | undefined) {
    if (this.#slot.contains(document.activeElement)) this.board.focus();
    this.errand.cancel();
    this.#lesson = lesson;
    fill(this.#slot, lesson?.element);
  }

  async #fillMarks() {
    const game = this.#game;
    if (!game) return;
    const grid = await this.errand.run("Filling in…", (signal) =>
      engine("fillMarks", game.grid, { signal }),
    );
    this.#move(() => game.adopt(grid));
  }

  async #check() {
    const game = this.#game;
    if (!game) return;
    const cells = await this.errand.run("Checking…", (signal) =>
      engine("mistakes", game.grid, { signal }),
    );
    const wrong = indicesOf(game.grid, cells).filter((index) => game.isOpen(index));
    this.#wrong = wrong;
    this.#teach(undefined);
    this.#room.present(this.#wrong[0]);
    const flagged = `Flagged ${plural(wrong.length, "mistake")}.`;
    notify(wrong.length > 0 ? flagged : "No mistakes so far.", "passing");
  }

  async #hint() {
    const game = this.#game;
    if (!game) return;
    if (this.#lesson instanceof StagedHint) {
      this.#lesson.advance();
      return;
    }
    const request = { grid: game.grid, near: positionOf(game.grid, this.#selected) };
    const hint = await this.errand.run("Looking for a hint…", (signal) =>
      engine("hint", request, { signal }),
    );
    if (!hint) return;
    game.hints += 1;
    this.onChange();
    const accept = (entries: Entry[]) => this.#move(() => game.fillIn(entries));
    const lesson = new StagedHint(game.grid, hint, this.#room, accept);
    this.#teach(lesson);
    lesson.advance();
  }
}

/** Whether Shift makes this a pencil mark. Some layouts need Shift to type a digit at all. */
const isShifted = ({ shiftKey, key }: KeyboardEvent) => shiftKey && !/^\d$/.test(key);

function nextCell(grid: Grid, from: number, step: Step): number | undefined {
  const next = neighbour(grid, from, step);
  return next === undefined || isWhite(grid.squares[next]) ? next : nextCell(grid, next, step);
}

/** The cell that a click selects: the one clicked, or the first of the run whose clue it was. */
function cellFor(grid: Grid, index: number, half: Direction): number | undefined {
  if (isWhite(grid.squares[index])) return index;
  const first = (way: Direction) => lineAt(grid, index, way).cells[0];
  return first(half) ?? first("across") ?? first("down");
}
