// Choosing a new puzzle, or a saved game.

import { LEVELS, type Recipe, randomSeed } from "../engine/calls";
import { Latest } from "../engine/client";
import { changeSettings, setting } from "../settings";
import { remove, storedText } from "../storage";
import { button, choices, field, numberInput, openDialog, row, working } from "../ui/controls";
import { download, fill, h } from "../ui/dom";
import { isCancellation, sentenceOf } from "../ui/notices";
import { timeText } from "./clock";
import { countOf } from "./game";
import type { Session } from "./session";
import { type Shelved, shelved } from "./shelf";

const SIDES = [6, 8, 10, 15, 20, 30];
const SIZES = Object.fromEntries(SIDES.map((side) => [`${side}x${side}`, `${side}×${side}`]));
const [SMALLEST_SIDE, LARGEST_SIDE] = [3, 100];

export function showNewPuzzle(start: (recipe: Recipe, signal: AbortSignal) => Promise<void>) {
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
  let level = setting("level");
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
  const dialog = openDialog("New puzzle", form);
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
      await start({ size: size(), level, seed: seed.value || randomSeed() }, signal);
      changeSettings({ size: size(), level });
      dialog.close();
    } catch (error) {
      if (!isCancellation(error)) fill(status, h("p", { class: "problem" }, sentenceOf(error)));
    }
  };
}

export function showSavedGames(session: Session) {
  const status = h("p", { class: "problem", role: "status" });
  const others = shelved().filter(({ name }) => name !== session.name);
  const dialog = openDialog(
    "Saved games",
    h("p", { class: "aside" }, "A game that you leave unfinished waits here, in this browser."),
    others.length > 0
      ? h("ul", { class: "shelf" }, ...others.map(entry))
      : h("p", {}, "There are none."),
    status,
  );

  function entry({ name, record }: Shelved) {
    const title = record ? String(record.title || "Untitled") : "A game that cannot be read";
    const when = new Date(countOf(record?.saved)).toLocaleDateString();
    const rescue = button("Download", () => download("kakuro-game.json", storedText(name) ?? ""));
    const open = button("Resume", () =>
      session.resume(name).then(dialog.close, (error) => {
        fill(status, sentenceOf(error));
        open.replaceWith(rescue);
      }),
    );
    const discard = button(
      "Delete",
      () => {
        if (!confirm(`Delete “${title}” for good?`)) return;
        remove(name);
        item.remove();
      },
      "plain",
    );
    const detail =
      record &&
      h("span", { class: "aside" }, `${when}, after ${timeText(countOf(record.seconds))}`);
    const item = h(
      "li",
      {},
      h("div", {}, h("strong", {}, title), detail),
      discard,
      record ? open : rescue,
    );
    return item;
  }
}
