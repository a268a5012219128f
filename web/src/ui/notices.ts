// Messages that float over the page.

import { capitalised, h } from "./dom";
import { icon } from "./icons";

const PASSING_MS = 4000;

export const notices = h("div", { class: "notices", role: "status" });

/** Shows a message in place of the last. A problem stays until it is dismissed. */
export function notify(message: string, kind: "problem" | "passing" = "problem") {
  const dismiss = h("button", { class: "plain", "aria-label": "Dismiss" }, icon("close"));
  const notice = h("div", { class: `notice ${kind}` }, h("p", {}, message), dismiss);
  dismiss.onclick = () => notice.remove();
  for (const old of notices.querySelectorAll(`.passing, .${kind}`)) old.remove();
  notices.append(notice);
  if (kind === "passing") setTimeout(() => notice.remove(), PASSING_MS);
}

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : `${error}`);

/** The engine's messages are clauses. One that starts with a cell's name keeps its small r. */
export function sentenceOf(error: unknown): string {
  const clause = messageOf(error).replace(/(?<=\w)$/, ".");
  return /^r\d/.test(clause) ? clause : capitalised(clause);
}

export const isCancellation = (error: unknown) =>
  error instanceof DOMException && error.name === "AbortError";

/** Shows what went wrong, unless the work was only cancelled. */
export function report(error: unknown) {
  if (!isCancellation(error)) notify(sentenceOf(error));
}
