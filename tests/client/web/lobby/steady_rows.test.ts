import assert from "node:assert/strict";
import { test } from "node:test";

import { keepPlaces, type Row } from "../../../../client/web/src/screens/lobby/steady_rows";

function rows(keys: string[], item = 0): Row<number>[] {
  return keys.map((key) => ({ key, item }));
}

function picture(shown: Row<number>[]): string {
  return shown.map(({ key, gone }) => (gone ? `(${key})` : key)).join(" ");
}

test("what has gone keeps its row, and what is new goes to the end", () => {
  assert.equal(picture(keepPlaces(rows(["a", "b", "c"]), rows(["d", "c", "a"]))), "a (b) c d");
});

test("a row that comes back takes its old place, with its news", () => {
  const shown = keepPlaces(keepPlaces(rows(["a", "b"]), rows(["b"])), rows(["b", "a"], 1));
  assert.deepEqual(shown, rows(["a", "b"], 1));
});

test("rows that have gone do not pile up without end", () => {
  let shown: Row<number>[] = [];
  for (let i = 0; i < 1000; i++) {
    shown = keepPlaces(shown, rows([String(i)]));
    assert.ok(shown.length <= 201);
    assert.equal(shown.at(-1)?.key, String(i));
  }
});
