import type { Grid } from "./grid";

/** One of the app's pages. */
export interface View {
  readonly element: HTMLElement;
  /** Called each time it comes on screen. */
  enter(): Promise<void>;
  /** Acts on a key, and says whether it did. */
  onKey?(event: KeyboardEvent): boolean;
}

export interface Titled {
  title: string;
  grid: Grid;
}

/** How one page hands a puzzle to another. */
export interface Destinations {
  play(puzzle: Titled, signal?: AbortSignal): Promise<void>;
  edit(draft: Titled): Promise<void>;
}
