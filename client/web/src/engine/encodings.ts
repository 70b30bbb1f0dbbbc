/** Names that game files use and iconv knows, but TextDecoder knows by another. */
const otherNames = new Map([
  ["cp874", "windows-874"],
  ["cp932", "shift_jis"],
  ["cp936", "gbk"],
  ["cp949", "euc-kr"],
  ["uhc", "euc-kr"],
  ["cp950", "big5"],
]);

function decoderFor(name: string, fatal: boolean): TextDecoder {
  return new TextDecoder(otherNames.get(name.toLowerCase()) ?? name, { fatal });
}

export function knowsEncoding(name: string): boolean {
  try {
    decoderFor(name, false);
    return true;
  } catch {
    return false;
  }
}

/** `whole` is false if some bytes meant nothing, and became U+FFFD. */
export function decode(name: string, bytes: Uint8Array): { text: string; whole: boolean } {
  try {
    return { text: decoderFor(name, true).decode(bytes), whole: true };
  } catch {
    return { text: decoderFor(name, false).decode(bytes), whole: false };
  }
}
