const longestName = 24;

/** Only letters, digits and dashes come from the names, and the fixed start rules out names such as CON. */
export function fileName(names: readonly string[], extension: string): string {
  const parts = names.map((name) => [...name].slice(0, longestName).join(""));
  const words = parts.join(" ").match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? [];
  return `${["gomoku", ...words].join("-")}.${extension}`;
}
