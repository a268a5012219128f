import { Latest } from "../engine/client";
import { working } from "./controls";
import { fill, h } from "./dom";

/** The one slow request that a page has under way, with a card that offers to cancel it. */
export class SlowTask {
  readonly element = h("div", { class: "slot" });
  #latest = new Latest();

  run<T>(label: string, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    const card = h("div", { class: "card late" }, working(label, () => this.cancel()).element);
    fill(this.element, card);
    return work(this.#latest.start()).finally(() => card.remove());
  }

  cancel() {
    this.#latest.cancel();
  }
}
