// Finding and starting games: from an address, a seed, the date or a grid.

import type { Draft, Generate, Level, Puzzle } from "../engine/api";
import { engine, instantly, randomSeed } from "../engine/client";
import { Grid } from "../grid";
import { History } from "../history";
import { Document, lastId, listAll } from "../store/documents";
import type { Fields } from "../store/storage";
import { Game } from "./game";
import { GAMES, type GameState, levelOf, type Origin, puzzleOf } from "./record";

const DAILY_SIZE = "8x8";
/** From Sunday on. Like a newspaper's, the puzzles get harder through the week. */
const DAILY_LEVELS: Level[] = ["expert", "easy", "easy", "medium", "medium", "hard", "hard"];

/** The address of a game. It has the puzzle too, so it also works as a link for someone else. */
export function addressOf({ document, state }: Game): string {
  const link = instantly("link", { puzzle: { id: state.title, grid: state.grid.draft } });
  return `#game=${encodeURIComponent(document.id)}&${link.slice(1)}`;
}

export function storedGame(id: string): Game | undefined {
  const document = Document.open(GAMES, id);
  return document && new Game(document);
}

/** The game that an address asks for, or else the last one played, or else a new one. */
export async function gameAt(address: URLSearchParams, signal: AbortSignal): Promise<Game> {
  const id = address.get("game");
  const stored = id !== null && storedGame(id);
  if (stored) return stored;
  if (address.has("daily")) return dailyGame(signal);
  if (address.has("puzzle")) {
    const reading = await engine(
      "read",
      { text: `#puzzle=${encodeURIComponent(address.get("puzzle") ?? "")}` },
      { signal },
    );
    if (!reading.grid || reading.problem) throw new Error(reading.problem?.message);
    return gameOf(
      { id: address.get("title") || reading.id || undefined, grid: reading.grid },
      signal,
    );
  }
  const seed = address.get("seed");
  if (seed !== null) {
    const level = levelOf(address.get("level") ?? "medium");
    if (!level) throw new Error("its level is unknown");
    return seededGame(address.get("size") ?? "10x10", level, seed, signal);
  }
  if (address.size > 0 && !address.has("play")) {
    throw new Error(id === null ? "it names no puzzle" : "that game is not stored in this browser");
  }
  return storedGame(lastId(GAMES)) ?? firstGame(signal);
}

export const firstGame = (signal?: AbortSignal) => seededGame("8x8", "easy", randomSeed(), signal);

export function seededGame(size: string, level: Level, seed: string, signal?: AbortSignal) {
  return generatedGame(
    `No. ${seed}`,
    { on: [{ new: { size, symmetry: "turn" } }], level, seed },
    signal,
  );
}

export async function generatedGame(
  title: string,
  order: Generate,
  signal?: AbortSignal,
  origin: Origin = "generated",
) {
  const [made] = await engine("generate", order, { signal });
  if (!made) throw new Error("no puzzle was made");
  const suits = (record: Fields) =>
    !record.solved && (origin !== "daily" || record.origin === origin);
  return resumeOrStart({ title, origin, level: order.level ?? null }, made.grid, suits);
}

/** Today's puzzle, which is the same for everyone who has this release. */
export function daily(today = new Date()) {
  const parts = [today.getFullYear(), today.getMonth() + 1, today.getDate()];
  const day = parts.map((part) => String(part).padStart(2, "0")).join("-");
  const title = `Daily ${day}`;
  return {
    title,
    begun: listAll(GAMES).find(({ record }) => record.origin === "daily" && record.title === title),
    seed: day.replaceAll("-", ""),
    level: DAILY_LEVELS[today.getDay()] ?? "easy",
  };
}

async function dailyGame(signal: AbortSignal): Promise<Game> {
  const { title, seed, level, begun } = daily();
  const order: Generate = { on: [{ new: { size: DAILY_SIZE, symmetry: "turn" } }], level, seed };
  return (begun && storedGame(begun.id)) ?? generatedGame(title, order, signal, "daily");
}

/** The game of a grid that may have digits and pencil marks in it. */
export async function gameOf(puzzle: Puzzle, signal?: AbortSignal): Promise<Game> {
  const { grid, notes } = await engine("open", { puzzle }, { signal });
  const origin = notes.some(([, { digit }]) => digit) ? "continued" : "brought";
  const about = { title: puzzle.id || "Untitled", origin, level: null } as const;
  const game = resumeOrStart(about, grid, (record) => notes.length === 0 && !record.solved);
  game.adopt(game.state.grid.indexed(notes));
  return game;
}

/** A game of this puzzle that is under way and that `suits`, or else a new one. */
export function resumeOrStart(
  about: Pick<GameState, "title" | "origin" | "level">,
  draft: Draft,
  suits: (record: Fields) => boolean,
): Game {
  const wanted = JSON.stringify(draft);
  for (const { id, record } of listAll(GAMES).filter(({ record }) => suits(record))) {
    try {
      const twin = JSON.stringify(puzzleOf(record)) === wanted && storedGame(id);
      if (twin) return twin;
    } catch {
      // A damaged game stays where it is, and this puzzle gets a new one.
    }
  }
  const blank = { notes: new Map(), hints: 0, walked: false, solved: false, seconds: 0 };
  const state = { ...about, grid: new Grid(draft), history: new History<never>(), ...blank };
  return new Game(Document.create(GAMES, state));
}
