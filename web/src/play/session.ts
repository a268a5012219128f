// Which game is being played: starting, resuming and saving it.

import { type Recipe, randomSeed } from "../engine/calls";
import { engine } from "../engine/client";
import type { Link } from "../links";
import { changeSettings, setting } from "../settings";
import { onWrittenElsewhere } from "../storage";
import { notify, report } from "../ui/notices";
import type { Titled } from "../view";
import { Game } from "./game";
import { leave, newName, restore, shelved, store } from "./shelf";

/** Saving waits for a pause this long, so that it never delays a key press. */
const SAVE_AFTER_MS = 250;

export class Session {
  game?: Game;
  name = "";
  #saving?: number;
  #isUnsaved = false;

  /** `onSwitch` hears that another game has taken the place of the last, or has a new level. */
  constructor(readonly onSwitch: () => void) {
    addEventListener("pagehide", () => this.#flush());
    document.addEventListener("visibilitychange", () => this.#flush());
    // A page that the Back button revives has heard nothing of other tabs meanwhile.
    addEventListener("pageshow", ({ persisted }) => persisted && this.#catchUp().catch(report));
    onWrittenElsewhere((name) => {
      if (name === this.name) this.#catchUp().catch(report);
    });
  }

  /** Resumes the last game or, failing that, starts one. */
  async begin() {
    const name = setting("game");
    const game = await restore(name).catch(report);
    if (game) this.#switchTo(name, game);
    else await this.generate({ size: "8x8", level: "easy", seed: randomSeed() });
  }

  async generate(recipe: Recipe, signal?: AbortSignal) {
    const { puzzle, text } = await engine("generate", recipe, { signal });
    const title = `No. ${recipe.seed}`;
    await this.#start(new Game({ title, puzzle: text, level: recipe.level }, puzzle));
  }

  async open({ title, grid }: Titled, signal?: AbortSignal) {
    const { puzzle, text, isUnique } = await engine("open", grid, { signal });
    const game = new Game({ title: title || "Untitled", puzzle: text, level: null }, puzzle);
    game.adopt(grid);
    await this.#start(game);
    if (isUnique) void this.#grade(game);
    else
      notify(
        "This puzzle has more than one solution. Any will do, but there are no hints.",
        "passing",
      );
  }

  async follow(link: Link, signal: AbortSignal) {
    const last = setting("game");
    if ("seed" in link) {
      await this.generate(link, signal);
    } else {
      const grid = await engine("puzzle", link.text, { signal });
      await this.open({ title: link.title, grid }, signal);
    }
    if (last !== this.name) leave(last);
  }

  async resume(name: string) {
    const game = await restore(name);
    if (!game) throw new Error("That game is no longer stored.");
    this.#switchTo(name, game);
  }

  saveSoon() {
    this.#isUnsaved = true;
    clearTimeout(this.#saving);
    this.#saving = setTimeout(() => this.#flush(), SAVE_AFTER_MS);
  }

  /** The timer alone is not worth a write until the page is left. */
  noteTime() {
    this.#isUnsaved = true;
  }

  #flush() {
    clearTimeout(this.#saving);
    if (this.#isUnsaved && this.game) store(this.name, this.game);
    this.#isUnsaved = false;
  }

  /** Starts a game, unless it is blank and the same puzzle is already under way. */
  async #start(game: Game) {
    this.#flush();
    const isBlank = game.history.done.length === 0;
    const twin =
      isBlank &&
      shelved().find(({ record }) => record?.puzzle === game.origin.puzzle && !record.solved);
    const resumed = twin && (await restore(twin.name).catch(() => undefined));
    if (twin && resumed) this.#switchTo(twin.name, resumed);
    else this.#switchTo(newName(), game);
  }

  #switchTo(name: string, game: Game) {
    this.#flush();
    if (this.game && name !== this.name) leave(this.name);
    this.name = name;
    this.game = game;
    store(name, game);
    changeSettings({ game: name });
    this.onSwitch();
  }

  /** Takes over the moves that another tab has made in this game. */
  async #catchUp() {
    const { name, game } = this;
    const theirs = await restore(name);
    if (!theirs || game !== this.game) return;
    this.game = theirs;
    this.onSwitch();
  }

  async #grade(game: Game) {
    game.origin.level = await engine("grade", game.puzzle);
    if (game === this.game) this.onSwitch();
    this.saveSoon();
  }
}
