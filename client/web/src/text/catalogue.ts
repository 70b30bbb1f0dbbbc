export type Blank = string | number;

/** One language's sentences, by their English. It needs no DOM, so a worker can have one too. */
export class Catalogue {
  private readonly plurals: Intl.PluralRules;

  /** With no arguments it is English. */
  constructor(
    readonly language = "en",
    private readonly messages: Record<string, string[]> = {},
  ) {
    this.plurals = new Intl.PluralRules(language);
  }

  static async load(url: string | null): Promise<Catalogue> {
    return url ? Catalogue.parse(await (await fetch(url)).text()) : new Catalogue();
  }

  static parse(json: string): Catalogue {
    const file = JSON.parse(json) as { language: string; messages: Record<string, string[]> };
    return new Catalogue(file.language, file.messages);
  }

  /** The sentence for that count, with its blanks filled in. */
  translate(one: string, many: string | null, count: number, blanks: Blank[]): string {
    const isOne = this.plurals.select(count) === "one";
    const sentence = this.messages[one]?.at(isOne ? 0 : -1) || (count === 1 ? one : (many ?? one));
    return sentence.replace(/\{(\d)\}/g, (_, index: string) => String(blanks[Number(index)]));
  }
}
