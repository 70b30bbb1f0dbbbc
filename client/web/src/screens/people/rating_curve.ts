import type { Rating } from "../../session/protocol";

const firstRating = 1500;

export interface RatingCurve {
  /** The oldest comes first. */
  values: number[];
  /** The ends of the axis. They and their middle are multiples of 50, and no value touches them. */
  low: number;
  high: number;
}

/** Null if there is no line to draw. A history that has every game starts from the rating that all begin with. */
export function ratingCurve({ games, history = [] }: Rating): RatingCurve | null {
  const values = history.length >= games ? [firstRating, ...history] : history;
  if (values.length < 2) return null;
  const low = Math.floor((Math.min(...values) - 1) / 50) * 50;
  const high = low + Math.ceil((Math.max(...values) + 1 - low) / 100) * 100;
  return { values, low, high };
}
