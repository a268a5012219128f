// Messages. They come at the top of the screen, away from the board and the keypad.

import { type Child, capitalised, fill, h } from "./dom";
import { icon } from "./icons";

const PASSING_MS = 4000;

const message = h("div", { class: "message" });
const standing = h("div", { class: "standing" });
export const notices = h("div", { class: "notices", role: "status" }, standing, message);

function show(text: string, kind: "problem" | "passing") {
  const dismiss = h("button", { class: "plain", "aria-label": "Dismiss" }, icon("close"));
  const notice = h("div", { class: `notice ${kind}` }, h("p", {}, text), dismiss);
  dismiss.onclick = () => notice.remove();
  fill(message, notice);
  return notice;
}

/** Shows a message for a moment, in place of the last. */
export function notify(text: string) {
  const notice = show(text, "passing");
  setTimeout(() => notice.remove(), PASSING_MS);
}

/** Shows what went wrong, unless the work was only cancelled. It stays until the next change. */
export function report(error: unknown) {
  if (!isCancellation(error)) show(sentenceOf(error), "problem");
}

/** Takes the last message away, since what it spoke of has changed. */
export function clearNotices() {
  fill(message);
}

/** Shows a warning that cannot be dismissed while it is true. With no content, takes it away. */
export function setStandingWarning(...content: Child[]) {
  fill(standing, content.length > 0 && h("div", { class: "notice problem" }, ...content));
}

/** The engine's messages are clauses. One that starts with a cell's name keeps its small r. */
export function sentenceOf(error: unknown): string {
  const clause = (error instanceof Error ? error.message : `${error}`).replace(/(?<=\w)$/, ".");
  return /^r\d/.test(clause) ? clause : capitalised(clause);
}

export const isCancellation = (error: unknown) =>
  error instanceof DOMException && error.name === "AbortError";
