// The calculator and the table of all combinations, for someone solving on paper.

import type { Sums, TableRow } from "../engine/calls";
import { engine, Latest } from "../engine/client";
import { DIGITS } from "../grid";
import { combinationList, digitStrip } from "../ui/combinations";
import { button, card, field, numberInput, row } from "../ui/controls";
import { fill, h, plural } from "../ui/dom";
import { isCancellation, sentenceOf } from "../ui/notices";
import type { View } from "../view";

export class SumsView implements View {
  #sum = numberInput(1, 45, 22);
  #cells = numberInput(1, 9, 3);
  #with = digitBoxes("Must have");
  #without = digitBoxes("Must not have");
  #marks = h("input", {
    type: "text",
    placeholder: "89, ., 567",
    autocomplete: "off",
    spellcheck: "false",
  });
  #answer = h("div", { class: "answer", role: "status" });
  #table = h("div", { class: "sum-table" });
  #asking = new Latest();
  readonly element: HTMLElement;

  constructor() {
    const form = h(
      "form",
      {},
      row(field("Sum", this.#sum), field("Cells", this.#cells)),
      this.#with,
      this.#without,
      field("Each cell's candidates, if known (a dot for any)", this.#marks),
    );
    form.oninput = () => this.#ask();
    form.onsubmit = (event) => event.preventDefault();
    const heading = h(
      "div",
      { class: "heading" },
      h("h2", {}, "Every sum"),
      button("Print", () => print(), "", "print"),
    );
    const key = h(
      "p",
      { class: "aside" },
      "Sums with a single combination are highlighted. Learn those first.",
    );
    this.element = h(
      "div",
      { class: "sums" },
      card("calculator", "Calculator", form, this.#answer),
      h("section", { class: "card tables" }, heading, key, this.#table),
    );
  }

  async enter() {
    if (this.#table.hasChildNodes()) return;
    await this.#ask();
    const rows = await engine("table", null);
    const lengths = Map.groupBy(rows, ({ cells }) => cells);
    fill(this.#table, ...[...lengths].map(([cells, rows]) => tableOf(cells, rows)));
  }

  async #ask() {
    const signal = this.#asking.start();
    const invalid = [this.#sum, this.#cells].find((input) => !input.validity.valid);
    if (invalid) {
      const what = invalid === this.#sum ? "The sum" : "The number of cells";
      fill(
        this.#answer,
        h("p", {}, `${what} is a whole number from ${invalid.min} to ${invalid.max}.`),
      );
      return;
    }
    const question = {
      sum: this.#sum.valueAsNumber,
      cells: this.#cells.valueAsNumber,
      with: ticked(this.#with),
      without: ticked(this.#without),
      marks: this.#marks.value,
    };
    try {
      this.#show(await engine("combinations", question, { signal }), question.marks.trim() !== "");
    } catch (error) {
      if (!isCancellation(error)) fill(this.#answer, h("p", {}, sentenceOf(error)));
    }
  }

  #show({ combinations, possible, required, marks }: Sums, hasMarks: boolean) {
    const fitting = combinations.filter(({ fits }) => fits).length;
    const count = plural(combinations.length, "combination");
    fill(
      this.#answer,
      h("h3", {}, fitting === combinations.length ? count : `${fitting} of ${count}`),
      combinationList(combinations),
      digitStrip("Digits", possible, required),
      required.length > 0 && h("p", { class: "aside" }, `Every one has ${required.join(", ")}.`),
      hasMarks &&
        fitting > 0 &&
        h("p", {}, `Left in the cells: ${marks.map((it) => it.join("")).join(", ")}`),
    );
  }
}

function digitBoxes(legend: string) {
  const boxes = DIGITS.map((value) =>
    h("label", {}, h("input", { type: "checkbox", value }), h("span", {}, String(value))),
  );
  return h("fieldset", { class: "choices" }, h("legend", {}, legend), h("div", {}, ...boxes));
}

const ticked = (boxes: HTMLElement) =>
  [...boxes.querySelectorAll("input")]
    .filter((box) => box.checked)
    .map((box) => box.value)
    .join("");

function tableOf(cells: number, rows: TableRow[]) {
  const lines = rows.map(({ sum, combinations }) =>
    h(
      "tr",
      { class: combinations.length === 1 && "single" },
      h("th", { scope: "row" }, String(sum)),
      h("td", {}, combinations.map((digits) => digits.join("")).join(" ")),
    ),
  );
  return h("table", {}, h("caption", {}, plural(cells, "cell")), h("tbody", {}, ...lines));
}
