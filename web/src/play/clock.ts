// The timer. It counts only while the game is on screen and unsolved.

import { changeSettings, setting } from "../settings";
import { button } from "../ui/controls";
import { fill, h, unseen } from "../ui/dom";
import { icon } from "../ui/icons";

/** A longer gap between two ticks means that the device slept. */
const LONGEST_TICK_SECONDS = 5;

export function timeText(seconds: number): string {
  const whole = Math.floor(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const padded = (part: number) => String(part).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(whole % 60)}`;
}

export class Clock {
  readonly element = button("", () => this.#toggle(), "plain clock");
  #text = "";

  /** `tick` hears the seconds that have passed in view. */
  constructor(tick: (seconds: number) => void) {
    let last = performance.now();
    setInterval(() => {
      const now = performance.now();
      const seconds = (now - last) / 1000;
      last = now;
      if (!document.hidden && seconds < LONGEST_TICK_SECONDS) tick(seconds);
    }, 250);
    this.show(0);
  }

  show(seconds: number) {
    if (timeText(seconds) === this.#text) return;
    this.#text = timeText(seconds);
    this.#draw();
  }

  #toggle() {
    changeSettings({ showTimer: !setting("showTimer") });
    this.#draw();
  }

  #draw() {
    const isShown = setting("showTimer");
    this.element.title = isShown ? "Hide the timer" : "Show the timer";
    fill(
      this.element,
      icon("clock"),
      unseen(this.element.title),
      isShown && h("span", {}, this.#text),
    );
  }
}
