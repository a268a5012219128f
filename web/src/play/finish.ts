// The card that a solved puzzle earns.

import { button, row } from "../ui/controls";
import { h, timeText } from "../ui/dom";
import { icon } from "../ui/icons";
import type { Game } from "./game";
import { allSolved, bestTime, helpOf } from "./solved";

export function finishCard(game: Game, walkThrough: () => void, chooseNext: () => void) {
  const { grid, level } = game.state;
  const help = helpOf(game.state);
  const alike = allSolved().filter((it) => it.size === grid.size && it.level === level);
  const best = alike.length > 1 ? bestTime(alike) : undefined;
  const isBest =
    help.length === 0 && best !== undefined && timeText(best) === timeText(game.seconds);
  return h(
    "section",
    { class: "card finish" },
    h("h2", {}, icon("check"), "Solved!"),
    h("p", {}, `In ${timeText(game.seconds)}, with ${help.join(" and ") || "no hints"}.`),
    best !== undefined &&
      h(
        "p",
        { class: "aside" },
        isBest
          ? "That is your best at this size and level."
          : `Your best at this size and level is ${timeText(best)}.`,
      ),
    row(button("Walk through it", walkThrough), button("Next puzzle", chooseNext, "primary")),
  );
}
