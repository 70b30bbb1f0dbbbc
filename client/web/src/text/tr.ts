import { signal } from "@preact/signals";
import urls from "gomoku:catalogues";

import { Catalogue, type Blank } from "./catalogue";

/** A signal, so that whatever shows a sentence is drawn again in a new language. */
const catalogue = signal(new Catalogue());
let wanted = "en";

export const languages = ["en", ...Object.keys(urls)];

export function language(): string {
  return catalogue.value.language;
}

export function catalogueUrl(): string | null {
  return urls[language()] ?? null;
}

/** Takes the first of these that there is a catalogue for. If it can't be fetched, nothing changes. */
export async function speak(preferred: readonly string[]): Promise<void> {
  const family = (tag: string): string => tag.slice(0, 2).toLowerCase();
  const known = preferred.map((tag) => languages.find((own) => family(own) === family(tag)));
  const chosen = (wanted = known.find(Boolean) ?? "en");
  const loaded = await Catalogue.load(urls[chosen] ?? null).catch(() => null);
  if (loaded && wanted === chosen) catalogue.value = loaded;
}

/** Every sentence that a player reads goes through this, whole, with its blanks numbered: "{0} wins". */
export function tr(text: string, ...blanks: Blank[]): string {
  return catalogue.value.translate(text, null, 1, blanks);
}

/** The count is blank 0. */
export function trCount(one: string, many: string, count: number, ...blanks: Blank[]): string {
  return catalogue.value.translate(one, many, count, [count, ...blanks]);
}
