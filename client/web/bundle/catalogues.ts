import { readFileSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";

import { po } from "gettext-parser";

const folder = "client/text/po";

/** Whatever may hold one of the page's sentences. */
export function pageFiles(): string[] {
  const sources = readdirSync("client/web/src", { recursive: true, encoding: "utf8" })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => join("client/web/src", name));
  return [...sources, "build/web/wasm/gomoku.wasm"];
}

/** The part of the window's catalogues that these files use, as JSON by language. */
export function readCatalogues(users: string[]): [language: string, json: string][] {
  const text = users.map((file) => readFileSync(file, "utf8")).join();
  const files = readdirSync(folder).filter((name) => name.endsWith(".po"));
  return files.map((file) => {
    const messages = Object.values(po.parse(readFileSync(join(folder, file))).translations[""] ?? {});
    const forms = messages
      .filter(({ msgid }) => msgid && text.includes(msgid))
      .map(({ msgid, msgstr }) => [msgid, msgstr] as const);
    const language = basename(file, ".po").replace("_", "-");
    const catalogue = { language, messages: Object.fromEntries(forms) };
    return [language, JSON.stringify(catalogue)];
  });
}
