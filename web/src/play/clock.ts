// The timer. It counts only while its game is on screen and unsolved.

import { changeSettings, setting } from "../store/settings";
import { button } from "../ui/controls";
import { fill, h, timeText, unseen } from "../ui/dom";
import { icon } from "../ui/icons";
import type { Game } from "./game";

const TICK_MS = 500;
/** A longer gap between two ticks means that the device slept. */
const LONGEST_TICK_MS = 5000;

export class Clock {
  readonly element = button("", () => this.#toggle(), "plain clock");
  #game?: Game;
  #text = "";
  /** Since when the game has been in view without being counted, if it is in view. */
  #since?: number;

  constructor() {
    setInterval(() => this.#tick(), TICK_MS);
    document.addEventListener("visibilitychange", () => this.#tick());
    addEventListener("pagehide", () => this.#tick());
  }

  /** Times this game from now on, or none. */
  follow(game: Game | undefined) {
    if (game !== this.#game) this.#tick();
    this.#game = game;
    if (!document.hidden) this.#since ??= Date.now();
    this.#show();
  }

  #tick() {
    const [game, since] = [this.#game, this.#since];
    const wasAwake = since !== undefined && Date.now() - since < LONGEST_TICK_MS;
    if (game && !game.state.solved && wasAwake) game.countTime(since);
    this.#since = document.hidden ? undefined : Date.now();
    this.#show();
  }

  #show() {
    const text = timeText(this.#game?.seconds ?? 0);
    if (text === this.#text) return;
    this.#text = text;
    this.#draw();
  }

  #toggle() {
    changeSettings({ showTimer: !setting("showTimer") });
    this.#draw();
  }

  #draw() {
    const isShown = setting("showTimer");
    this.element.title = isShown ? "Hide the timer" : "Show the timer";
    this.element.classList.toggle("running", isShown);
    fill(
      this.element,
      icon("clock"),
      unseen(this.element.title),
      isShown && h("span", {}, this.#text),
    );
  }
}
