// The editor: draw a diagram, type its clues, and see the verdict.

import { LEVELS, MAX_SIDE, randomSeed } from "../engine/calls";
import { engine } from "../engine/client";
import {
  DIGITS,
  DIRECTIONS,
  type Direction,
  type Grid,
  indexOf,
  isWhite,
  neighbour,
  sizeOf,
  withSquares,
} from "../grid";

import { Board, runTones } from "../ui/board";
import {
  button,
  card,
  choices,
  field,
  keypad,
  menu,
  menuItem,
  numberInput,
  row,
  setAvailable,
  tool,
} from "../ui/controls";
import { fill, h } from "../ui/dom";
import { Errand } from "../ui/errand";
import { showExport } from "../ui/export";
import { ARROWS, digitOf, handleKey, showKeys } from "../ui/keys";
import { notify } from "../ui/notices";
import { showOpen } from "../ui/open";
import type { Destinations, Titled, View } from "../view";
import { CensusCard } from "./census";
import { Drafts } from "./drafts";
import {
  blank,
  cleared,
  clueAt,
  hasRun,
  painted,
  resized,
  type Slot,
  slotsOf,
  withClue,
} from "./drawing";
import { VerdictCard } from "./verdict";

const CORNER: Slot = { index: 0, direction: "down" };

const KEYS = {
  Arrows: "Move",
  Space: "Make the square black or white",
  "0–9": "Type a clue, or a digit in a white cell",
  "Enter, Shift+Enter": "The next clue, the one before",
  "A, D": "The square's across clue, its down clue",
  Backspace: "Erase",
};

