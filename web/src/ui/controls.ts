// Buttons, fields and the like, each with its accessible name.

import { DIGITS } from "../grid";
import { type Child, h } from "./dom";
import { type IconName, icon } from "./icons";

type Action = () => unknown;

/** `style` is a class: `primary`, `plain`, `tool`, or none. */
export function button(label: string, action: Action, style = "", iconName?: IconName) {
  const element = h("button", { type: "button", class: style }, iconName && icon(iconName));
  element.append(h("span", {}, label));
  element.onclick = () => action();
  return element;
}

export function iconButton(label: string, iconName: IconName, action: Action) {
  const attributes = { type: "button", class: "plain", "aria-label": label, title: label };
  const element = h("button", attributes, icon(iconName));
  element.onclick = () => action();
  return element;
}

export const tool = (label: string, iconName: IconName, action: Action) =>
  button(label, action, "tool", iconName);

/** Greys a button out but leaves it focusable, so that the keyboard does not lose its place. */
export function setAvailable(element: HTMLElement, available: boolean) {
  if (element.ariaDisabled !== String(!available)) element.ariaDisabled = String(!available);
}

export function keypad(
  label: string,
  press: (digit: number) => void,
  digits: readonly number[] = DIGITS,
) {
  const keys = digits.map((digit) => button(String(digit), () => press(digit), "key"));
  return h("div", { class: "keypad", role: "group", "aria-label": label }, ...keys);
}

export const field = (label: string, control: HTMLElement) =>
  h("label", { class: "field" }, h("span", {}, label), control);

export const numberInput = (min: number, max: number, value: number) =>
  h("input", { type: "number", inputmode: "numeric", required: true, min, max, value });

export const row = (...children: Child[]) => h("div", { class: "row" }, ...children);

export const card = (style: string, title: string, ...children: Child[]) =>
  h("section", { class: `card ${style}` }, h("h2", {}, title), ...children);

let groups = 0;

/** One choice among a few, as a row of radio buttons. `options` maps values to labels. */
export function choices<Value extends string>(
  legend: string,
  options: Record<Value, string>,
  chosen: string,
  choose: (value: Value) => void,
) {
  const name = `choices-${groups++}`;
  const labels = (Object.keys(options) as Value[]).map((value) => {
    const radio = h("input", { type: "radio", name, value, checked: value === chosen });
    radio.onchange = () => choose(value);
    return h("label", {}, radio, h("span", {}, options[value]));
  });
  return h("fieldset", { class: "choices" }, h("legend", {}, legend), h("div", {}, ...labels));
}

/** A button that drops down a list of others. */
export function menu(label: string, items: HTMLButtonElement[]) {
  const list = h(
    "div",
    { class: "menu", popover: true, role: "group", "aria-label": label },
    ...items,
  );
  const opener = iconButton(label, "more", () => {
    const { right, bottom } = opener.getBoundingClientRect();
    list.style.setProperty("--right", `${document.documentElement.clientWidth - right}px`);
    list.style.setProperty("--top", `${bottom + 4}px`);
  });
  opener.popoverTargetElement = list;
  // Closing first gives the focus back to the opener, where a dialog will return it.
  list.addEventListener("click", () => list.hidePopover(), { capture: true });
  return h("div", {}, opener, list);
}

export const menuItem = (label: string, iconName: IconName, action: Action) =>
  button(label, action, "plain", iconName);

export interface Dialog {
  close(): void;
  /** Aborts when the dialog closes, and so cancels the work that it started. */
  signal: AbortSignal;
}

export function openDialog(title: string, ...content: Child[]): Dialog {
  const closed = new AbortController();
  const close = (): void => dialog.close();
  const dialog = h(
    "dialog",
    { "aria-label": title },
    h("div", { class: "heading" }, h("h2", {}, title), iconButton("Close", "close", close)),
    ...content,
  );
  dialog.onclose = () => {
    closed.abort();
    dialog.remove();
  };
  document.body.append(dialog);
  dialog.showModal();
  return { close, signal: closed.signal };
}

/** Stands in for the result of long work, and offers to cancel it. */
export function working(label: string, cancel: Action) {
  const bar = h("progress", { "aria-label": label });
  const element = h("div", { class: "working" }, h("p", {}, label), bar, button("Cancel", cancel));
  const onProgress = (share: number) => {
    bar.value = share;
  };
  return { element, onProgress };
}
