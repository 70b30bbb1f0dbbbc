import { readFileSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";

import { po } from "gettext-parser";

import type { Assets } from "./site_file";

const folder = "client/text/po";

/** Whatever may hold one of the page's sentences. */
function pageText(): string {
  const sources = readdirSync("client/web/src", { recursive: true, encoding: "utf8" })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => join("client/web/src", name));
  return [...sources, "build/web/wasm/gomoku.wasm"].map((file) => readFileSync(file, "utf8")).join();
}

/** Adds the page's part of the window's catalogues as JSON, and returns their URLs by language. */
export function addCatalogues(assets: Assets): Record<string, string> {
  const urls: Record<string, string> = {};
  const text = pageText();
  for (const file of readdirSync(folder).filter((name) => name.endsWith(".po"))) {
    const messages = Object.values(po.parse(readFileSync(join(folder, file))).translations[""] ?? {});
    const forms = messages
      .filter(({ msgid }) => msgid && text.includes(msgid))
      .map(({ msgid, msgstr }) => [msgid, msgstr] as const);
    const language = basename(file, ".po").replace("_", "-");
    const catalogue = { language, messages: Object.fromEntries(forms) };
    urls[language] = assets.add(`${language}.json`, JSON.stringify(catalogue));
  }
  return urls;
}
