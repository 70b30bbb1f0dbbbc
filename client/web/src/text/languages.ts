import urls from "gomoku:catalogues";

export const languages = ["en", ...Object.keys(urls)];

/** The first of these that there is a catalogue for, or else English. */
export function firstKnown(preferred: readonly string[]): string {
  const family = (tag: string): string => tag.slice(0, 2).toLowerCase();
  return preferred.map((tag) => languages.find((own) => family(own) === family(tag))).find(Boolean) ?? "en";
}

/** English has none. */
export function catalogueOf(language: string): string | null {
  return urls[language] ?? null;
}
