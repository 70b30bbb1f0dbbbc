import { readFileSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";

import { po } from "gettext-parser";

import type { Assets } from "./site_file";

const folder = "client/text/po";

/** Adds the window's catalogues as JSON, and returns their URLs by language. */
export function addCatalogues(assets: Assets): Record<string, string> {
  const urls: Record<string, string> = {};
  for (const file of readdirSync(folder).filter((name) => name.endsWith(".po"))) {
    const messages = Object.values(po.parse(readFileSync(join(folder, file))).translations[""] ?? {});
    const forms = messages.filter(({ msgid }) => msgid).map(({ msgid, msgstr }) => [msgid, msgstr] as const);
    const language = basename(file, ".po").replace("_", "-");
    const catalogue = { language, messages: Object.fromEntries(forms) };
    urls[language] = assets.add(`${language}.json`, JSON.stringify(catalogue));
  }
  return urls;
}
