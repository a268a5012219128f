// The page where a puzzle is played: the play area, and around it the title, the timer and the menu.

import { go, settleAddress, type View } from "../address";
import { engine, refusalOf } from "../engine/client";
import { LEVELS } from "../grid";
import { startDraft } from "../make/drafts";
import { lastId } from "../store/documents";
import { setting } from "../store/settings";
import { onWrittenElsewhere } from "../store/storage";
import { button, menu, menuItem } from "../ui/controls";
import { showExport, showOpen, showSaved, showSolved } from "../ui/dialogs";
import { fill, h } from "../ui/dom";
import { handleKey, showKeys } from "../ui/keys";
import { isCancellation, notify, report, sentenceOf } from "../ui/notices";
import { SlowTask } from "../ui/slow-task";
import { KEYS, PlayArea } from "./area";
import { Clock } from "./clock";
import type { Game } from "./game";
import { addressOf, firstGame, gameAt, storedGame } from "./games";
import { showNewGame } from "./new-game";
import { GAMES } from "./record";
import { isGuided } from "./rules";

export class PlayView implements View {
  readonly element: HTMLElement;
  #area = new PlayArea(showNewGame);
  #title = h("h2", { class: "title" }, "Loading…");
  #clock = new Clock();
  /** Apart from the area's tasks, since a move in the game on screen must not cancel a link. */
  #opening = new SlowTask();
  #game?: Game;
  /** Counts the addresses asked for, so that work on an earlier one knows that it is stale. */
  #visits = 0;

  constructor() {
    const area = this.#area;
    const withGame = (action: (game: Game) => unknown) => () => this.#game && action(this.#game);
    const puzzleOf = ({ state }: Game) => ({ id: state.title, grid: state.grid.draft });
    const more = menu("More", [
      menuItem("How to play", "help", () => area.showRules()),
      menuItem("Today's puzzle", "calendar", () => go("#daily")),
      menuItem("Saved games and drafts", "clock", showSaved),
      menuItem("Solved puzzles", "check", showSolved),
      menuItem("Walk through the solution", "steps", () => area.walkThrough()),
      menuItem("Start again", "restart", () => area.startAgain()),
      menuItem("Open a puzzle", "open", () => showOpen()),
      menuItem(
        "Share or export",
        "share",
        withGame((game) => showExport("link", puzzleOf(game), game.request.notes)),
      ),
      menuItem(
        "Edit a copy",
        "draw",
        withGame((game) => startDraft(puzzleOf(game))),
      ),
      menuItem("Print", "print", () => print()),
      menuItem("Keys", "keys", () => showKeys(KEYS)),
    ]);
    const controls = [
      this.#clock.element,
      area.viewport.controls,
      button("New", showNewGame, "primary"),
      more,
    ];
    const bar = h("div", { class: "bar" }, this.#title, ...controls);
    this.element = h("div", { class: "workspace play" }, bar, area.viewport.element, area.side);
    area.task.element.before(this.#opening.element);
    onWrittenElsewhere(() => {
      if (this.element.isConnected && this.#game?.document.catchUp()) {
        area.refresh();
        this.#show(this.#game);
      }
    });
  }

  async enter(address: URLSearchParams) {
    const visit = ++this.#visits;
    this.#opening.cancel();
    const current = this.#game?.document.isDeleted ? undefined : this.#game;
    const isCurrent = address.has("play") || address.get("game") === current?.document.id;
    if (current && isCurrent) {
      if (current.document.catchUp()) this.#area.refresh();
      return this.#show(current);
    }
    let failure: unknown;
    const game = await this.#opening
      .run("Opening…", (signal) => gameAt(address, signal))
      .catch((error) => {
        failure = error;
        return visit === this.#visits ? (current ?? lastOrFirstGame()) : undefined;
      });
    if (!game || visit !== this.#visits) return;
    this.#show(game);
    if (!current && !setting("knowsRules") && !isGuided(game) && game.state.notes.size === 0)
      this.#area.showRules();
    if (failure === undefined || isCancellation(failure)) return;
    const isLink = address.size > 0 && !address.has("play") && !address.has("game");
    report(isLink ? `This link does not work. ${sentenceOf(failure)}` : failure);
  }

  leave() {
    this.#visits += 1;
    this.#opening.cancel();
    this.#area.task.cancel();
    this.#clock.follow(undefined);
  }

  onKey(event: KeyboardEvent) {
    return handleKey(event, this.#area);
  }

  #show(game: Game) {
    if (game !== this.#game) {
      game.document.remember();
      if (!game.state.level) void this.#grade(game);
    }
    this.#game = game;
    settleAddress(addressOf(game));
    this.#showTitle(game);
    this.#clock.follow(game);
    this.#area.show(game);
  }

  #showTitle({ state: { level, title, grid } }: Game) {
    fill(
      this.#title,
      `${level ? LEVELS[level] : ""} ${grid.size} `,
      h("span", { class: "aside" }, title),
    );
  }

  async #grade(game: Game) {
    const graded = await engine("grade", { puzzle: game.request.puzzle }).catch((error) => {
      const isAmbiguous = refusalOf(error)?.code === "not-unique";
      if (isAmbiguous && game === this.#game && this.element.isConnected)
        notify("This puzzle has more than one solution. Any will do.");
    });
    if (!graded) return;
    const wasBehind = game.document.catchUp();
    game.document.annotate((state) => {
      state.level = graded.level;
    });
    if (game !== this.#game) return;
    if (wasBehind) this.#area.refresh();
    this.#showTitle(game);
  }
}

async function lastOrFirstGame(): Promise<Game> {
  try {
    return storedGame(lastId(GAMES)) ?? (await firstGame());
  } catch {
    return firstGame();
  }
}
