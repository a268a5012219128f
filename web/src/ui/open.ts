// The dialog that reads a pasted or opened puzzle.

import { engine, Latest } from "../engine/client";
import { sizeOf } from "../grid";
import { readLink } from "../links";
import type { Destinations, Titled } from "../view";
import { button, field, numberInput, openDialog, row, setAvailable } from "./controls";
import { type Child, fill, h } from "./dom";
import { isCancellation, sentenceOf } from "./notices";

const LARGEST_FILE_MB = 50;

const EXAMPLE = "#    4\\   6\\\n\\3   .    .\n\\7   .    .";

/** `first` is text that was pasted, or a file that was dropped, to start from. */
export function showOpen(destinations: Destinations, first?: string | File) {
  const area = h("textarea", {
    rows: 8,
    wrap: "off",
    spellcheck: "false",
    placeholder: EXAMPLE,
    autofocus: true,
  });
  const chooser = h("input", { type: "file" });
  const diagram = h("input", { type: "text", placeholder: "knuth-a", autocapitalize: "off" });
  const number = numberInput(1, 1, 1);
  const numberField = field("Which puzzle", number);
  const status = h("div", { class: "found", role: "status" });
  const playButton = button("Play", () => send(destinations.play), "primary");
  const editButton = button("Open in the editor", () => send(destinations.edit));
  const reading = new Latest();
  /** A file's text stays out of the text area, which is slow with much of it. */
  let text = "";
  let found: Titled | undefined;

  const dialog = openDialog(
    "Open a puzzle",
    field("Paste a text grid, puzz.link address, pzprv3, JSON or diagram", area),
    field("Or choose a file", chooser),
    h(
      "details",
      {},
      h("summary", {}, "I have a list of clues, such as 5 19 6/6 10 14"),
      field("Its diagram", diagram),
    ),
    numberField,
    status,
    row(editButton, playButton),
  );

  function show(next: Titled | undefined, isPlayable: boolean, ...lines: Child[]) {
    found = next;
    fill(status, ...lines);
    setAvailable(playButton, isPlayable);
    setAvailable(editButton, !!next);
  }

  function showError(error: unknown) {
    if (!isCancellation(error)) show(undefined, false, problem(sentenceOf(error)));
  }

  async function read() {
    const signal = AbortSignal.any([reading.start(), dialog.signal]);
    show(undefined, false);
    if (text.trim() === "") return;
    const request = {
      text,
      diagram: diagram.value,
      number: Math.max(Math.floor(number.valueAsNumber) || 1, 1),
    };
    const {
      count,
      title,
      grid,
      problem: cause,
      warning,
    } = await engine("read", request, { signal });
    number.max = String(count);
    numberField.hidden = count === 1;
    fill(numberField.firstElementChild as Element, `Which of the ${count} puzzles`);
    show(
      grid ? { title: title ?? "", grid } : undefined,
      !!grid && !cause,
      grid && h("p", {}, h("strong", {}, title ?? "Untitled"), ` ${sizeOf(grid)}`),
      cause && problem(sentenceOf(cause)),
      warning && h("p", { class: "aside" }, warning),
    );
  }

  async function take(source: string | File) {
    if (typeof source !== "string" && source.size > LARGEST_FILE_MB * 1e6) {
      throw new Error(
        `${source.name} is over the limit of ${LARGEST_FILE_MB} MB. Open a part of it.`,
      );
    }
    text = typeof source === "string" ? puzzleIn(source) : await textOf(source);
    if (typeof source !== "string" && text.trim() === "")
      throw new Error(`${source.name} is empty.`);
    number.value = "1";
    numberField.hidden = true;
    await read();
  }

  async function send(destination: (puzzle: Titled, signal: AbortSignal) => Promise<void>) {
    if (!found) return;
    const progress = h("progress", { "aria-label": "Checking the puzzle" });
    status.append(progress);
    try {
      await destination(found, dialog.signal);
      dialog.close();
    } catch (error) {
      show(found, false, problem(sentenceOf(error)));
    }
  }

  area.oninput = () => take(area.value).catch(showError);
  chooser.onchange = () => {
    area.value = "";
    take(chooser.files?.[0] ?? "").catch(showError);
  };
  diagram.oninput = number.oninput = () => read().catch(showError);
  if (typeof first === "string") area.value = first;
  take(first ?? "").catch(showError);
}

/** Unlike `File.text`, a FileReader heeds the byte-order mark of a spreadsheet's UTF-16. */
function textOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Error(`${file.name} cannot be read.`));
    reader.readAsText(file);
  });
}

/** The puzzle in one of this app's own links, or else the text itself. */
function puzzleIn(pasted: string): string {
  const link = readLink(/^https?:\S*?#(\S*)$/.exec(pasted.trim())?.[1] ?? "");
  return link && "text" in link ? link.text : pasted;
}

const problem = (message: string) => h("p", { class: "problem" }, message);
