// Painting squares with a pointer.
//
// A mouse or pen paints as it drags. A finger paints only by a tap, since a finger that moves is
// scrolling or pinching.

import type { Board } from "../ui/board";

/** A drag is followed in steps of this many pixels, so that a quick one skips no square. */
const STEP_PIXELS = 4;

export interface Painter {
  isOn(): boolean;
  /** Gives a square the other colour, and says which that is: white or not. */
  flip(index: number): boolean | undefined;
  /** Carries on the same stroke. */
  extend(indices: number[], white: boolean): void;
}

export function listenForStrokes(board: Board, painter: Painter) {
  let stroke: { white: boolean; last: PointerEvent } | undefined;
  let isTouch = false;
  board.element.addEventListener("pointerdown", (event) => {
    [stroke, isTouch] = [undefined, event.pointerType === "touch"];
    const hit = board.locate(event);
    if (!hit || isTouch || event.button !== 0 || !painter.isOn()) return;
    const white = painter.flip(hit.index);
    if (white !== undefined) stroke = { white, last: event };
  });
  addEventListener("pointermove", (event) => {
    if (event.buttons !== 1) stroke = undefined;
    if (!stroke) return;
    const { clientX, clientY } = stroke.last;
    const [x, y] = [event.clientX - clientX, event.clientY - clientY];
    const steps = Math.ceil(Math.hypot(x, y) / STEP_PIXELS);
    const hits = Array.from({ length: steps }, (_, step) =>
      board.locate({
        clientX: clientX + (x * (step + 1)) / steps,
        clientY: clientY + (y * (step + 1)) / steps,
      }),
    );
    stroke.last = event;
    painter.extend([...new Set(hits.flatMap((hit) => hit?.index ?? []))], stroke.white);
  });
  board.element.addEventListener("click", (event) => {
    const hit = board.locate(event);
    if (hit && isTouch && painter.isOn()) painter.flip(hit.index);
  });
}
