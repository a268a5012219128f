// Finding and starting drafts. A new one never takes the place of another.

import { go } from "../address";
import type { Draft, Puzzle } from "../engine/api";
import { engine, instantly, randomSeed } from "../engine/client";
import { Grid } from "../grid";
import { History } from "../history";
import { Document, lastId, newId } from "../store/documents";
import { changeSettings, setting } from "../store/settings";
import { glance, remove, saveText, storedText, unsavedNames } from "../store/storage";
import { notify } from "../ui/notices";
import { DRAFTS, type DraftState, type Edit } from "./record";

export const draftAddress = (id: string) => `#draft=${encodeURIComponent(id)}`;

export function createDraft(draft: Draft, title = "", drawn = false): Document<DraftState> {
  const settings = { symmetric: false, level: null, drawn };
  return Document.create(DRAFTS, {
    title,
    grid: new Grid(draft),
    history: new History<Edit>(),
    ...settings,
  });
}

/** Opens a puzzle in the editor, as a draft of its own. */
export function startDraft({ id: title, grid }: Puzzle, drawn = false) {
  const last = glance(`draft/${lastId(DRAFTS)}`, DRAFTS.version);
  go(draftAddress(createDraft(grid, title, drawn).id));
  if (last.version && !DRAFTS.isSpare(last))
    notify("Your other draft is under Saved games and drafts.");
}

/** A diagram of this size that can be completed. */
export async function drawDiagram(size: string, signal?: AbortSignal): Promise<Draft> {
  const [made] = await engine(
    "generate",
    { on: [{ new: { size, symmetry: "turn" } }], seed: randomSeed() },
    { signal },
  );
  return instantly("edit", { grid: made?.grid ?? [], change: "clear" });
}

/** Version 1 had one draft, under a name with no id. It becomes a document like any other. */
export function adoptLoneDraft() {
  const text = storedText("draft");
  if (text === undefined) return;
  const name = `draft/${newId()}`;
  saveText(name, text);
  // In a full storage the old record stays, and this is tried again on the next visit.
  if (!unsavedNames().includes(name)) remove("draft");
  if (storedText(setting("draft")) === undefined) changeSettings({ draft: name });
}
