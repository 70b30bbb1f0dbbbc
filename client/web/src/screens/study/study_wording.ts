import { colourName, moveText } from "../../text/game_wording";
import { tr } from "../../text/tr";
import type { Colour } from "../../ui/points";

export function moveHeading(count: number, move: string | undefined): string {
  return move ? tr("Move {0}: {1}", count, moveText(move)) : tr("Start");
}

export function outcomeText(result: { outcome: string; winner: Colour | null }, size: number): string {
  if (result.winner) return tr("{0} wins", colourName(result.winner, size));
  return result.outcome === "draw" ? tr("Draw") : tr("No result");
}

export function chanceText(blacksChance: number, size: number): string {
  const percent = Math.round(100 * Math.max(blacksChance, 1 - blacksChance));
  if (percent === 50) return tr("Even");
  return tr("{0} {1}%", colourName(blacksChance > 0.5 ? "black" : "white", size), percent);
}

/** For those who can't see the numbered stones. */
export function lineText(line: readonly string[]): string {
  return line.length > 0 ? tr("The line: {0}.", line.join(", ")) : "";
}
