// The census of the editor's diagram: how many fillings it has, and how many make unique puzzles.

import type { CensusAnswer } from "../engine/calls";
import { engine, Latest } from "../engine/client";
import { type Grid, isWhite } from "../grid";
import { button, card, row, working } from "../ui/controls";
import { fill, h } from "../ui/dom";
import { isCancellation, sentenceOf } from "../ui/notices";

/** A census is taken unasked up to the first of these times, and on request up to the second. */
const UNASKED_SECONDS = 1;
const ASKED_SECONDS = 600;

const PRESETS = { "knuth-a": "Knuth's first", "knuth-b": "Knuth's second" };

export class CensusCard {
  #body = h("div", { class: "findings", role: "status" });
  readonly element: HTMLElement;
  #counting = new Latest();
  #shape = "";

  constructor(loadPreset: (name: string) => void) {
    const presets = Object.entries(PRESETS).map(([name, label]) =>
      button(label, () => loadPreset(name)),
    );
    this.element = card("census", "Census of the diagram", this.#body, row(...presets));
  }

  /** Clues do not matter to a census, so this counts again only if the white cells have changed. */
  follow(grid: Grid) {
    const shape = `${grid.columns} ${grid.squares.map((square) => Number(isWhite(square))).join("")}`;
    if (shape !== this.#shape) void this.#count(grid, UNASKED_SECONDS);
    this.#shape = shape;
  }

  async #count(grid: Grid, seconds: number) {
    const signal = this.#counting.start();
    const { element, onProgress } = working("Counting…", () => {
      this.#counting.cancel();
      fill(
        this.#body,
        button("Count", () => this.#count(grid, ASKED_SECONDS)),
      );
    });
    element.classList.add("late");
    fill(this.#body, element);
    try {
      this.#show(grid, await engine("census", { grid, seconds }, { signal, onProgress }));
    } catch (error) {
      if (!isCancellation(error)) fill(this.#body, h("p", { class: "aside" }, sentenceOf(error)));
    }
  }

  #show(grid: Grid, { counts, predictedSeconds }: CensusAnswer) {
    if (counts) {
      const figures = {
        Fillings: grouped(counts.fillings),
        "Unique puzzles": grouped(counts.unique),
        "Their share": percentage(Number(counts.unique) / Number(counts.fillings)),
        Symmetries: grouped(counts.symmetries),
        "Fillings, up to symmetry": grouped(counts.filling_classes),
        "Puzzles, up to symmetry": grouped(counts.unique_classes),
      };
      const rows = Object.entries(figures).flatMap(([name, value]) => [
        h("dt", {}, name),
        h("dd", {}, value),
      ]);
      fill(this.#body, h("dl", { class: "figures" }, ...rows));
    } else if (predictedSeconds !== null && predictedSeconds <= ASKED_SECONDS) {
      const label = `Count, in roughly ${Math.ceil(predictedSeconds)} seconds`;
      fill(
        this.#body,
        button(label, () => this.#count(grid, ASKED_SECONDS)),
      );
    } else {
      fill(
        this.#body,
        h("p", { class: "aside" }, "This diagram is too large to count here. Try a small one:"),
      );
    }
  }
}

const grouped = (decimal?: string) =>
  decimal === undefined ? "too costly to count" : BigInt(decimal).toLocaleString("en");

const percentage = (share: number) =>
  share.toLocaleString("en", { style: "percent", maximumSignificantDigits: 3 });
