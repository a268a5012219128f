// Combinations and digits, drawn the same way wherever they appear.

import type { Answer } from "../engine/api";
import { DIGITS } from "../grid";
import { h, unseen } from "./dom";

/** All the combinations of a clue, with those that do not fit crossed out. */
export function combinationList({ combinations, ruled_out = [] }: Answer) {
  const items = [...combinations, ...ruled_out].sort().map((digits) => {
    const fits = combinations.includes(digits);
    return h(
      "li",
      { class: fits ? "fits" : "out" },
      h(fits ? "span" : "s", {}, digits.join(" ")),
      !fits && unseen(", ruled out"),
    );
  });
  return h("ul", { class: "combinations" }, ...items);
}

/** The digits 1 to 9, each marked as impossible, possible or required. */
export function digitStrip(
  label: string,
  possible: readonly number[],
  required: readonly number[] = [],
) {
  const items = DIGITS.map((digit) => {
    const state = required.includes(digit)
      ? "required"
      : possible.includes(digit)
        ? "possible"
        : "impossible";
    return h(
      "li",
      { class: state },
      h(state === "impossible" ? "s" : "span", {}, String(digit)),
      unseen(` ${state}`),
    );
  });
  return h("ul", { class: "digit-strip", "aria-label": label }, ...items);
}
