// A hint, a page at a time: where to look, what to try, and then each step to the digit.

import type { Hint, Position } from "../engine/api";
import type { Grid, Notes } from "../grid";
import type { Scene } from "../ui/board";
import { button, iconButton, setAvailable } from "../ui/controls";
import { fill, h } from "../ui/dom";
import type { Game } from "./game";
import {
  decided,
  type Lesson,
  type LessonHost,
  lessonCard,
  prose,
  reasoning,
  stepScene,
  subjectTones,
} from "./lesson";
import { spell } from "./record";

/** The pages before the first step. */
const POINTERS = 2;

export class StagedHint implements Lesson {
  readonly element: HTMLElement;
  #title = h("h2");
  #text = h("div", { role: "status" });
  #back = iconButton("Previous", "back", () => this.turn(-1));
  #next = button("", () => this.advance(), "primary");
  #page = 0;
  #grid: Grid;
  /** The notes when the hint was asked for. */
  #notes: Notes;
  /** The cells with a mistake. A hint that has any is about nothing else. */
  #wrong: number[];
  #answer?: { index: number; digit: number };

  constructor(
    game: Game,
    readonly hint: Hint,
    readonly host: LessonHost,
  ) {
    const grid = game.state.grid;
    this.#grid = grid;
    this.#notes = new Map(game.state.notes);
    const mistakes = hint.steps.filter(({ technique }) => technique === "mistake");
    this.#wrong = grid.indicesOf(mistakes.flatMap(({ cells }) => cells.slice(0, 1)));
    const [row, column, digit] = hint.steps.at(-1)?.placed[0] ?? [];
    if (row && column && digit) this.#answer = { index: grid.indexOf([row, column]), digit };
    this.element = lessonCard(this.#title, host, this.#text, this.#back, this.#next);
  }

  get #lastPage() {
    return POINTERS + this.hint.steps.length - 1;
  }

  begin() {
    this.turn(0);
  }

  /** Shows the next page or, after the last, acts on the hint. */
  advance() {
    const answer = this.#answer;
    if (this.#page < this.#lastPage) this.turn(1);
    else
      this.host.move((game) =>
        answer ? game.write(answer.index, answer.digit) : game.erase(this.#wrong),
      );
  }

  turn(pages: number) {
    this.#page = Math.min(Math.max(this.#page + pages, 0), this.#lastPage);
    const { hint, host } = this;
    const [page, count] = [this.#page, hint.steps.length];
    const step = hint.steps[page - POINTERS];
    const pointAt = (cell: Position) => host.select(this.#grid.indexOf(cell));
    const isLast = page === this.#lastPage;
    if (step) {
      const place =
        count > 1 && h("span", { class: "aside" }, `Step ${page - POINTERS + 1} of ${count}`);
      fill(this.#title, step.name, " ", place);
      fill(this.#text, ...reasoning(step, pointAt));
      fill(this.#next, !isLast ? "Next step" : this.#answer ? "Write it in" : "Rub it out");
    } else {
      fill(this.#title, page === 0 ? "Where to look" : "What to try");
      fill(this.#text, prose(page === 0 ? hint.look : hint.method, pointAt));
      fill(
        this.#next,
        page === 0 ? "What should I try?" : count > 1 ? "Show the steps" : "Show the answer",
      );
    }
    this.#text.scrollTop = 0;
    setAvailable(this.#back, page > 0);
    host.select(this.#focus());
  }

  /** The cell that the player would write in next. */
  #focus(): number | undefined {
    const step = this.hint.steps[this.#page - POINTERS];
    if (!this.#answer) return this.#wrong[Math.max(this.#page - POINTERS, 0)];
    if (step) return decided(this.#grid, step)[0];
    const empty = this.#grid
      .indicesOf(this.hint.cells)
      .filter((at) => !this.#notes.get(at)?.digit && !this.#grid.isGiven(at));
    return empty.includes(this.#answer.index) ? this.#answer.index : empty[0];
  }

  scene({ state: { notes } }: Game): Scene {
    const grid = this.#grid;
    if (this.#page < POINTERS) return { grid, notes, tones: subjectTones(grid, this.hint) };
    if (!this.#answer) return { grid, notes, tones: { wrong: this.#wrong } };
    const scene = stepScene(grid, this.#notes, this.hint.steps.slice(0, this.#page - POINTERS + 1));
    // What the player has pencilled since is theirs to see.
    const [shown, struck] = [new Map(scene.notes), new Map(scene.struck)];
    for (const index of this.#changed(notes)) {
      shown.set(index, notes.get(index) ?? {});
      struck.delete(index);
    }
    return { ...scene, notes: shown, struck };
  }

  /** Pencilling leaves a hint standing. A digit, or the mending of a mistake, ends it. */
  outlasts({ state: { notes } }: Game): boolean {
    const isEnding = (index: number) =>
      this.#wrong.includes(index) || notes.get(index)?.digit !== this.#notes.get(index)?.digit;
    return !this.#changed(notes).some(isEnding);
  }

  #changed(notes: Notes): number[] {
    const indices = [...new Set([...notes.keys(), ...this.#notes.keys()])];
    return indices.filter((index) => spell(notes.get(index)) !== spell(this.#notes.get(index)));
  }
}
