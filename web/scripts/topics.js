// The Learn page's topics. They come from the manual, so that each is written once.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./tools.js";

const ROW = /^\| \[(?<name>.+?)\].*?\| `(?<technique>.+?)` \|.*\| (?<level>\w+) \|$/gm;
const SECTION = /^### (?<name>.+?)\n\n(?<description>.+?)\n\n```text\n(?<example>.+?)```/gms;

export function topics() {
  const manual = readFileSync(join(ROOT, "docs/techniques.md"), "utf8");
  const rows = new Map([...manual.matchAll(ROW)].map(({ groups }) => [groups.name, groups]));
  const all = manual.split(/^## /m).flatMap((part) =>
    [...part.matchAll(SECTION)].map(({ groups: { name, description, example } }) => {
      const { technique, level } = rows.get(name);
      const group = part.slice(0, part.indexOf("\n"));
      const plain = description.replaceAll("\n", " ").replace(/\[(.+?)\]\(.+?\)|`/g, "$1");
      return {
        technique,
        name,
        group,
        level: level === "any" ? undefined : level,
        description: plain,
        example,
      };
    }),
  );
  return all.filter(({ technique }) => technique !== "mistake");
}
