// A draft that is being edited. The engine makes its changes; this keeps them and their history.

import type { Change, Draft } from "../engine/api";
import { instantly } from "../engine/client";
import { Grid } from "../grid";
import type { Document } from "../store/documents";
import { type DraftState, type Edit, inRows } from "./record";

export class EditedDraft {
  constructor(readonly document: Document<DraftState>) {}

  get state(): Readonly<DraftState> {
    return this.document.state;
  }

  /** With `joinsLast`, one undo takes back this and the last edit: a whole stroke or clue. */
  edit(change: Change, joinsLast = false) {
    this.#record(({ grid }) => instantly("edit", { grid: grid.draft, change }), joinsLast);
  }

  replace(draft: Draft) {
    this.#record(() => draft, false);
  }

  /** Resizing again starts from before the last resize, so a grid that shrinks and grows is whole. */
  resize(size: string) {
    this.document.change((state) => {
      const base = state.history.done.at(-1)?.grid?.[0];
      if (base) state.history.retract();
      const before = base ? new Grid(base) : state.grid;
      this.#become(
        state,
        before,
        instantly("edit", { grid: before.draft, change: { resize: size } }),
      );
    });
  }

  /** Typing a title is one edit, however many keys it takes. */
  rename(title: string) {
    this.document.change((state) => {
      const earlier = state.history.done.at(-1)?.title?.[0];
      if (earlier !== undefined) state.history.retract();
      if (title !== (earlier ?? state.title))
        state.history.record({ title: [earlier ?? state.title, title] });
      state.title = title;
    });
  }

  undo() {
    this.document.change((state) => apply(state, state.history.undo(), 0));
  }

  redo() {
    this.document.change((state) => apply(state, state.history.redo(), 1));
  }

  #record(change: (state: DraftState) => Draft, joinsLast: boolean) {
    this.document.change((state) => {
      const after = change(state);
      if (String(after) === String(state.grid.draft)) return;
      if (joinsLast && state.history.done.at(-1)?.squares) apply(state, state.history.retract(), 0);
      this.#become(state, state.grid, after);
    });
  }

  #become(state: DraftState, before: Grid, draft: Draft) {
    const after = new Grid(draft);
    state.grid = after;
    if (after.size !== before.size) return state.history.record({ grid: [before.draft, draft] });
    const squares: Edit["squares"] = [];
    for (const [index, was] of before.spellings.entries()) {
      const now = after.spellings[index] ?? was;
      if (now !== was) squares.push([index, was, now]);
    }
    if (squares.length > 0) state.history.record({ squares });
  }
}

/** Puts the draft as it was on one side of an edit: 0 before it, or 1 after. */
function apply(state: DraftState, { title, squares, grid }: Edit | undefined = {}, side: 0 | 1) {
  if (title) state.title = title[side];
  if (grid) state.grid = new Grid(grid[side]);
  if (squares) {
    const spellings = [...state.grid.spellings];
    for (const [index, ...pair] of squares) spellings[index] = pair[side];
    state.grid = new Grid(inRows(spellings, state.grid.columns + 1));
  }
}
