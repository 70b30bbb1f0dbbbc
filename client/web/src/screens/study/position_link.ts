// A board in an address: `?rules=renju&size=19#h8i9j10`.
import type { Link } from "../../app/router";
import { largestBoard, smallestBoard } from "../setup/game_setup";

export interface BoardKind {
  rules: string;
  size: number;
}

/** The part of an address that can't be read, and what stands there. */
export interface Misreading {
  bad: "rules" | "size" | "moves";
  text: string;
}

const fiveInARow = ["freestyle", "standard", "renju", "caro", "caro-overline"];
const longestQuote = 24;
/** Every point of the largest board, with a pass after each. */
const mostMoves = 2 * largestBoard ** 2;

export function sizesFor(rules: string): number[] {
  if (rules === "tictactoe") return [3];
  return Array.from({ length: largestBoard - smallestBoard + 1 }, (_, i) => smallestBoard + i);
}

export function ruleSetsFor(size?: number): string[] {
  return [...fiveInARow, "tictactoe"].filter((rules) => !size || sizesFor(rules).includes(size));
}

export function usualSize(rules: string): number {
  return rules === "tictactoe" ? 3 : 15;
}

export function readBoardKind(query: URLSearchParams): BoardKind | Misreading {
  const sizeText = query.get("size");
  const rules = query.get("rules") || (sizeText === "3" ? "tictactoe" : "freestyle");
  if (!ruleSetsFor().includes(rules)) return { bad: "rules", text: rules.slice(0, longestQuote) };
  if (!sizeText) return { rules, size: usualSize(rules) };
  const size = sizesFor(rules).find((allowed) => String(allowed) === sizeText);
  return size ? { rules, size } : { bad: "size", text: sizeText.slice(0, longestQuote) };
}

/** Moves may be in capitals, and set apart by commas or spaces. Whether they are legal is for the referee. */
export function readMoves(hash: string): string[] | Misreading {
  const text = hash.replace(/^#/, "").replace(/%20|%2C/gi, " ");
  const next = /[ ,]*(pass|[a-z][1-9]\d?(?!\d))[ ,]*/iy;
  const moves: string[] = [];
  while (next.lastIndex < text.length) {
    const from = next.lastIndex;
    const move = moves.length < mostMoves && next.exec(text)?.[1];
    if (!move) return { bad: "moves", text: text.slice(from, from + longestQuote) };
    moves.push(move.toLowerCase());
  }
  return moves;
}

export function analysisLink({ rules, size }: BoardKind, moves: readonly string[], review = false): Link {
  const query = [rules !== "freestyle" && `rules=${rules}`, size !== usualSize(rules) && `size=${size}`]
    .concat(review && "review")
    .filter(Boolean)
    .join("&");
  return `./analysis${query && `?${query}`}${moves.length > 0 ? `#${moves.join("")}` : ""}`;
}
