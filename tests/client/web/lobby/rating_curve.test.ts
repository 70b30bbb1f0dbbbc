import assert from "node:assert/strict";
import { test } from "node:test";

import { ratingCurve } from "../../../../client/web/src/screens/people/rating_curve";

function curveOf(games: number, history?: number[]): ReturnType<typeof ratingCurve> {
  return ratingCurve({ rating: history?.at(-1) ?? 1500, deviation: 100, games, history });
}

test("a whole history starts from 1500", () => {
  assert.deepEqual(curveOf(1, [1662]), { values: [1500, 1662], low: 1450, high: 1750 });
});

test("a history that has lost its start begins with its own first rating", () => {
  assert.deepEqual(curveOf(150, [1810, 1790])?.values, [1810, 1790]);
});

test("a flat line still has an axis around it", () => {
  assert.deepEqual(curveOf(1, [1500]), { values: [1500, 1500], low: 1450, high: 1550 });
});

test("there is no line before the first game", () => {
  assert.equal(curveOf(0), null);
});
