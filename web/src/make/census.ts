// The census of the editor's diagram: how many fillings it has, and how many make unique puzzles.

import type { Counts } from "../engine/api";
import { engine, Latest, refusalOf } from "../engine/client";
import { button, card, row, working } from "../ui/controls";
import { fill, h } from "../ui/dom";
import { isCancellation } from "../ui/notices";

/** A census is taken unasked up to the first of these times, and on request up to the second. */
const UNASKED_SECONDS = 1;
const ASKED_SECONDS = 600;

/** How much longer a census takes in a browser than the engine predicts. */
const SLOWDOWN = 2;

const PRESETS = { "knuth-a": "Knuth's first", "knuth-b": "Knuth's second" };

export class CensusCard {
  #body = h("div", { class: "findings", role: "status" });
  readonly element: HTMLElement;
  #counting = new Latest();
  #diagram?: string | null;

  constructor(loadPreset: (name: string) => void) {
    const presets = Object.entries(PRESETS).map(([name, label]) =>
      button(label, () => loadPreset(name)),
    );
    this.element = card("census", "Census of the diagram", this.#body, row(...presets));
  }

  /** Clues do not matter to a census, so this counts again only if the diagram has changed. */
  follow(diagram: string | null) {
    if (diagram === this.#diagram) return;
    this.#diagram = diagram;
    this.#counting.cancel();
    if (diagram) void this.#count(diagram, UNASKED_SECONDS);
    else
      fill(
        this.#body,
        h("p", { class: "aside" }, "These squares make no diagram yet. Try a small one:"),
      );
  }

  async #count(diagram: string, seconds: number) {
    const signal = this.#counting.start();
    const { element, onProgress } = working("Counting…", () => {
      this.#counting.cancel();
      fill(
        this.#body,
        button("Count", () => this.#count(diagram, ASKED_SECONDS)),
      );
    });
    element.classList.add("late");
    fill(this.#body, element);
    try {
      this.#show(
        await engine("census", { diagram, patience: seconds / SLOWDOWN }, { signal, onProgress }),
      );
    } catch (error) {
      if (!isCancellation(error)) this.#showRefusal(diagram, refusalOf(error)?.seconds);
    }
  }

  #show(counts: Counts) {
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
  }

  #showRefusal(diagram: string, predicted = Number.POSITIVE_INFINITY) {
    const seconds = Math.ceil(predicted * SLOWDOWN);
    fill(
      this.#body,
      seconds <= ASKED_SECONDS
        ? button(`Count, in roughly ${seconds} seconds`, () => this.#count(diagram, ASKED_SECONDS))
        : h("p", { class: "aside" }, "This diagram is too large to count here. Try a small one:"),
    );
  }
}

const grouped = (decimal?: string) =>
  decimal === undefined ? "too costly to count" : BigInt(decimal).toLocaleString("en");

const percentage = (share: number) =>
  share.toLocaleString("en", { style: "percent", maximumSignificantDigits: 3 });
