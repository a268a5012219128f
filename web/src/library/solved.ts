// The dialog of solved puzzles and best times.

import { LEVELS } from "../grid";
import { allSolved, bestTime, type Solved } from "../play/solved";
import { openDialog } from "../ui/controls";
import { h, plural, timeText } from "../ui/dom";

const MOST_RECENT = 30;

const kindOf = ({ level, size }: Solved) => `${level ? LEVELS[level] : "Ungraded"} ${size}`;

function table(caption: string, headings: string[], rows: string[][]) {
  const line = (tag: "th" | "td", cells: string[]) =>
    h("tr", {}, ...cells.map((cell) => h(tag, {}, cell)));
  return h(
    "table",
    { class: "record" },
    h("caption", {}, caption),
    h("thead", {}, line("th", headings)),
    h("tbody", {}, ...rows.map((row) => line("td", row))),
  );
}

export function showSolved() {
  const solved = allSolved();
  if (solved.length === 0) {
    openDialog("Solved puzzles", h("p", {}, "None yet. Your best times will be here."));
    return;
  }
  const bests = [...Map.groupBy(solved, kindOf)].map(([kind, alike]) => {
    const best = bestTime(alike);
    return [kind, String(alike.length), best === undefined ? "–" : timeText(best)];
  });
  const recent = solved
    .slice(0, MOST_RECENT)
    .map((it) => [
      `${kindOf(it)} · ${it.title}`,
      new Date(it.when).toLocaleDateString(),
      timeText(it.seconds) + (it.helped ? " *" : ""),
    ]);
  openDialog(
    "Solved puzzles",
    table(plural(solved.length, "puzzle"), ["Kind", "Solved", "Best time"], bests.sort()),
    table("The latest", ["Puzzle", "Day", "Time"], recent),
    h("p", { class: "aside" }, "* With help, so it is no best time."),
  );
}
