// The window onto a board: fits it, zooms it, and lets it be panned.

import { iconButton } from "./controls";
import { h } from "./dom";

/** Sides of a square, in pixels. Below LEGIBLE, pencil marks are too small to read. */
const SMALLEST = 10;
const LEGIBLE = 30;
const COMFORTABLE = 72;
const LARGEST = 120;
const ZOOM_STEP = 1.25;
/** How far the mouse moves before a click becomes a drag. */
const DRAG_PIXELS = 5;

interface Point {
  clientX: number;
  clientY: number;
}

export class Viewport {
  readonly element: HTMLElement;
  readonly controls = h(
    "div",
    { class: "zoom" },
    iconButton("Zoom out", "minus", () => this.zoom(1 / ZOOM_STEP)),
    iconButton("Zoom in", "plus", () => this.zoom(ZOOM_STEP)),
  );
  /** Whether dragging with the mouse pans. */
  pans = true;
  #across = 1;
  #down = 1;
  #side = LEGIBLE;
  #isZoomed = false;

  constructor(readonly content: HTMLElement) {
    this.element = h("div", { class: "viewport" }, content);
    new ResizeObserver(() => this.#isZoomed || this.#fit()).observe(this.element);
    this.#zoomByWheel();
    this.#zoomByPinch();
    this.#panByMouse();
  }

  /** Starts afresh with a board of this many squares. */
  reset(across: number, down: number) {
    this.#across = across;
    this.#down = down;
    this.#isZoomed = false;
    this.element.style.setProperty("--across", String(across));
    this.element.style.setProperty("--down", String(down));
    this.#fit();
    this.element.scrollTo(0, 0);
  }

  /** Zooms, keeping `anchor` or else the middle where it is. */
  zoom(factor: number, anchor: Point = this.#middle()) {
    const before = this.content.getBoundingClientRect();
    this.#isZoomed = true;
    this.#setSide(Math.min(Math.max(this.#side * factor, SMALLEST), LARGEST));
    const after = this.content.getBoundingClientRect();
    const scale = after.width / before.width;
    this.element.scrollBy(
      after.left + (anchor.clientX - before.left) * scale - anchor.clientX,
      after.top + (anchor.clientY - before.top) * scale - anchor.clientY,
    );
  }

  /** Pans as little as shows the square and its neighbours. The page itself stays still. */
  reveal(square: HTMLElement) {
    const frame = this.element.getBoundingClientRect();
    const { left, right, top, bottom, width } = square.getBoundingClientRect();
    const margin = width * 1.5;
    const shortfall = (before: number, after: number) =>
      Math.min(before - margin, 0) + Math.max(after + margin, 0);
    this.element.scrollBy(
      shortfall(left - frame.left, right - frame.right),
      shortfall(top - frame.top, bottom - frame.bottom),
    );
  }

  #middle(): Point {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    return { clientX: left + width / 2, clientY: top + height / 2 };
  }

  #fit() {
    // The board's border and its rulers take this much.
    const frame = 2 * Number.parseFloat(getComputedStyle(this.element).paddingLeft) + 4;
    const { offsetWidth, offsetHeight } = this.element;
    const fitting = Math.min(
      (offsetWidth - frame) / this.#across,
      (offsetHeight - frame) / this.#down,
    );
    this.#setSide(Math.min(Math.max(fitting, LEGIBLE), COMFORTABLE));
  }

  #setSide(side: number) {
    this.#side = side;
    // Whole pixels keep the lines even.
    this.content.style.setProperty("--side", `${Math.floor(side)}px`);
  }

  #zoomByWheel() {
    const listener = (event: WheelEvent) => {
      // A pinch on a touchpad also arrives this way.
      if (!event.ctrlKey) return;
      event.preventDefault();
      this.zoom(ZOOM_STEP ** Math.min(Math.max(-event.deltaY / 25, -1), 1), event);
    };
    this.element.addEventListener("wheel", listener, { passive: false });
  }

  #zoomByPinch() {
    let lastSpread = 0;
    const listener = (event: TouchEvent) => {
      const [first, second] = event.touches;
      if (!first || !second) return;
      if (event.cancelable) event.preventDefault();
      const spread = Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY);
      if (event.type === "touchmove" && lastSpread > 0) {
        const clientX = (first.clientX + second.clientX) / 2;
        this.zoom(spread / lastSpread, { clientX, clientY: (first.clientY + second.clientY) / 2 });
      }
      lastSpread = spread;
    };
    this.element.addEventListener("touchstart", listener, { passive: false });
    this.element.addEventListener("touchmove", listener, { passive: false });
  }

  #panByMouse() {
    let travelled = 0;
    this.element.addEventListener("pointerdown", () => {
      travelled = 0;
    });
    this.content.addEventListener("pointermove", (event) => {
      if (!this.pans || event.pointerType !== "mouse" || event.buttons !== 1) return;
      travelled += Math.hypot(event.movementX, event.movementY);
      if (travelled > DRAG_PIXELS) this.element.scrollBy(-event.movementX, -event.movementY);
    });
  }
}
