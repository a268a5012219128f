// Choosing a new puzzle.

import { go } from "../address";
import { Latest, randomSeed } from "../engine/client";
import { LEVELS } from "../grid";
import { changeSettings, setting } from "../store/settings";
import { button, choices, field, numberInput, openDialog, row, working } from "../ui/controls";
import { fill, h } from "../ui/dom";
import { isCancellation, sentenceOf } from "../ui/notices";
import { addressOf, daily, seededGame } from "./games";
import { levelOf } from "./record";

const SIDES = [6, 8, 10, 15, 20, 30];
const SIZES = Object.fromEntries(SIDES.map((side) => [`${side}x${side}`, `${side}×${side}`]));
const [SMALLEST_SIDE, LARGEST_SIDE] = [3, 100];

export function showNewGame() {
  const sidesOf = (size: string) => size.split("x").map(Number);
  const [columns, rows] = [0, 1].map((side) =>
    numberInput(SMALLEST_SIDE, LARGEST_SIDE, sidesOf(setting("size"))[side] || 8),
  ) as [HTMLInputElement, HTMLInputElement];
  const seed = h("input", {
    type: "text",
    inputmode: "numeric",
    pattern: "\\d{1,20}",
    placeholder: "random",
  });
  let level = levelOf(setting("level")) ?? "easy";
  const sizes = choices("Size", SIZES, setting("size"), (size) => {
    [columns.valueAsNumber = 8, rows.valueAsNumber = 8] = sidesOf(size);
  });
  const size = () => `${columns.valueAsNumber}x${rows.valueAsNumber}`;
  columns.oninput = rows.oninput = () => {
    for (const radio of sizes.querySelectorAll("input")) radio.checked = radio.value === size();
  };
  const status = h("div", { role: "status" });
  const form = h(
    "form",
    {},
    sizes,
    choices("Level", LEVELS, level, (chosen) => {
      level = chosen;
    }),
    row(field("Columns", columns), field("Rows", rows), field("Seed", seed)),
    status,
    row(h("button", { class: "primary", autofocus: true }, "Start")),
  );
  const today = daily();
  const playDaily = () => {
    dialog.close();
    go("#daily");
  };
  const label = `Today's puzzle: ${today.begun?.record.solved ? "solved" : today.level}`;
  const dialog = openDialog("New puzzle", button(label, playDaily, "", "calendar"), form);
  const making = new Latest();
  form.onsubmit = async (event) => {
    event.preventDefault();
    const signal = AbortSignal.any([making.start(), dialog.signal]);
    const cancel = () => {
      making.cancel();
      fill(status);
    };
    fill(status, working("Making a puzzle…", cancel).element);
    try {
      const game = await seededGame(size(), level, seed.value || randomSeed(), signal);
      changeSettings({ size: size(), level });
      dialog.close();
      go(addressOf(game));
    } catch (error) {
      if (!isCancellation(error)) fill(status, h("p", { class: "problem" }, sentenceOf(error)));
    }
  };
}
