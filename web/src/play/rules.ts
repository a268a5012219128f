// How to play: the rules in pictures, and a first puzzle with a guide.

import { go } from "../address";
import type { Draft, Position } from "../engine/api";
import { Grid } from "../grid";
import { picture, runTones, type Scene, type Tones } from "../ui/board";
import { button } from "../ui/controls";
import { fill, h } from "../ui/dom";
import type { Game } from "./game";
import { addressOf, resumeOrStart } from "./games";
import { type Lesson, type LessonHost, lessonCard } from "./lesson";
import { isUntouched } from "./record";

const GUIDED_TITLE = "Your first puzzle";
const GUIDED: Draft = [
  ["#", "4\\", "6\\"],
  ["\\3", ".", "."],
  ["\\7", ".", "."],
];

const PROMPTS: { cell: Position; digit: number; ask: string; tell: string }[] = [
  {
    cell: [1, 1],
    digit: 1,
    ask: "The top row adds up to 3, so it is 1 and 2. The left column adds up to 4, so it is 1 and 3, as 2 and 2 would repeat a digit. Which digit suits both? Enter it.",
    tell: "This cell needs the digit that 1 and 2 share with 1 and 3. Enter 1.",
  },
  {
    cell: [1, 2],
    digit: 2,
    ask: "Right. The top row has its 1, and must add up to 3. What is missing?",
    tell: "3 − 1 leaves 2. Enter 2.",
  },
  {
    cell: [2, 1],
    digit: 3,
    ask: "Good. Now the left column: it has a 1, and must add up to 4.",
    tell: "4 − 1 leaves 3. Enter 3.",
  },
  {
    cell: [2, 2],
    digit: 4,
    ask: "The last cell finishes both the 7 across and the 6 down.",
    tell: "7 − 3 leaves 4, and so does 6 − 2. Enter 4.",
  },
];

export function rulesList(): HTMLElement {
  const line = (rows: string, tones: Tones, text: string) => {
    const grid = new Grid(rows.split("/").map((row) => row.split(" ")));
    return h("li", {}, picture({ grid, tones }, "An example"), h("p", {}, text));
  };
  return h(
    "ul",
    { class: "rules" },
    line(
      "# # #/\\8 5 3",
      { "lit-across": [3] },
      "Put 1 to 9 in the white cells. A clue at the top right of a black square is the sum of the cells after it.",
    ),
    line(
      "# 9\\/# 2/# 7",
      { "lit-down": [1] },
      "A clue at the bottom left is the sum of the cells below it.",
    ),
    line("# # #/\\8 4 4", { wrong: [4, 5] }, "No digit comes twice in one sum."),
  );
}

export function startGuidedPuzzle() {
  const about = { title: GUIDED_TITLE, origin: "generated", level: null } as const;
  const game = resumeOrStart(
    about,
    GUIDED,
    (record) => record.title === GUIDED_TITLE && isUntouched(record),
  );
  go(addressOf(game));
}

export const isGuided = ({ state }: Game) =>
  state.title === GUIDED_TITLE && String(state.grid.draft) === String(GUIDED);

export class Rules implements Lesson {
  readonly element: HTMLElement;

  constructor(readonly host: LessonHost) {
    const buttons = [
      button("Just play", () => host.close()),
      button("Try a tiny one", startGuidedPuzzle, "primary"),
    ];
    this.element = lessonCard(
      h("h2", {}, "How to play"),
      host,
      h("div", {}, rulesList()),
      ...buttons,
    );
    this.element.classList.add("tall");
  }

  begin() {
    this.host.select();
  }

  scene() {
    return undefined;
  }

  outlasts() {
    return false;
  }
}

/** Asks for each digit of the first puzzle in turn, and tells it after a wrong answer. */
export class Guide implements Lesson {
  readonly element: HTMLElement;
  #title = h("h2");
  #text = h("div", { role: "status" });

  constructor(
    readonly game: Game,
    readonly host: LessonHost,
  ) {
    this.element = lessonCard(this.#title, host, this.#text);
  }

  begin() {
    this.outlasts(this.game);
  }

  scene({ state: { grid, notes } }: Game): Scene | undefined {
    const prompt = this.#prompt();
    return prompt && { grid, notes, tones: runTones(grid, grid.indexOf(prompt.cell)) };
  }

  outlasts({ state: { grid, notes } }: Game): boolean {
    const prompt = this.#prompt();
    if (!prompt) return false;
    const index = grid.indexOf(prompt.cell);
    fill(this.#title, `Digit ${PROMPTS.indexOf(prompt) + 1} of ${PROMPTS.length}`);
    fill(
      this.#text,
      h("p", {}, notes.get(index)?.digit ? `Not quite. ${prompt.tell}` : prompt.ask),
    );
    this.host.select(index);
    return true;
  }

  #prompt() {
    const { grid, notes } = this.game.state;
    return PROMPTS.find(({ cell, digit }) => notes.get(grid.indexOf(cell))?.digit !== digit);
  }
}
