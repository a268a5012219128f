// The dialog that writes a puzzle out, as a link or in a file format.

import type { Format } from "../engine/calls";
import { engine, Latest } from "../engine/client";
import { linkTo } from "../links";
import type { Titled } from "../view";
import { button, choices, field, openDialog, row, setAvailable } from "./controls";
import { download, fill, h } from "./dom";
import { isCancellation, sentenceOf } from "./notices";

type Form = Format | "link";

const FORMS: Record<Form, string> = {
  link: "Link",
  text: "Text",
  json: "JSON",
  url: "puzz.link",
  pzprv3: "pzprv3",
};

const NOTES: Record<Form, string> = {
  link: "Opens this puzzle, unsolved, in this app. The puzzle is in the link itself.",
  text: "The clues and the digits written so far.",
  json: "The clues, the digits written so far and the pencil marks.",
  url: "The clues alone: this form cannot hold digits. Penpa+ imports it too.",
  pzprv3: "The file of puzz.link, with the digits written so far.",
};

const EXTENSIONS: Partial<Record<Form, string>> = { json: "json", pzprv3: "pzprv3" };

/** A link is to `puzzle`; the other forms hold `current`, which may have the player's digits. */
export function showExport(first: Form, puzzle: Titled, current = puzzle.grid) {
  const area = h("textarea", { rows: 8, readonly: true, spellcheck: "false" });
  const note = h("p", { class: "aside", role: "status" });
  const writing = new Latest();
  let form = first;

  async function choose(next: Form) {
    form = next;
    area.value = "";
    area.wrap = form === "text" || form === "pzprv3" ? "off" : "soft";
    const signal = writing.start();
    try {
      area.value =
        form === "link"
          ? await linkTo(puzzle, signal)
          : await engine("write", { title: puzzle.title, grid: current, format: form }, { signal });
      fill(note, NOTES[form]);
    } catch (error) {
      if (!isCancellation(error))
        fill(note, `This form cannot hold the grid. ${sentenceOf(error)}`);
    }
    for (const it of [copyButton, saveButton]) setAvailable(it, area.value !== "");
  }

  async function copy() {
    area.select();
    try {
      await navigator.clipboard.writeText(area.value);
      fill(note, "Copied.");
    } catch {
      fill(note, "The browser did not allow copying. The text is selected: copy it yourself.");
    }
  }

  const copyButton = button("Copy", () => area.value && copy(), "primary");
  const saveButton = button(
    "Download",
    () => area.value && download(`kakuro.${EXTENSIONS[form] ?? "txt"}`, area.value),
  );
  openDialog(
    "Share or export",
    choices("Form", FORMS, first, choose),
    field("The puzzle", area),
    note,
    row(saveButton, copyButton),
  );
  choose(first);
}
