// The page where a puzzle is played: the desk, and around it the title, the timer and the menu.

import { sizeOf } from "../grid";
import type { Link } from "../links";
import { button, menu, menuItem } from "../ui/controls";
import { capitalised, fill, h } from "../ui/dom";
import { showExport } from "../ui/export";
import { handleKey, showKeys } from "../ui/keys";
import { report } from "../ui/notices";
import { showOpen } from "../ui/open";
import type { Destinations, Titled, View } from "../view";
import { Clock } from "./clock";
import { Desk, KEYS } from "./desk";
import { showNewPuzzle, showSavedGames } from "./dialogs";
import { Session } from "./session";

export class PlayView implements View {
  readonly element: HTMLElement;
  #session = new Session(() => this.#showGame());
  #desk = new Desk(
    () => this.#session.saveSoon(),
    () => this.#chooseNew(),
  );
  #title = h("h2", { class: "title" }, "Loading…");
  #clock = new Clock((seconds) => this.#tick(seconds));
  /** Settles when the link or the stored game that the page began with has been dealt with. */
  #starting: Promise<unknown> = Promise.resolve();

  constructor(destinations: Destinations) {
    const [session, desk] = [this.#session, this.#desk];
    const withPuzzle = (action: (puzzle: Titled) => unknown) => () =>
      session.game && action({ title: session.game.origin.title, grid: session.game.puzzle });
    const share = (puzzle: Titled) => showExport("link", puzzle, session.game?.grid);
    const more = menu("More", [
      menuItem("Walk through the solution", "steps", () => desk.walk()),
      menuItem("Start again", "restart", () => desk.startAgain()),
      menuItem("Open a puzzle", "open", () => showOpen(destinations)),
      menuItem("Saved games", "clock", () => showSavedGames(session)),
      menuItem("Share or export", "share", withPuzzle(share)),
      menuItem("Edit a copy", "draw", withPuzzle(destinations.edit)),
      menuItem("Print", "print", () => print()),
      menuItem("Keys", "keys", () => showKeys(KEYS)),
    ]);
    const { controls, element: viewport } = desk.board.viewport;
    const newButton = button("New", () => this.#chooseNew(), "primary");
    const bar = h(
      "div",
      { class: "bar" },
      this.#title,
      this.#clock.element,
      controls,
      newButton,
      more,
    );
    this.element = h("div", { class: "workspace play" }, bar, viewport, desk.side);
  }

  async enter() {
    const begin = () => (this.#session.game ? undefined : this.#session.begin());
    this.#starting = this.#starting.then(begin).catch(report);
    await this.#starting;
  }

  open(puzzle: Titled, signal?: AbortSignal) {
    return this.#session.open(puzzle, signal);
  }

  follow(link: Link) {
    const followed = this.#desk.errand.run("Opening the link…", (signal) =>
      this.#session.follow(link, signal),
    );
    this.#starting = followed.catch(() => undefined);
    return followed;
  }

  onKey(event: KeyboardEvent) {
    return handleKey(event, this.#desk);
  }

  #showGame() {
    const game = this.#session.game;
    if (!game) return;
    const { level, title } = game.origin;
    const kind = `${capitalised(level ?? "")} ${sizeOf(game.grid)} `;
    fill(this.#title, kind, h("span", { class: "aside" }, title));
    this.#clock.show(game.seconds);
    this.#desk.lay(game);
  }

  #chooseNew() {
    showNewPuzzle((recipe, signal) => this.#session.generate(recipe, signal));
  }

  #tick(seconds: number) {
    const game = this.#session.game;
    if (!game || game.isSolved || !this.element.isConnected) return;
    game.seconds += seconds;
    this.#clock.show(game.seconds);
    this.#session.noteTime();
  }
}