export class MakeView implements View {
  readonly element: HTMLElement;
  readonly board = new Board("Draft");
  #drafts = new Drafts((before) => this.#showDraft(before));
  #restored?: Promise<void>;
  #cursor = CORNER;
  /** Whether the next digit joins the clue under the cursor, and does not replace it. */
  #isMidClue = false;
  #level = "any";
  #errand = new Errand();
  #verdict = new VerdictCard(
    () => this.#draw(),
    ({ cell, direction, clue }) =>
      this.#drafts.edit(
        withClue(this.#grid, { index: indexOf(this.#grid, cell), direction }, clue),
      ),
  );
  #census = new CensusCard((name) => this.#loadPreset(name));
  #name = h("input", { type: "text", placeholder: "Untitled" });
  #heading = h("h2", { class: "title" });
  #columns = numberInput(1, MAX_SIDE, 6);
  #rows = numberInput(1, MAX_SIDE, 6);
  #symmetric = h("input", { type: "checkbox" });
  #undo = tool("Undo", "undo", () => this.undo());
  #redo = tool("Redo", "redo", () => this.redo());
  #drawTool = tool("Draw", "draw", () => this.#setDrawing(true));
  #typeTool = tool("Type", "pencil", () => this.#setDrawing(false));

  constructor(destinations: Destinations) {
    const more = menu("More", [
      menuItem("Open a puzzle", "open", () => showOpen(destinations)),
      menuItem("Share or export", "share", () => showExport("text", this.#drafts.current)),
      menuItem("Print", "print", () => print()),
      menuItem("Draw a diagram for me", "draw", () => this.#drawDiagram()),
      menuItem("Clear the clues", "erase", () => this.#drafts.edit(cleared(this.#grid))),
      menuItem("Clear everything", "restart", () =>
        this.#drafts.edit(blank(this.#grid.columns, this.#grid.rows), ""),
      ),
      menuItem("Keys", "keys", () => showKeys(KEYS)),
    ]);
    const playButton = button(
      "Play it",
      () =>
        this.#errand.run("Opening…", (signal) => destinations.play(this.#drafts.current, signal)),
      "primary",
    );
    const tools = [
      this.#drawTool,
      this.#typeTool,
      tool("Next clue", "forward", () => this.#nextClue(1)),
      tool("Erase", "erase", () => this.#type(null)),
      this.#undo,
      this.#redo,
    ];
    const level = choices("Level", { any: "Any", ...LEVELS }, this.#level, (chosen) => {
      this.#level = chosen;
    });
    this.element = h(
      "div",
      { class: "workspace make" },
      h("div", { class: "bar" }, this.#heading, this.board.viewport.controls, playButton, more),
      this.board.viewport.element,
      h(
        "div",
        { class: "side" },
        h(
          "div",
          { class: "entry" },
          keypad("Digits", (digit) => this.#type(digit), [...DIGITS, 0]),
          h("div", { class: "tools" }, ...tools),
        ),
        this.#verdict.element,
        this.#errand.element,
        card(
          "setup",
          "The draft",
          h(
            "div",
            { class: "row sizes" },
            field("Title", this.#name),
            field("Columns", this.#columns),
            field("Rows", this.#rows),
          ),
          h("label", { class: "tick" }, this.#symmetric, "Draw symmetrically, under a half turn"),
          level,
          row(button("Complete", () => this.#complete(), "", "wand")),
        ),
        this.#census.element,
      ),
    );
    this.#name.onchange = () => this.#drafts.edit(this.#grid, this.#name.value.trim());
    this.#columns.onchange = this.#rows.onchange = () => {
      if (!this.#columns.reportValidity() || !this.#rows.reportValidity()) return;
      this.#drafts.edit(resized(this.#grid, this.#columns.valueAsNumber, this.#rows.valueAsNumber));
    };
    this.#setDrawing(true);
    this.#listenToPointer();
  }

  get #grid(): Grid {
    return this.#drafts.current.grid;
  }

  enter() {
    this.#restored ??= this.#drafts.restore().then(() => {
      this.#cursor = CORNER;
      this.#nextClue(1);
    });
    return this.#restored;
  }

  /** Takes the place of the draft, which Undo brings back. */
  async open({ title, grid }: Titled) {
    await this.enter();
    if (slotsOf(this.#grid).some((slot) => clueAt(this.#grid, slot) !== null)) {
      notify("Undo brings back the draft that was here.", "passing");
    }
    this.#drafts.edit(grid, title);
    this.#setDrawing(false);
  }

  onKey(event: KeyboardEvent) {
    return handleKey(event, this);
  }

  undo() {
    this.#drafts.undo();
  }

  redo() {
    this.#drafts.redo();
  }

  press(event: KeyboardEvent): boolean {
    const [digit, arrow] = [digitOf(event), ARROWS[event.key]];
    const { index, direction } = this.#cursor;
    const key = event.key.toLowerCase();
    // On a button or link, these two keys press it.
    if ((key === " " || key === "enter") && document.activeElement?.matches("button, a"))
      return false;
    const action = {
      " ": () => this.#drafts.edit(this.#painted(index, !isWhite(this.#grid.squares[index]))),
      enter: () => this.#nextClue(event.shiftKey ? -1 : 1),
      a: () => this.#moveTo(index, "across"),
      d: () => this.#moveTo(index, "down"),
      backspace: () => this.#type(null),
      delete: () => this.#type(null),
      "?": () => showKeys(KEYS),
    }[key];
    if (action) action();
    else if (arrow) this.#moveTo(neighbour(this.#grid, index, arrow) ?? index, direction);
    else if (digit !== undefined) this.#type(digit);
    if (arrow) this.board.focus();
    return !!action || !!arrow || digit !== undefined;
  }

  #showDraft(before: Titled) {
    const { title, grid } = this.#drafts.current;
    if (sizeOf(grid) !== sizeOf(before.grid)) this.#cursor = slotsOf(grid)[0] ?? CORNER;
    this.#isMidClue = false;
    this.#errand.cancel();
    this.#name.value = title;
    this.#columns.valueAsNumber = grid.columns;
    this.#rows.valueAsNumber = grid.rows;
    fill(this.#heading, title || "Untitled");
    setAvailable(this.#undo, this.#drafts.history.done.length > 0);
    setAvailable(this.#redo, this.#drafts.history.undone.length > 0);
    void this.#verdict.judge(grid);
    this.#census.follow(grid);
    this.#draw();
  }

  #draw() {
    const grid = this.#grid;
    const slot = this.#slot();
    const wanting = Object.groupBy(
      slotsOf(grid).filter((it) => clueAt(grid, it) === null),
      (it) => it.direction,
    );
    const tones = {
      "wants-across": wanting.across?.map(({ index }) => index) ?? [],
      "wants-down": wanting.down?.map(({ index }) => index) ?? [],
      ...(slot && runTones(grid, slot.index, [slot.direction])),
      ...this.#verdict.tones,
    };
    this.board.draw({ grid, selected: this.#cursor.index, tones });
  }

  /** The clue that typing changes: the cursor's own, or else the only one that its square has. */
  #slot(): Slot | undefined {
    const { index } = this.#cursor;
    return [this.#cursor, ...DIRECTIONS.map((direction) => ({ index, direction }))].find(
      (slot) => hasRun(this.#grid, slot) || clueAt(this.#grid, slot) !== null,
    );
  }

  #moveTo(index: number, direction: Direction) {
    this.#cursor = { index, direction };
    this.#isMidClue = false;
    this.#draw();
    this.board.reveal(index);
  }

  #nextClue(by: 1 | -1) {
    const order = ({ index, direction }: Slot) => by * (2 * index + Number(direction === "across"));
    const slots = slotsOf(this.#grid).sort((a, b) => order(a) - order(b));
    const here = order(this.#slot() ?? this.#cursor);
    const next = slots.find((slot) => order(slot) > here) ?? slots[0];
    if (next) this.#moveTo(next.index, next.direction);
  }

  #type(digit: number | null) {
    const { index } = this.#cursor;
    const slot = this.#slot();
    if (isWhite(this.#grid.squares[index])) {
      this.#drafts.edit(withSquares(this.#grid, [[index, { digit: digit || null, marks: [] }]]));
    } else if (slot && this.#isMidClue && digit !== null) {
      this.#drafts.extendEdit(
        withClue(this.#grid, slot, 10 * (clueAt(this.#grid, slot) ?? 0) + digit),
      );
    } else if (slot) {
      this.#drafts.edit(withClue(this.#grid, slot, digit || null));
      this.#isMidClue = !!digit;
    }
  }

  #painted(index: number, white: boolean) {
    return painted(this.#grid, index, white, this.#symmetric.checked);
  }

  #setDrawing(isDrawing: boolean) {
    this.#drawTool.ariaPressed = String(isDrawing);
    this.#typeTool.ariaPressed = String(!isDrawing);
    this.element.classList.toggle("drawing", isDrawing);
    this.board.viewport.pans = !isDrawing;
  }

  #listenToPointer() {
    const { element, viewport } = this.board;
    /** The colour of the stroke under way. */
    let white: boolean | undefined;
    const isDrawing = () => !viewport.pans;
    element.onpointerdown = (event) => {
      const hit = this.board.locate(event);
      white = undefined;
      if (!hit || !isDrawing() || !event.isPrimary || event.button !== 0) return;
      const grid = this.#painted(hit.index, !isWhite(this.#grid.squares[hit.index]));
      if (grid !== this.#grid) white = isWhite(grid.squares[hit.index]);
      this.#drafts.edit(grid);
    };
    element.onpointermove = (event) => {
      if (event.buttons !== 1) white = undefined;
      const hit = white === undefined ? undefined : this.board.locate(event);
      if (hit && white !== undefined) this.#drafts.extendEdit(this.#painted(hit.index, white));
    };
    element.onclick = (event) => {
      const hit = this.board.locate(event);
      if (hit) this.#moveTo(hit.index, hit.half);
      this.board.focus();
    };
  }

  async #loadPreset(name: string) {
    const { grid } = await engine("read", { text: name, diagram: "", number: 1 });
    if (grid) this.#drafts.edit(grid, name);
  }

  async #drawDiagram() {
    const recipe = { size: sizeOf(this.#grid), level: "easy", seed: randomSeed() };
    const made = await this.#errand.run("Drawing…", (signal) =>
      engine("generate", recipe, { signal }),
    );
    this.#drafts.edit(cleared(made.puzzle));
  }

  async #complete() {
    const grid = this.#grid;
    const request = { grid, level: this.#level === "any" ? null : this.#level, seed: randomSeed() };
    const result = await this.#errand.run("Completing…", (signal) =>
      engine("complete", request, { signal }),
    );
    if ("resisting" in result) {
      this.#verdict.showResisting(grid, result.resisting);
    } else {
      this.#drafts.edit(result.grid);
      this.#setDrawing(false);
    }
  }
}
