// The keys that every board shares.

import type { Step } from "../grid";
import type { Board } from "./board";
import { openDialog } from "./controls";
import { h } from "./dom";

export const ARROWS: Record<string, Step> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

const ZOOMS: Record<string, number> = { "+": 1.25, "=": 1.25, "-": 0.8 };

/** The digit on the key, from 0 to 9, whatever Shift or the keyboard's layout make of it. */
export function digitOf({ key, code, shiftKey }: KeyboardEvent): number | undefined {
  const digit =
    /^\d$/.exec(key) ?? (shiftKey || key.length === 1 ? /(?<=^Digit)\d$/.exec(code) : null);
  return digit ? Number(digit[0]) : undefined;
}

export interface Editable {
  board: Board;
  undo(): void;
  redo(): void;
  /** Acts on a key pressed without Ctrl, Alt or Command, and says whether it did. */
  press(event: KeyboardEvent): boolean;
}

/** Sends a key to the view, and says whether it was used. */
export function handleKey(event: KeyboardEvent, view: Editable): boolean {
  const key = event.key.toLowerCase();
  if (event.altKey) return false;
  if (event.ctrlKey || event.metaKey) {
    if (key === "y" || (key === "z" && event.shiftKey)) view.redo();
    else if (key === "z") view.undo();
    return key === "y" || key === "z";
  }
  if (view.press(event)) return true;
  const zoom = ZOOMS[key];
  if (zoom) view.board.viewport.zoom(zoom);
  return zoom !== undefined;
}

/** Lists a view's own keys, and those above. */
export function showKeys(keys: Record<string, string>) {
  const all = {
    ...keys,
    "Ctrl+Z, Ctrl+Y": "Undo, redo",
    "+, −": "Zoom in, zoom out",
    "?": "This list",
  };
  const rows = Object.entries(all).flatMap(([key, effect]) => [
    h("dt", {}, ...key.split(", ").map((name) => h("kbd", {}, name))),
    h("dd", {}, effect),
  ]);
  openDialog("Keys", h("dl", { class: "keys" }, ...rows));
}
