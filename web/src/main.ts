// The frame of the app: its pages, the address bar, and what reaches the whole document.

import { readLink } from "./links";
import { MakeView } from "./make/view";
import { PlayView } from "./play/view";
import { changeSettings, setting } from "./settings";
import { SumsView } from "./sums/view";
import { iconButton } from "./ui/controls";
import { fill, h } from "./ui/dom";
import { isCancellation, notices, notify, report, sentenceOf } from "./ui/notices";
import { showOpen } from "./ui/open";
import type { Destinations, View } from "./view";

const destinations: Destinations = {
  async play(puzzle, signal) {
    await play.open(puzzle, signal);
    location.hash = "play";
  },
  async edit(draft) {
    await make.open(draft);
    location.hash = "make";
  },
};

const play = new PlayView(destinations);
const make = new MakeView(destinations);
const pages = [
  page("play", "Play", play),
  page("make", "Make", make),
  page("combinations", "Combinations", new SumsView()),
];
const main = h("main");
let shown: View = play;

function page(name: string, label: string, view: View) {
  return { name, view, tab: h("a", { href: `#${name}` }, label) };
}

async function show(name: string) {
  shown = pages.find((page) => page.name === name)?.view ?? play;
  for (const { view, tab } of pages) tab.ariaCurrent = view === shown ? "page" : null;
  if (main.firstChild !== shown.element) {
    fill(main, shown.element);
    scrollTo(0, 0);
  }
  await shown.enter();
}

async function followAddress() {
  const fragment = location.hash.slice(1);
  if (fragment === "" || pages.some(({ name }) => name === fragment)) return show(fragment);
  // From here on a reload should bring back the game, not start the link's puzzle again.
  history.replaceState(null, "", "#play");
  const link = readLink(fragment);
  const followed = link ? play.follow(link) : Promise.reject("it names no puzzle");
  await Promise.all([
    followed.catch(
      (error) => isCancellation(error) || notify(`This link does not work. ${sentenceOf(error)}`),
    ),
    show("play"),
  ]);
}

function switchTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const other = system === "dark" ? "light" : "dark";
  changeSettings({ theme: setting("theme") === other ? "system" : other });
  document.documentElement.dataset.theme = setting("theme");
}

/** Whether a text field, slider or dialog should get this event, and not the page. */
const isTaken = ({ target }: Event) =>
  !!document.querySelector("dialog[open], :popover-open") ||
  (target instanceof Element && target.matches("input, textarea, select"));

document.addEventListener("keydown", (event) => {
  if (!isTaken(event) && shown.onKey?.(event)) event.preventDefault();
});
document.addEventListener("paste", (event) => {
  const pasted = event.clipboardData?.files[0] ?? event.clipboardData?.getData("text");
  if (isTaken(event) || !pasted) return;
  event.preventDefault();
  showOpen(destinations, pasted);
});
document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file || (event.target instanceof HTMLInputElement && event.target.type === "file")) return;
  event.preventDefault();
  document.querySelector("dialog")?.close();
  showOpen(destinations, file);
});
addEventListener("hashchange", followAddress);
// Actions that have no place of their own for an error end up here.
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  report(event.reason);
});

document.documentElement.dataset.theme = setting("theme");
document.body.append(
  h(
    "header",
    {},
    h("h1", {}, h("img", { src: "icon.svg", alt: "" }), h("span", {}, "Kakuro")),
    h("nav", { "aria-label": "Pages" }, ...pages.map(({ tab }) => tab)),
    iconButton("Switch between light and dark", "theme", switchTheme),
  ),
  main,
  notices,
);
// Keeping the app for offline use can wait until there is a puzzle to play.
followAddress().finally(() =>
  navigator.serviceWorker?.register("offline.js").catch(() => {
    notify("This browser did not let the app keep itself for offline use.", "passing");
  }),
);
