// A hint, in its three stages: where to look, what to try, and the answer with its reasons.

import type { Hint, Step } from "../engine/calls";
import { type Grid, indexOf, indicesOf, withSquares } from "../grid";
import type { Scene } from "../ui/board";
import { button, row } from "../ui/controls";
import { fill, h } from "../ui/dom";
import type { Entry } from "./game";
import {
  type Classroom,
  focusOf,
  type Lesson,
  lessonCard,
  outcome,
  prose,
  reasoning,
  stepScene,
  subjectTones,
} from "./lesson";

const STAGES = [
  { title: "Where to look", next: "What should I try?" },
  { title: "What to try", next: "Show the answer" },
  { title: "The answer", next: "Write it in" },
];

const isMistake = (step: Step) => step.technique === "mistake";

export class StagedHint implements Lesson {
  readonly element: HTMLElement;
  scene: Scene;
  #title = h("h2");
  #text = h("div", { class: "findings", role: "status" });
  #next = button("", () => this.advance(), "primary");
  #stage = -1;

  /** `accept` writes the hint's digit in, or rubs the mistake out. */
  constructor(
    readonly grid: Grid,
    readonly hint: Hint,
    readonly room: Classroom,
    readonly accept: (entries: Entry[]) => void,
  ) {
    this.scene = { grid };
    this.element = lessonCard(this.#title, room, this.#text, row(this.#next));
  }

  advance() {
    const { grid, hint, room } = this;
    const stage = STAGES[++this.#stage];
    const wrong = hint.steps
      .filter(isMistake)
      .flatMap(({ cells }) => indicesOf(grid, cells.slice(0, 1)));
    if (!stage) {
      const digits = hint.steps.flatMap(({ placed }) => placed);
      const written = digits.map(
        ([row, column, digit]) => [indexOf(grid, [row, column]), digit] as const,
      );
      this.accept(wrong.length > 0 ? wrong.map((index) => [index, null]) : written);
      return;
    }
    const isLast = stage === STAGES.at(-1);
    const text = [hint.look, hint.method, hint.answer][this.#stage] ?? "";
    fill(
      this.#title,
      stage.title,
      " ",
      h("span", { class: "aside" }, `Hint ${this.#stage + 1} of ${STAGES.length}`),
    );
    fill(this.#text, prose(text, room), isLast && this.#reasons());
    fill(this.#next, isLast && wrong.length > 0 ? "Rub it out" : stage.next);
    if (!isLast) this.scene = { grid, tones: subjectTones(grid, hint) };
    else this.scene = wrong.length > 0 ? { grid, tones: { wrong } } : this.#answerScene();
    room.present(focusOf(this.scene));
  }

  #reasons() {
    const items = this.hint.steps.map((step) =>
      h("li", {}, h("h3", {}, step.name), ...reasoning(step, this.room)),
    );
    return h("ol", { class: "reasons" }, ...items);
  }

  #answerScene(): Scene {
    const { steps } = this.hint;
    const after = steps.reduce((grid, step) => withSquares(grid, outcome(grid, step)), this.grid);
    const last = steps.at(-1);
    const whole = {
      cells: steps.flatMap(({ cells }) => cells),
      clues: steps.flatMap(({ clues }) => clues),
    };
    return last ? stepScene(after, { ...last, ...whole }) : { grid: after };
  }
}
