import { signal } from "@preact/signals";

import { missingParts } from "../ui/missing_parts";
import { Catalogue, type Blank } from "./catalogue";
import { catalogueOf, firstKnown } from "./languages";

/** A signal, so that whatever shows a sentence is drawn again in a new language. */
const catalogue = signal(new Catalogue());
let wanted = "en";
/** What the document brought, which has only the sentences of the first script. */
let firstPart: Catalogue | undefined;

export function language(): string {
  return catalogue.value.language;
}

export function catalogueUrl(): string | null {
  return catalogueOf(language());
}

/** A document may bring the first part of the catalogue of its own language. */
export function takeInlineCatalogue(): void {
  const json = document.getElementById("catalogue")?.textContent;
  if (json) catalogue.value = firstPart = Catalogue.parse(json);
}

/** Fetches the sentences of the later screens, if they are missing. Failing that, those stay English. */
export async function completeCatalogue(): Promise<void> {
  if (catalogue.peek() !== firstPart) return;
  const whole = await Catalogue.load(catalogueUrl()).catch(() => void missingParts.value++);
  if (whole && catalogue.peek() === firstPart) catalogue.value = whole;
}

/** Takes the first of these that there is a catalogue for. If it can't be fetched, nothing changes. */
export async function speak(preferred: readonly string[]): Promise<void> {
  const chosen = (wanted = firstKnown(preferred));
  const loaded =
    chosen === catalogue.peek().language
      ? null
      : await Catalogue.load(catalogueOf(chosen)).catch(() => void missingParts.value++);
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
