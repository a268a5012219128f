// The editor's live verdict on its draft.

import type { Position, Repair, Report, Status } from "../engine/api";
import { engine, Latest } from "../engine/client";
import { type Grid, LEVELS, nameOf, type Slot } from "../grid";
import type { Tones } from "../ui/board";
import { button, working } from "../ui/controls";
import { type Child, fill, h, plural } from "../ui/dom";
import { isCancellation, sentenceOf } from "../ui/notices";

const MOST_PROBLEMS = 4;

/** Kinds of problem that the board or a button shows better than their messages do. */
const SHOWN_OTHERWISE = ["ambiguous", "missing-clue", "mistyped-clue"];
/** Kinds of problem that are a matter of style, and so mark no square as wrong. */
const REMARKS = ["disconnected", "one-cell-run"];

const HEADLINES: Record<Status, string> = {
  unique: "One solution",
  multiple: "More than one solution",
  none: "No solution",
  unknown: "No verdict",
};

/** What the verdict may ask of the editor. */
export interface VerdictHost {
  /** Lights the squares that the verdict is about. */
  light(tones: Tones): void;
  pointAt(clue: Slot): void;
  repair(repair: Repair): void;
  complete(): void;
}

export class VerdictCard {
  #headline = h("h2");
  #findings = h("div", { class: "findings" });
  #complete = button("Complete", () => this.host.complete(), "", "wand");
  readonly element = h(
    "section",
    { class: "card verdict", role: "status" },
    h("div", { class: "heading" }, this.#headline, this.#complete),
    this.#findings,
  );
  #checking = new Latest();

  constructor(readonly host: VerdictHost) {}

  async judge(grid: Grid) {
    const signal = this.#checking.start();
    const puzzle = { grid: grid.draft };
    this.#complete.hidden = grid.runs.every((run) => grid.clue(run) !== null);
    // The last verdict stays up for a moment, since most are replaced before the next frame.
    const slow = setTimeout(() => {
      this.#show(
        "unknown",
        "Checking…",
        working("Solving the draft", () => this.#stop(grid)).element,
      );
    }, 150);
    signal.addEventListener("abort", () => clearTimeout(slow));
    try {
      const verdict = await engine("check", { puzzle }, { signal });
      clearTimeout(slow);
      this.#report(grid, verdict);
      if (verdict.status !== "unique") return;
      const { level } = await engine("grade", { puzzle }, { signal });
      this.#headline.append(" ", h("span", { class: "aside" }, LEVELS[level]));
    } catch (error) {
      clearTimeout(slow);
      if (!isCancellation(error))
        this.#show("unknown", HEADLINES.unknown, h("p", {}, sentenceOf(error)));
    }
  }

  showResisting(grid: Grid, cells: Position[]) {
    this.#checking.cancel();
    this.host.light({ ambiguous: grid.indicesOf(cells) });
    const advice =
      "The hatched cells stayed ambiguous. Add a black square or drop a clue near them.";
    this.#show("multiple", "Could not complete it", h("p", {}, advice));
    this.element.scrollIntoView({ block: "nearest" });
  }

  #stop(grid: Grid) {
    this.#checking.cancel();
    this.#show(
      "unknown",
      HEADLINES.unknown,
      button("Check again", () => this.judge(grid)),
    );
  }

  #report(grid: Grid, { status, problems, repairs = [], givens = [] }: Report) {
    const ofKind = (kind: string) => problems.filter((problem) => problem.kind === kind);
    const cellsOf = (found: typeof problems) => grid.indicesOf(found.flatMap(({ cells }) => cells));
    const missing = ofKind("missing-clue").length;
    const isBare = status === "multiple" && !grid.hasClue;
    const ambiguous = isBare ? [] : cellsOf(ofKind("ambiguous"));
    const listed = problems.filter(({ kind }) => !SHOWN_OTHERWISE.includes(kind));
    const unlisted = listed.length - MOST_PROBLEMS;
    const unmarked = grid.indicesOf(givens).filter((index) => !grid.isGiven(index)).length;
    const sentences = [
      isBare && "Draw the black squares. Then type the clues, or let Complete choose them.",
      !isBare &&
        status === "multiple" &&
        missing > 0 &&
        `${plural(missing, "clue")} to go. Type them in, or press Complete.`,
      unmarked > 0 && `That counts the ${plural(unmarked, "digit")} that you typed as given.`,
      ambiguous.length > 0 && `Ambiguous: the ${plural(ambiguous.length, "hatched cell")}.`,
      repairs.length > 0 &&
        (repairs.length === 1
          ? "Compare this clue with the original:"
          : `One of these ${repairs.length} is the typo. Compare with the original:`),
    ];
    const remarks = [
      ...listed.slice(0, MOST_PROBLEMS).map(({ message }) => sentenceOf(message)),
      unlisted > 0 && `And ${plural(unlisted, "more problem")}.`,
    ];
    const paragraph = (sentence: string | false) => sentence && h("p", {}, sentence);
    this.#show(
      status,
      isBare ? "No clues yet" : HEADLINES[status],
      ...sentences.map(paragraph),
      repairs.length > 0 &&
        h("ul", { class: "repairs" }, ...repairs.map((it) => this.#repairItem(grid, it))),
      ...remarks.map(paragraph),
    );
    this.host.light({
      ambiguous,
      suspect: grid.indicesOf(repairs.map(({ cell }) => cell)),
      wrong: cellsOf(listed.filter(({ kind }) => !REMARKS.includes(kind))),
    });
  }

  #repairItem(grid: Grid, repair: Repair) {
    const { cell, direction, clue } = repair;
    const [slot, place] = [{ head: grid.indexOf(cell), direction }, `${nameOf(cell)} ${direction}`];
    const change = button(`Change ${grid.clue(slot)} to ${clue}`, () => this.host.repair(repair));
    change.ariaLabel = `${place}: change ${grid.clue(slot)} to ${clue}`;
    return h(
      "li",
      {},
      button(place, () => this.host.pointAt(slot), "cell-name"),
      change,
    );
  }

  #show(status: Status, headline: string, ...findings: Child[]) {
    this.element.dataset.status = status;
    fill(this.#headline, headline);
    fill(this.#findings, ...findings);
  }
}
