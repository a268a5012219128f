// The dialog of saved games and drafts, and of backups.

import { currentAddress, go } from "../address";
import { type Grid, LEVELS, type Notes } from "../grid";
import { draftAddress } from "../make/drafts";
import { DRAFTS } from "../make/record";
import { Game } from "../play/game";
import { addressOf } from "../play/games";
import { GAMES, isUnwanted } from "../play/record";
import { downloadBackup, restoreBackup } from "../store/backup";
import { Document, discard, type Kind, type Listed, listAll } from "../store/documents";
import { amountOf, storedText } from "../store/storage";
import { button, iconButton, openDialog, row } from "../ui/controls";
import { type Child, download, fill, h, textOf, timeText } from "../ui/dom";
import { sentenceOf } from "../ui/notices";

/** The side of a small picture of a grid, in its own pixels. */
const PICTURE_PIXELS = 128;

interface Summary {
  title: string;
  details: string[];
  picture: HTMLElement;
  address: string;
}

export function showSaved() {
  const lists = h("div", { class: "findings" });
  const status = h("p", { role: "status" });
  const chooser = h("input", { type: "file", accept: ".json,application/json", hidden: true });
  const dialog = openDialog(
    "Saved games and drafts",
    lists,
    h(
      "p",
      { class: "aside" },
      "These are kept in this browser only, and a browser may erase them: Safari does after a week without a visit, unless the app is on the home screen.",
    ),
    row(
      button("Save a backup", downloadBackup),
      button("Restore one", () => chooser.click()),
    ),
    chooser,
    status,
  );
  chooser.onchange = async () => {
    const file = chooser.files?.[0];
    if (file) fill(status, await textOf(file).then(restoreBackup).catch(sentenceOf));
    chooser.value = "";
    show();
  };
  show();

  function show() {
    const games = listAll(GAMES).filter(({ record }) => !isUnwanted(record));
    const drafts = listAll(DRAFTS).filter(({ record }) => !DRAFTS.isSpare(record));
    fill(
      lists,
      ...section(
        "Games",
        games.map((it) => item(GAMES, it, "Resume", gameSummary)),
      ),
      ...section(
        "Drafts",
        drafts.map((it) => item(DRAFTS, it, "Edit", draftSummary)),
      ),
    );
  }

  function item<State>(
    kind: Kind<State>,
    { id, record }: Listed,
    verb: string,
    summarise: (document: Document<State>) => Summary,
  ) {
    const deleting = (title: string) =>
      iconButton(`Delete ${title}`, "erase", () => {
        if (confirm(`Delete “${title}” for good?`)) discard(kind, id);
        show();
      });
    try {
      const document = Document.open(kind, id);
      if (!document) return undefined;
      const { title, details, picture, address } = summarise(document);
      const open = () => {
        dialog.close();
        go(address);
      };
      const when = new Date(amountOf(record.saved) || Date.now()).toLocaleDateString();
      const words = h(
        "div",
        {},
        h("strong", {}, title),
        ...[details.join(", "), when].map((it) => h("span", { class: "aside" }, it)),
      );
      const isShown = currentAddress().get(kind.folder) === id;
      return h(
        "li",
        {},
        picture,
        words,
        ...(isShown
          ? [h("span", { class: "aside" }, "On screen")]
          : [deleting(title), button(verb, open)]),
      );
    } catch (error) {
      const rescue = () =>
        download(`kakuro-${kind.folder}.json`, storedText(`${kind.folder}/${id}`) ?? "");
      const words = h("div", { class: "aside" }, sentenceOf(error).replace(/ It is kept.*/, ""));
      return h("li", {}, words, deleting(`the damaged ${kind.folder}`), button("Download", rescue));
    }
  }
}

const section = (title: string, items: Child[]) => [
  h("h3", {}, title),
  items.length > 0
    ? h("ul", { class: "shelf" }, ...items)
    : h("p", { class: "aside" }, "None yet."),
];

function gameSummary(document: Game["document"]): Summary {
  const game = new Game(document);
  const { title, level, grid, notes, solved } = game.state;
  const open = grid.cells.filter((index) => !grid.isGiven(index));
  const filled = open.filter((index) => notes.get(index)?.digit).length;
  const progress = solved ? "solved" : `${filled} of ${open.length} cells`;
  return {
    title: `${level ? LEVELS[level] : ""} ${grid.size} · ${title}`.trim(),
    details: [progress, timeText(game.seconds)],
    picture: thumbnail(grid, notes),
    address: addressOf(game),
  };
}

function draftSummary({
  id,
  state: { title, grid },
}: Document<ReturnType<typeof DRAFTS.decode>>): Summary {
  const clued = grid.runs.filter((run) => grid.clue(run) !== null).length;
  return {
    title: `${grid.size} · ${title.trim() || "Untitled"}`,
    details: [`${clued} of ${grid.runs.length} clues`],
    picture: thumbnail(grid, new Map()),
    address: draftAddress(id),
  };
}

/** The diagram, with its filled cells in colour. */
function thumbnail(grid: Grid, notes: Notes): HTMLElement {
  const side = Math.ceil(PICTURE_PIXELS / (Math.max(grid.columns, grid.rows) + 1));
  const [width, height] = [(grid.columns + 1) * side + 1, (grid.rows + 1) * side + 1];
  const canvas = h("canvas", { class: "thumbnail", width, height, "aria-hidden": "true" });
  const context = canvas.getContext("2d");
  if (!context) return canvas;
  const gap = side > 3 ? 1 : 0;
  context.fillStyle = "#27304b";
  context.fillRect(0, 0, width, height);
  for (const index of grid.cells) {
    const [row, column] = grid.positionOf(index);
    context.fillStyle = (notes.get(index) ?? grid.written(index)).digit ? "#ffc94d" : "#fffdf8";
    context.fillRect(column * side + gap, row * side + gap, side - gap, side - gap);
  }
  return canvas;
}
