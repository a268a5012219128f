// The board of a game and the tools beside it: everything that the player's moves touch.

import type { Direction } from "../engine/api";
import { engine, instantly, Latest, refusalOf } from "../engine/client";
import type { Grid, Offset } from "../grid";
import { changeSettings } from "../store/settings";
import { Board, runTones } from "../ui/board";
import { keypad, setAvailable, tool } from "../ui/controls";
import { fill, h, plural } from "../ui/dom";
import { type Editable, type Key, showKeys } from "../ui/keys";
import { clearNotices, notify } from "../ui/notices";
import { SlowTask } from "../ui/slow-task";
import { Viewport } from "../ui/viewport";
import { finishCard } from "./finish";
import type { Game } from "./game";
import { StagedHint } from "./hint";
import type { Lesson, LessonHost } from "./lesson";
import { CombinationsPanel } from "./panel";
import { spell } from "./record";
import { Guide, isGuided, Rules } from "./rules";
import { WalkThrough } from "./walk";

export const KEYS = {
  Arrows: "Move, or go through the walk-through",
  "1–9": "Write a digit",
  "Shift+1–9": "Make a pencil mark",
  "Backspace, 0": "Erase",
  P: "Switch between pen and pencil",
  F: "Fill in the pencil marks",
  C: "Check for mistakes",
  H: "A hint, then its next page",
  Esc: "Close the hint or walk-through",
};

export class PlayArea implements Editable, LessonHost {
  readonly board = new Board("Puzzle");
  readonly viewport = new Viewport(this.board);
  readonly side: HTMLElement;
  /** A move makes a hint or a check that is under way out of date, and so cancels it. */
  readonly task = new SlowTask();
  #panel = new CombinationsPanel();
  #slot = h("div", { class: "slot" });
  #finish = h("div", { role: "status" });
  #undo = tool("Undo", "undo", () => this.undo());
  #redo = tool("Redo", "redo", () => this.redo());
  #pencil = tool("Pencil", "pencil", () => this.#setPencil(!this.#isPencilling));
  #entry: HTMLElement;
  #game?: Game;
  #lesson?: Lesson;
  #selected = 0;
  /** The cells that Check flagged, each with what it held then. */
  #flagged = new Map<number, string>();
  #reviewing = new Latest();
  #isPencilling = false;
  #wasFull = false;

