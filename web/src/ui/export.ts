// The dialog that writes a puzzle out, as a link or in a file format.

import type { Convert, Format, Puzzle } from "../engine/api";
import { engine, Latest } from "../engine/client";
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
  link: "Opens this puzzle in this app, with its clues and givens and no other digit. The puzzle is in the link itself.",
  text: "The clues, and the digits and pencil marks written so far.",
  json: "The clues, and the digits and pencil marks written so far.",
  url: "The clues alone. Penpa+ imports this too.",
  pzprv3: "The file of puzz.link, with the digits written so far.",
};

const EXTENSIONS: Partial<Record<Form, string>> = { json: "json", pzprv3: "pzprv3" };

/** `notes` are a player's, for the forms that hold them. */
export function showExport(first: Form, puzzle: Puzzle, notes?: Convert["notes"]) {
  const area = h("textarea", { rows: 6, readonly: true, spellcheck: "false" });
  const note = h("p", { class: "aside", role: "status" });
  const writing = new Latest();
  let form = first;

  async function choose(next: Form) {
    form = next;
    area.value = "";
    area.wrap = form === "text" || form === "pzprv3" ? "off" : "soft";
    const signal = writing.start();
    try {
      if (next === "link") {
        area.value = new URL(await engine("link", { puzzle }, { signal }), location.href).href;
        fill(note, NOTES.link);
      } else {
        const { text, loss } = await engine("convert", { puzzle, notes, to: next }, { signal });
        area.value = text;
        fill(note, NOTES[next], loss && ` ${sentenceOf(loss)}`);
      }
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
