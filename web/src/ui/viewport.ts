// The window onto a board: fits it, zooms it, lets it be panned, and keeps the selection in view.

import type { Board } from "./board";
import { iconButton } from "./controls";
import { h } from "./dom";

/** Sides of a square, in pixels. Below LEGIBLE, pencil marks are too small to read. */
const SMALLEST = 10;
const LEGIBLE = 27;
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
  #side = LEGIBLE;
  #isZoomed = false;

  constructor(readonly board: Board) {
    this.element = h("div", { class: "viewport" }, board.sheet);
    board.onResize = () => this.reset();
    // This also hears the phone being turned, a card being opened, and the page coming back.
    new ResizeObserver(() => this.#refit()).observe(this.element);
    this.#zoomByWheel();
    this.#zoomByPinch();
    this.#panByMouse();
  }

  /** Forgets any zooming and panning. */
  reset() {
    const [across, down] = this.board.extent;
    this.#isZoomed = false;
    this.element.style.setProperty("--across", String(across));
    this.element.style.setProperty("--down", String(down));
    this.#fit();
    this.element.scrollTo(0, 0);
  }

  /** A small screen has room for the numbers of rows and columns only while some text uses them. */
  showRulers(areNeeded: boolean) {
    if (this.element.classList.contains("ruled") === areNeeded) return;
    this.element.classList.toggle("ruled", areNeeded);
    this.#refit();
  }

  zoom(factor: number) {
    const { left, top, width, height } = (
      this.board.selected ?? this.element
    ).getBoundingClientRect();
    this.#zoomAround(factor, { clientX: left + width / 2, clientY: top + height / 2 });
    this.reveal();
  }

  /** Pans as little as shows a square, by default the selected one, with some of its neighbours. */
  reveal(index?: number) {
    const square = index === undefined ? this.board.selected : this.board.square(index);
    if (!square) return;
    const frame = this.element.getBoundingClientRect();
    const { left, right, top, bottom, width } = square.getBoundingClientRect();
    const shortfall = (before: number, after: number, room: number) => {
      const margin = Math.min(1.5 * width, (room - width) / 2);
      return Math.min(before - margin, 0) + Math.max(after + margin, 0);
    };
    this.element.scrollBy(
      shortfall(left - frame.left, right - frame.right, frame.width),
      shortfall(top - frame.top, bottom - frame.bottom, frame.height),
    );
  }

  #refit() {
    if (!this.#isZoomed) this.#fit();
    this.reveal();
  }

  #fit() {
    const [[across, down], { sheet }, side] = [
      this.board.extent,
      this.board,
      Math.floor(this.#side),
    ];
    if (!sheet.offsetWidth) return;
    this.#setSide(side);
    // Whatever the sheet has besides its squares, such as its rulers, keeps its size.
    const fitting = Math.min(
      side + (this.element.offsetWidth - sheet.offsetWidth) / across,
      side + (this.element.offsetHeight - sheet.offsetHeight) / down,
    );
    this.#setSide(Math.min(Math.max(fitting, LEGIBLE), COMFORTABLE));
  }

  #setSide(side: number) {
    this.#side = side;
    // Whole pixels keep the lines even.
    this.board.sheet.style.setProperty("--side", `${Math.floor(side)}px`);
  }

  #zoomAround(factor: number, anchor: Point) {
    const before = this.board.element.getBoundingClientRect();
    this.#isZoomed = true;
    this.#setSide(Math.min(Math.max(this.#side * factor, SMALLEST), LARGEST));
    const after = this.board.element.getBoundingClientRect();
    const scale = after.width / before.width;
    this.element.scrollBy(
      after.left + (anchor.clientX - before.left) * scale - anchor.clientX,
      after.top + (anchor.clientY - before.top) * scale - anchor.clientY,
    );
  }

  #zoomByWheel() {
    const listener = (event: WheelEvent) => {
      // A pinch on a touchpad also arrives this way.
      if (!event.ctrlKey) return;
      event.preventDefault();
      this.#zoomAround(ZOOM_STEP ** Math.min(Math.max(-event.deltaY / 25, -1), 1), event);
      this.reveal();
    };
    this.element.addEventListener("wheel", listener, { passive: false });
  }

  #zoomByPinch() {
    let lastSpread = 0;
    const listener = (event: TouchEvent) => {
      const [first, second] = event.touches;
      if (!first || !second) {
        if (lastSpread > 0) this.reveal();
        lastSpread = 0;
        return;
      }
      if (event.cancelable) event.preventDefault();
      const spread = Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY);
      if (lastSpread > 0) {
        const clientX = (first.clientX + second.clientX) / 2;
        this.#zoomAround(spread / lastSpread, {
          clientX,
          clientY: (first.clientY + second.clientY) / 2,
        });
      }
      lastSpread = spread;
    };
    for (const type of ["touchstart", "touchmove", "touchend"] as const) {
      this.element.addEventListener(type, listener, { passive: false });
    }
  }

  #panByMouse() {
    let [last, travelled]: [Point, number] = [{ clientX: 0, clientY: 0 }, 0];
    this.element.addEventListener("pointerdown", (event) => {
      [last, travelled] = [event, 0];
    });
    this.board.element.addEventListener("pointermove", (event) => {
      if (!this.pans || event.pointerType !== "mouse" || event.buttons !== 1) return;
      const [x, y] = [last.clientX - event.clientX, last.clientY - event.clientY];
      const { scrollWidth, clientWidth, scrollHeight, clientHeight } = this.element;
      // On a board that cannot move, a click that slips a little is still a click.
      if (scrollWidth > clientWidth || scrollHeight > clientHeight) travelled += Math.hypot(x, y);
      if (travelled > DRAG_PIXELS) this.element.scrollBy(x, y);
      last = event;
    });
    // The end of a drag would otherwise select the square under it.
    const swallow = (event: Event) => travelled > DRAG_PIXELS && event.stopPropagation();
    this.element.addEventListener("click", swallow, { capture: true });
  }
}
