// A review, by position: position n is the board after n moves.
import type { Review, ReviewedMove } from "../../engine/api";

export const faultVerdicts = ["inaccuracy", "mistake", "blunder"] as const;

/** The move that led to the position, if it was a fault. */
export function faultBefore(review: Review | null, position: number): ReviewedMove | null {
  const move = review?.moves[position - 1];
  return move && faultVerdicts.some((verdict) => verdict === move.verdict) ? move : null;
}

/** The positions that a fault led to. */
export function faultPositions(review: Review | null): number[] {
  return (review?.moves ?? []).map((_, i) => i + 1).filter((position) => faultBefore(review, position));
}

export function blacksChance(review: Review, position: number): number {
  const move = review.moves[Math.max(0, position - 1)]!;
  const movers = position === 0 ? move.bestChance : move.winChance;
  return move.colour === "black" ? movers : 1 - movers;
}
