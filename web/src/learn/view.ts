// The Learn page: the rules, and each technique with a picture and a puzzle to practise it on.

import { go, settleAddress, type View } from "../address";
import type { Level, Technique } from "../engine/api";
import { engine, instantly, randomSeed } from "../engine/client";
import { Grid, LEVELS } from "../grid";
import { addressOf, gameOf, generatedGame } from "../play/games";
import { reasoning, stepScene } from "../play/lesson";
import { rulesList, startGuidedPuzzle } from "../play/rules";
import { picture } from "../ui/board";
import { button, card, row } from "../ui/controls";
import { h } from "../ui/dom";
import { SlowTask } from "../ui/slow-task";

interface Topic {
  technique: Technique;
  name: string;
  /** The heading that it comes under. */
  group: string;
  /** The level of a puzzle that needs it, if that makes one hard. */
  level?: Level;
  description: string;
  /** A text grid whose walk-through uses it. */
  example: string;
}

/** From docs/techniques.md, whose examples the library's tests check. */
declare const TOPICS: Topic[];

/** The smallest size that has room for the techniques. */
const PRACTICE_SIZE = "7x7";

export class LearnView implements View {
  readonly element: HTMLElement;
  #task = new SlowTask();
  #topics = new Map(TOPICS.map((topic) => [topic, this.#section(topic)]));

  constructor() {
    const groups = [...Map.groupBy(this.#topics, ([{ group }]) => group)].map(([group, topics]) =>
      card("topics", group, h("div", {}, ...topics.map(([, section]) => section))),
    );
    const start = row(button("Try a tiny one", startGuidedPuzzle, "primary"));
    const advice = "No puzzle needs a guess. These are the ways to find a digit, easiest first.";
    this.element = h(
      "div",
      { class: "page learn" },
      card("", "How to play", rulesList(), start),
      h("div", { class: "findings" }, h("p", {}, advice), ...groups),
    );
  }

  enter(address: URLSearchParams) {
    for (const [{ technique }, section] of this.#topics) {
      if (technique !== address.get("learn")) continue;
      section.open = true;
      section.scrollIntoView();
    }
  }

  leave() {
    this.#task.cancel();
  }

  #section(topic: Topic) {
    const { technique, name, level, description } = topic;
    const title = h(
      "summary",
      {},
      h("h3", {}, name),
      level && h("span", { class: "aside" }, LEVELS[level]),
    );
    const example = h("div", { class: "example" });
    const practise = row(button("Practise it", () => this.#practise(topic, practise), "primary"));
    const body = h("div", { class: "findings" }, h("p", {}, description), example, practise);
    const section = h("details", { class: "topic" }, title, body);
    section.ontoggle = async () => {
      if (!section.open || !section.isConnected) return;
      settleAddress(`#learn=${technique}`);
      if (!example.hasChildNodes()) example.replaceChildren(...(await illustration(topic)));
    };
    return section;
  }

  async #practise(topic: Topic, place: HTMLElement) {
    place.after(this.#task.element);
    go(
      addressOf(await this.#task.run("Making a puzzle…", (signal) => practiceGame(topic, signal))),
    );
  }
}

const examplePuzzle = ({ example }: Topic) => ({
  grid: instantly("read", { text: example }).grid ?? [],
});

function practiceGame(topic: Topic, signal: AbortSignal) {
  const { technique, name } = topic;
  const title = `Practice: ${name}`;
  // Finding a new puzzle that needs this one takes many seconds, and may fail.
  if (technique === "nested-what-if") return gameOf({ id: title, ...examplePuzzle(topic) }, signal);
  const on = [{ new: { size: PRACTICE_SIZE, symmetry: "turn" as const } }];
  return generatedGame(title, { on, technique, seed: randomSeed() }, signal);
}

/** The example at the technique's first use, and the reasoning there. */
async function illustration(topic: Topic): Promise<HTMLElement[]> {
  const [{ technique, name }, puzzle] = [topic, examplePuzzle(topic)];
  const [opened, { steps }] = await Promise.all([
    engine("open", { puzzle }),
    engine("explain", { puzzle }),
  ]);
  // A long argument takes several steps, of which only the last decides anything.
  const end = steps.findIndex((step) => step.technique === technique && !step.unfinished) + 1;
  const start = steps.findIndex((step) => step.technique === technique);
  const [grid, upToUse] = [new Grid(opened.grid), steps.slice(0, end)];
  const lines = upToUse.slice(start).flatMap((step) => reasoning(step));
  return [
    picture(stepScene(grid, grid.indexed(opened.notes), upToUse), `An example: ${name}`),
    h("div", { class: "findings scrolls", tabindex: 0 }, ...lines),
  ];
}
