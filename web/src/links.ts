// Links to puzzles. All of a link is in its fragment, which a browser sends to no server.

import type { Recipe } from "./engine/calls";
import { engine } from "./engine/client";
import type { Titled } from "./view";

export type Link = { text: string; title: string } | Recipe;

export async function linkTo({ title, grid }: Titled, signal: AbortSignal): Promise<string> {
  const fields = new URLSearchParams({ puzzle: await engine("spell", grid, { signal }) });
  if (title) fields.set("title", title);
  // Chat programs take a last full stop for the end of the sentence.
  const fragment = fields.toString().replaceAll("%2F", "/").replace(/\.$/, "%2E");
  return new URL(`#${fragment}`, location.href).href;
}

/** What the fragment asks for, if it is a link and not the name of a page. */
export function readLink(fragment: string): Link | undefined {
  const fields = new URLSearchParams(fragment);
  const [text, seed] = [fields.get("puzzle"), fields.get("seed")];
  if (text !== null) return { text, title: fields.get("title") ?? "" };
  if (seed === null) return undefined;
  return { seed, size: fields.get("size") ?? "10x10", level: fields.get("level") ?? "medium" };
}
