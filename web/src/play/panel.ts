// The combinations of the selected cell's two runs.

import type { CellHelp, Position, RunHelp } from "../engine/api";
import { nameOf } from "../grid";
import { changeSettings, setting } from "../store/settings";
import { combinationList, digitStrip } from "../ui/combinations";
import { capitalised, fill, h, plural } from "../ui/dom";

export class CombinationsPanel {
  #place = h("span", { class: "aside" });
  #body = h("div", { class: "runs" });
  readonly element = h(
    "details",
    { class: "card panel", open: setting("showCombinations") },
    h("summary", {}, h("h2", {}, "Combinations"), this.#place),
    this.#body,
  );

  constructor() {
    this.element.ontoggle = () => {
      if (this.element.open !== setting("showCombinations")) {
        changeSettings({ showCombinations: this.element.open });
      }
    };
  }

  show(cell: Position, { runs, possible }: CellHelp) {
    fill(this.#place, nameOf(cell));
    fill(this.#body, digitStrip("Digits for this cell", possible), ...runs.map(runSection));
  }
}

function runSection({ direction, clue, cells, needs }: RunHelp) {
  const isStuck = clue?.combinations.length === 0;
  const note = isStuck ? "none fits" : needs.length > 0 && `needs ${needs.join(" ")}`;
  return h(
    "div",
    { class: "run" },
    h(
      "h3",
      {},
      h("span", { class: "sum" }, clue === null ? "–" : String(clue.sum)),
      `${capitalised(direction)}, ${plural(cells, "cell")}`,
      clue !== null && note && h("span", { class: "aside" }, note),
    ),
    clue === null
      ? h("p", { class: "aside" }, "No clue: the digits only have to differ.")
      : combinationList(clue),
  );
}
