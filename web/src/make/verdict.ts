// The editor's live verdict on its draft.

import type { Repair, Verdict } from "../engine/calls";
import { engine, Latest } from "../engine/client";
import { type Grid, indexOf, indicesOf, nameOf, type Position } from "../grid";
import type { Tones } from "../ui/board";
import { button, working } from "../ui/controls";
import { type Child, capitalised, fill, h, plural } from "../ui/dom";
import { isCancellation, sentenceOf } from "../ui/notices";
import { clueAt, slotsOf } from "./drawing";

const MOST_PROBLEMS = 4;
const MOST_REPAIRS = 3;

/** Kinds of problem that the board or a button shows better than their messages do. */
const SHOWN_OTHERWISE = ["ambiguous", "missing-clue", "mistyped-clue"];
/** Kinds of problem that are a matter of style, and so mark no square as wrong. */
const REMARKS = ["disconnected", "one-cell-run"];

const HEADLINES: Record<Verdict["status"], string> = {
  unique: "One solution",
  multiple: "More than one solution",
  none: "No solution",
  unknown: "No verdict",
};

export class VerdictCard {
  #headline = h("h2");
  #findings = h("div", { class: "findings" });
  readonly element = h(
    "section",
    { class: "card verdict", role: "status" },
    this.#headline,
    this.#findings,
  );
  /** The squares that the verdict is about. */
  tones: Tones = {};
  #checking = new Latest();

  constructor(
    readonly onChange: () => void,
    readonly repair: (repair: Repair) => void,
  ) {}

  async judge(grid: Grid) {
    const signal = this.#checking.start();
    this.tones = {};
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
      const verdict = await engine("check", grid, { signal });
      clearTimeout(slow);
      this.#report(grid, verdict);
      const level = verdict.status === "unique" && (await engine("grade", grid, { signal }));
      if (level) this.#headline.append(" ", h("span", { class: "aside" }, capitalised(level)));
    } catch (error) {
      clearTimeout(slow);
      if (!isCancellation(error))
        this.#show("unknown", HEADLINES.unknown, h("p", {}, sentenceOf(error)));
    }
  }

  showResisting(grid: Grid, cells: Position[]) {
    this.#checking.cancel();
    this.tones = { ambiguous: indicesOf(grid, cells) };
    const advice =
      "The hatched cells stayed ambiguous. Add a black square or drop a clue near them.";
    this.#show("multiple", "Could not complete it", h("p", {}, advice));
    this.onChange();
  }

  #stop(grid: Grid) {
    this.#checking.cancel();
    this.#show(
      "unknown",
      HEADLINES.unknown,
      button("Check again", () => this.judge(grid)),
    );
  }

  #report(grid: Grid, { status, problems, repairs = [] }: Verdict) {
    const ofKind = (...kinds: string[]) => problems.filter(({ kind }) => kinds.includes(kind));
    const cellsOf = (found: typeof problems) =>
      indicesOf(
        grid,
        found.flatMap(({ cells }) => cells),
      );
    const missing = ofKind("missing-clue").length;
    const isBare =
      status === "multiple" && slotsOf(grid).every((slot) => clueAt(grid, slot) === null);
    const ambiguous = isBare ? [] : cellsOf(ofKind("ambiguous"));
    const listed = problems.filter(({ kind }) => !SHOWN_OTHERWISE.includes(kind));
    const unlisted = listed.length - MOST_PROBLEMS;
    const likeliest = repairs.slice(0, MOST_REPAIRS);
    const wrong = cellsOf(listed.filter(({ kind }) => !REMARKS.includes(kind)));
    this.tones = {
      ambiguous,
      wrong: [
        ...wrong,
        ...indicesOf(
          grid,
          likeliest.map(({ cell }) => cell),
        ),
      ],
    };
    const sentences = [
      status === "multiple" &&
        missing > 0 &&
        `${plural(missing, "clue")} to go. Type them in, or press Complete.`,
      ambiguous.length > 0 && `Ambiguous: the ${plural(ambiguous.length, "hatched cell")}.`,
      ...listed.slice(0, MOST_PROBLEMS).map(({ message }) => sentenceOf(message)),
      unlisted > 0 && `And ${plural(unlisted, "more problem")}.`,
      likeliest.length > 0 &&
        "A clue looks mistyped. Each change here gives one solution, the likeliest first:",
    ];
    this.#show(
      status,
      isBare ? "No clues yet" : HEADLINES[status],
      ...sentences.map((sentence) => sentence && h("p", {}, sentence)),
      ...likeliest.map((repair) => this.#repairButton(grid, repair)),
    );
    this.onChange();
  }

  #repairButton(grid: Grid, repair: Repair) {
    const { cell, direction, clue } = repair;
    const typed = clueAt(grid, { index: indexOf(grid, cell), direction });
    return button(`${nameOf(cell)} ${direction}: change ${typed} to ${clue}`, () =>
      this.repair(repair),
    );
  }

  #show(status: Verdict["status"], headline: string, ...findings: Child[]) {
    this.element.dataset.status = status;
    fill(this.#headline, headline);
    fill(this.#findings, ...findings);
  }
}
