import { parseArgs } from "node:util";
import { buildEngine } from "./engine.js";
import { buildSite } from "./site.js";

buildEngine(parseArgs({ options: { quick: { type: "boolean" } } }).values);
buildSite();