  constructor(readonly chooseNew: () => void) {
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
    const cards = [this.task.element, this.#slot, this.#panel.element];
    this.side = h("div", { class: "side" }, this.#finish, this.#entry, ...cards);
    this.#setPencil(false);
    this.board.element.onclick = (event) => {
      const hit = this.board.locate(event);
      this.select(hit && this.#game && cellFor(this.#game.state.grid, hit.index, hit.half));
      this.board.focus();
    };
  }

  show(game: Game) {
    if (game !== this.#game) {
      const { grid } = game.state;
      this.#game = game;
      this.#selected = grid.cells.find((index) => !grid.isGiven(index)) ?? grid.cells[0] ?? 0;
      this.#flagged.clear();
      this.#wasFull = true;
      fill(this.#finish);
      this.viewport.reset();
      this.#teach(isGuided(game) && !game.state.solved ? new Guide(game, this) : undefined);
    }
    this.select();
  }

  /** Shows the game as it now is, after a move in this tab or another. */
  refresh(select?: number) {
    const game = this.#game;
    if (!game) return;
    for (const [index, held] of this.#flagged) {
      if (spell(game.state.notes.get(index)) !== held) this.#flagged.delete(index);
    }
    if (this.#flagged.size > 0) void this.#reviewFlags(game);
    this.task.cancel();
    clearNotices();
    this.#selected = select ?? this.#selected;
    if (this.#lesson && !this.#lesson.outlasts(game)) this.#teach(undefined);
    this.select();
  }

  select(index?: number) {
    const game = this.#game;
    if (!game) return;
    const isCell = index !== undefined && game.state.grid.isWhite(index);
    if (isCell) this.#selected = index;
    this.#draw(game);
    // A clue that a lesson names is brought into view, though it cannot be selected.
    this.viewport.reveal(index ?? this.#selected);
  }

  /** Changes the game. The action may return a square to select. */
  move(action: (game: Game) => unknown) {
    if (!this.#game || this.#lesson?.hidesGame) return;
    const index = action(this.#game);
    this.refresh(typeof index === "number" ? index : undefined);
  }

  close() {
    this.#teach(undefined);
    this.select();
    this.board.focus();
  }

  undo() {
    this.move((game) => game.undo());
  }

  redo() {
    this.move((game) => game.redo());
  }

  startAgain() {
    this.#teach(undefined);
    this.move((game) => game.startAgain());
  }

  showRules() {
    this.#teach(new Rules(this));
  }

  async walkThrough() {
    const game = this.#game;
    if (!game) return;
    const { grid } = game.state;
    const { steps } = await this.task
      .run("Solving…", (signal) => engine("explain", { puzzle: { grid: grid.draft } }, { signal }))
      .catch(noSteps);
    if (steps.length === 0) return;
    game.document.change((state) => {
      state.walked ||= !state.solved;
    });
    clearNotices();
    this.#teach(new WalkThrough(grid, steps, this));
  }

  press({ name, arrow, digit, isShifted }: Key): boolean {
    const always = { escape: () => this.close(), "?": () => showKeys(KEYS) };
    const inGame = {
      backspace: () => this.#erase(),
      delete: () => this.#erase(),
      p: () => this.#setPencil(!this.#isPencilling),
      f: () => this.#fillMarks(),
      c: () => this.#check(),
      h: () => this.#hint(),
    };
    const actions: Record<string, () => unknown> = this.#lesson?.hidesGame
      ? always
      : { ...always, ...inGame };
    const action = actions[name];
    if (digit === 0) this.#erase();
    else if (digit) this.#write(digit, this.#isPencilling !== isShifted);
    else if (arrow) this.#step(arrow);
    else action?.();
    return !!action || !!arrow || digit !== undefined;
  }

  #draw(game: Game) {
    const { grid, notes, history, solved } = game.state;
    const isHidden = !!this.#lesson?.hidesGame;
    const isDone = solved && !isHidden;
    const plain = { grid, notes, tones: isDone ? {} : runTones(grid, this.#selected) };
    const scene = this.#lesson?.scene(game);
    const tones = { wrong: isHidden ? [] : [...this.#flagged.keys()], ...(scene ?? plain).tones };
    this.board.draw({ ...(scene ?? plain), tones, selected: this.#selected });
    this.board.element.classList.toggle("solved", isDone);
    this.viewport.showRulers(!!scene);
    setAvailable(this.#undo, history.done.length > 0);
    setAvailable(this.#redo, history.undone.length > 0);
    this.#entry.hidden = this.#panel.element.hidden = isDone || isHidden;
    if (!isDone) fill(this.#finish);
    else if (!this.#finish.hasChildNodes()) {
      fill(
        this.#finish,
        finishCard(game, () => this.walkThrough(), this.chooseNew),
      );
    }
    if (!this.#entry.hidden) this.#inspect(game);
  }

  #inspect(game: Game) {
    const cell = game.state.grid.positionOf(this.#selected);
    const { help, full } = instantly("inspect", { ...game.request, cell });
    this.#panel.show(cell, help);
    if (full && !this.#wasFull) {
      notify("Every cell is filled, but not every digit is right. Check shows where.");
    }
    this.#wasFull = full;
  }

  /** Moves to the next white cell that way, or through the walk-through. */
  #step(offset: Offset) {
    if (this.#lesson?.hidesGame) {
      this.#lesson.turn?.(offset[0] + offset[1]);
    } else if (this.#game) {
      this.select(nextCell(this.#game.state.grid, this.#selected, offset));
      this.board.focus();
    }
  }

  /** Makes a move that a solved game does not take. */
  #enter(action: (game: Game) => void) {
    if (!this.#game?.state.solved) this.move(action);
  }

  /** Makes a move in the selected cell, if it takes one. */
  #enterInCell(action: (game: Game, at: number) => void) {
    this.#enter((game) => action(game, this.#selected));
    if (this.#game?.state.grid.isGiven(this.#selected) && !this.#entry.hidden)
      notify("This digit is given, and stays.");
  }

  #write(digit: number, isMark: boolean) {
    this.#enterInCell((game, at) => (isMark ? game.toggleMark(at, digit) : game.write(at, digit)));
    if (isMark && this.#game?.state.notes.get(this.#selected)?.digit && !this.#entry.hidden) {
      notify("This cell has a digit. Erase it to make pencil marks.");
    }
  }

  #erase() {
    this.#enterInCell((game, at) => game.erase([at]));
  }

  #fillMarks() {
    this.#enter((game) => game.fillMarks());
  }

  #setPencil(isOn: boolean) {
    this.#isPencilling = isOn;
    this.#pencil.ariaPressed = String(isOn);
    this.#entry.classList.toggle("pencilling", isOn);
  }

  #teach(lesson: Lesson | undefined) {
    if (this.#slot.contains(document.activeElement)) this.board.focus();
    if (this.#lesson instanceof Rules) changeSettings({ knowsRules: true });
    this.task.cancel();
    this.#lesson = lesson;
    fill(this.#slot, lesson?.element);
    this.side.scrollTop = 0;
    lesson?.begin();
  }

  async #check() {
    const game = this.#game;
    if (!game || game.state.solved) return;
    this.#reviewing.cancel();
    const cells = await this.task.run("Checking…", (signal) =>
      engine("mistakes", game.request, { signal }),
    );
    const { grid, notes } = game.state;
    const wrong = grid.indicesOf(cells);
    this.#flagged = new Map(wrong.map((index) => [index, spell(notes.get(index))]));
    this.select(wrong[0]);
    const inMarks = wrong.some((index) => !notes.get(index)?.digit);
    const flagged = `Flagged ${plural(wrong.length, "mistake")}.${inMarks ? " Flagged pencil marks leave out the right digit." : ""}`;
    notify(wrong.length > 0 ? flagged : "No mistakes so far.");
  }

  /** Where there are several solutions, a change to one cell can put another right. */
  async #reviewFlags(game: Game) {
    const cells = await engine("mistakes", game.request, { signal: this.#reviewing.start() });
    if (game !== this.#game) return;
    const wrong = new Set(game.state.grid.indicesOf(cells));
    this.#flagged = new Map([...this.#flagged].filter(([index]) => wrong.has(index)));
    this.#draw(game);
  }

  async #hint() {
    const game = this.#game;
    if (!game || game.state.solved) return;
    if (this.#lesson instanceof StagedHint) return this.#lesson.advance();
    const request = { ...game.request, near: game.state.grid.positionOf(this.#selected) };
    const hint = await this.task
      .run("Looking for a hint…", (signal) => engine("hint", request, { signal }))
      .catch(noSteps);
    if (!("look" in hint)) return;
    game.document.change((state) => {
      state.hints += 1;
    });
    clearNotices();
    this.#teach(new StagedHint(game, hint, this));
  }
}

function noSteps(error: unknown): never {
  const isAmbiguous = refusalOf(error)?.code === "not-unique";
  throw isAmbiguous
    ? new Error("There are no steps to show, since this puzzle has more than one solution.")
    : error;
}

function nextCell(grid: Grid, from: number, offset: Offset): number | undefined {
  const next = grid.neighbour(from, offset);
  return next === undefined || grid.isWhite(next) ? next : nextCell(grid, next, offset);
}

/** The cell that a click selects: the one clicked, or the first of the run whose clue it was. */
function cellFor(grid: Grid, index: number, half: Direction): number | undefined {
  if (grid.isWhite(index)) return index;
  const first = (way: Direction) => grid.runAt(index, way)?.cells[0];
  return first(half) ?? first("across") ?? first("down");
}
