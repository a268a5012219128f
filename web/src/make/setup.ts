// The card of a draft's title, size, symmetry and level.

import { LEVELS, MAX_SIDE } from "../grid";
import { levelOf } from "../play/record";
import { card, choices, field, numberInput } from "../ui/controls";
import { h } from "../ui/dom";
import type { EditedDraft } from "./draft";

export class SetupCard {
  readonly element: HTMLElement;
  #title = h("input", { type: "text", placeholder: "Untitled", maxlength: 200 });
  #columns = numberInput(1, MAX_SIDE, 6);
  #rows = numberInput(1, MAX_SIDE, 6);
  #symmetric = h("input", { type: "checkbox" });
  /** What the fields were last given, so that showing it again spares what is being typed. */
  #shown = new Map<HTMLInputElement, string>();

  /** `change` does something to the draft on screen. */
  constructor(change: (action: (draft: EditedDraft) => void) => void) {
    const set = (settings: object) =>
      change(({ document }) => document.change((state) => Object.assign(state, settings)));
    const level = choices(
      "The level that Complete aims at",
      { any: "Any", ...LEVELS },
      "any",
      (chosen) => set({ level: levelOf(chosen) }),
    );
    this.element = card(
      "setup",
      "The draft",
      h(
        "div",
        { class: "row sizes" },
        field("Title", this.#title),
        field("Columns", this.#columns),
        field("Rows", this.#rows),
      ),
      h("label", { class: "tick" }, this.#symmetric, "Draw symmetrically, under a half turn"),
      level,
    );
    this.#symmetric.onchange = () => set({ symmetric: this.#symmetric.checked });
    this.#title.oninput = () => change((draft) => draft.rename(this.#title.value));
    this.#columns.onchange = this.#rows.onchange = () => {
      if (!this.#columns.reportValidity() || !this.#rows.reportValidity()) return;
      change((draft) => draft.resize(`${this.#columns.valueAsNumber}x${this.#rows.valueAsNumber}`));
    };
  }

  show({ state: { title, grid, symmetric, level } }: EditedDraft) {
    const values = [
      [this.#title, title],
      [this.#columns, String(grid.columns)],
      [this.#rows, String(grid.rows)],
    ] as const;
    for (const [input, value] of values) {
      const isBeingTyped = input === document.activeElement && this.#shown.get(input) === value;
      if (!isBeingTyped && input.value !== value) input.value = value;
      this.#shown.set(input, value);
    }
    this.#symmetric.checked = symmetric;
    for (const radio of this.element.querySelectorAll<HTMLInputElement>("[type=radio]")) {
      radio.checked = radio.value === (level ?? "any");
    }
  }
}
