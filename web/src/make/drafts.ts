// The editor's draft: its history, and its record in storage.

import { engine } from "../engine/client";
import type { Grid } from "../grid";
import { History } from "../history";
import { load, onWrittenElsewhere, save, setAside } from "../storage";
import { messageOf, notify } from "../ui/notices";
import type { Titled } from "../view";
import { blank } from "./drawing";

const RECORD = "draft";

export class Drafts {
  current: Titled = { title: "", grid: blank(6, 6) };
  readonly history = new History<[before: Titled, after: Titled]>();

  #isRestored = false;

  /** `onChange` hears of each new draft, and is given the one before it. */
  constructor(readonly onChange: (before: Titled) => void) {
    onWrittenElsewhere((name) => name === RECORD && this.restore());
  }

  /** Takes the draft from storage, if there is one. */
  async restore() {
    // An engine that does not load is no reason to doubt the record, so that fails first.
    let draft = { ...this.current, grid: await engine("draft", this.current.grid) };
    try {
      const record = load(RECORD);
      if (record)
        draft = {
          title: String(record.title ?? ""),
          grid: await engine("draft", record.grid ?? null),
        };
    } catch (error) {
      setAside(RECORD);
      notify(`The saved draft cannot be read: ${messageOf(error)}. It has been set aside.`);
    }
    this.#isRestored = true;
    this.#take(draft);
  }

  edit(grid: Grid, title = this.current.title) {
    if (grid === this.current.grid && title === this.current.title) return;
    const draft = { title, grid };
    this.history.record([this.current, draft]);
    this.#store(draft);
  }

  /** Joins an edit to the last one, so that one undo takes back a whole stroke or clue. */
  extendEdit(grid: Grid) {
    const last = this.history.done.at(-1);
    if (grid === this.current.grid || !last) return;
    last[1] = { ...this.current, grid };
    this.#store(last[1]);
  }

  undo() {
    const step = this.history.undo();
    if (step) this.#store(step[0]);
  }

  redo() {
    const step = this.history.redo();
    if (step) this.#store(step[1]);
  }

  #store(draft: Titled) {
    if (this.#isRestored) save(RECORD, draft);
    this.#take(draft);
  }

  #take(draft: Titled) {
    const before = this.current;
    this.current = draft;
    this.onChange(before);
  }
}
