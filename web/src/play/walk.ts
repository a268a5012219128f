// The walk-through: the whole solve, step by step, on a copy of the empty puzzle.

import type { Step } from "../engine/calls";
import { type Grid, type Square, withSquares } from "../grid";
import type { Scene } from "../ui/board";
import { iconButton, row, setAvailable } from "../ui/controls";
import { fill, h } from "../ui/dom";
import {
  type Classroom,
  focusOf,
  type Lesson,
  lessonCard,
  outcome,
  reasoning,
  stepScene,
} from "./lesson";

export class Walk implements Lesson {
  readonly element: HTMLElement;
  scene: Scene;
  #title = h("h2");
  #text = h("div", { class: "findings", role: "status" });
  #slider = h("input", { type: "range", min: 1, "aria-label": "Step" });
  #back = iconButton("Previous step", "back", () => this.advance(-1));
  #forward = iconButton("Next step", "forward", () => this.advance(1));
  #at = 0;
  #outcomes: [number, Square][][];

  constructor(
    readonly puzzle: Grid,
    readonly steps: Step[],
    readonly room: Classroom,
  ) {
    this.scene = { grid: puzzle };
    const squares = [...puzzle.squares];
    this.#outcomes = steps.map((step) => {
      const changes = [...outcome({ ...puzzle, squares }, step)];
      for (const [index, square] of changes) squares[index] = square;
      return changes;
    });
    this.#slider.max = String(steps.length);
    this.#slider.oninput = () => this.advance(this.#slider.valueAsNumber - 1 - this.#at);
    this.element = lessonCard(
      this.#title,
      room,
      row(this.#back, this.#slider, this.#forward),
      this.#text,
    );
  }

  /** Moves this many steps on, or back, as far as there are any. */
  advance(steps: number) {
    this.#at = Math.min(Math.max(this.#at + steps, 0), this.steps.length - 1);
    const step = this.steps[this.#at];
    if (!step) return;
    const after = withSquares(this.puzzle, this.#outcomes.slice(0, this.#at + 1).flat());
    this.scene = stepScene(after, step);
    this.#slider.valueAsNumber = this.#at + 1;
    setAvailable(this.#back, this.#at > 0);
    setAvailable(this.#forward, this.#at < this.steps.length - 1);
    fill(this.#title, `Step ${this.#at + 1} of ${this.steps.length}`);
    fill(this.#text, h("h3", {}, step.name), ...reasoning(step, this.room));
    this.room.present(focusOf(this.scene));
  }
}
