// The walk-through: the whole solve, step by step, on a copy of the empty puzzle.

import type { Position, Step } from "../engine/api";
import type { Grid, Notes } from "../grid";
import type { Scene } from "../ui/board";
import { iconButton, setAvailable } from "../ui/controls";
import { fill, h } from "../ui/dom";
import {
  decided,
  type Lesson,
  type LessonHost,
  lessonCard,
  notesAfter,
  reasoning,
  stepScene,
} from "./lesson";

/** A turn replays at most this many steps, unless it enters another stretch of them. */
const STRETCH = 100;

export class WalkThrough implements Lesson {
  readonly element: HTMLElement;
  readonly hidesGame = true;
  #title = h("h2");
  #text = h("div", { role: "status" });
  #slider = h("input", { type: "range", min: 1, "aria-label": "Step" });
  #back = iconButton("Previous step", "back", () => this.turn(-1));
  #forward = iconButton("Next step", "forward", () => this.turn(1));
  #at = 0;
  #scene?: Scene;
  /** The notes before the stretch that the step is in. */
  #stretch: { from: number; notes: Notes } = { from: 0, notes: new Map() };

  constructor(
    readonly grid: Grid,
    readonly steps: Step[],
    readonly host: LessonHost,
  ) {
    this.#slider.max = String(steps.length);
    this.#slider.oninput = () => this.turn(this.#slider.valueAsNumber - 1 - this.#at);
    this.element = lessonCard(
      this.#title,
      host,
      this.#text,
      this.#back,
      this.#slider,
      this.#forward,
    );
  }

  begin() {
    this.turn(0);
  }

  turn(pages: number) {
    const { grid, steps, host } = this;
    this.#at = Math.min(Math.max(this.#at + pages, 0), steps.length - 1);
    const step = steps[this.#at];
    if (!step) return;
    const from = this.#at - (this.#at % STRETCH);
    if (from !== this.#stretch.from)
      this.#stretch = { from, notes: notesAfter(grid, new Map(), steps.slice(0, from)) };
    this.#scene = stepScene(grid, this.#stretch.notes, steps.slice(from, this.#at + 1));
    this.#slider.valueAsNumber = this.#at + 1;
    setAvailable(this.#back, this.#at > 0);
    setAvailable(this.#forward, this.#at < steps.length - 1);
    fill(
      this.#title,
      step.name,
      " ",
      h("span", { class: "aside" }, `Step ${this.#at + 1} of ${steps.length}`),
    );
    fill(this.#text, ...reasoning(step, (cell: Position) => host.select(grid.indexOf(cell))));
    this.#text.scrollTop = 0;
    host.select(decided(grid, step)[0]);
  }

  scene() {
    return this.#scene;
  }

  outlasts() {
    return true;
  }
}
