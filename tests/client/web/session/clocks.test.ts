import assert from "node:assert/strict";
import { test } from "node:test";
import { faceOf, untilDueSoon, untilLow } from "../../../../client/web/src/session/clock_face";
import { settle } from "./fake_tab";
import { game, guestTab, sit, turnOf, waitingRoom } from "./scenes";

const byoYomi = { clock: { base_ms: 60_000, periods: 3, period_ms: 30_000 } };

void test("a clock shows the main time, and then one period after another", () => {
  const faces = [150_000, 90_001, 90_000, 60_001, 60_000, 1, 0].map((left) =>
    Object.values(faceOf(byoYomi, left)).join(" "),
  );
  assert.deepEqual(faces, [
    "60000 3 false",
    "1 3 false",
    "30000 3 true",
    "1 3 true",
    "30000 2 true",
    "1 1 true",
    "0 0 true",
  ]);
  assert.deepEqual(faceOf({ clock: { base_ms: 60_000 } }, 0), { shown: 0, periods: 0, inByoYomi: false });
});

void test("with odds each seat starts with its own time, and is low by its own measure", () => {
  const settings = { clock: { base_ms: 60_000, opponent_base_ms: 600_000 } };
  const room = sit(guestTab(), { ...waitingRoom, settings });
  assert.deepEqual([room.clock(0), room.clock(1)], [60_000, 600_000]);
  assert.deepEqual([untilLow(settings, 0, 20_000), untilLow(settings, 1, 20_000)], [10_000, -10_000]);
});

void test("byo-yomi warns near the end of each period, and never in the main time", async () => {
  const tab = guestTab();
  const turn = { ...turnOf(0), clock_ms: [150_000, 150_000] };
  sit(tab, game([], { settings: byoYomi, game: { id: "g1", rev: 1, moves: [], turn } }));
  const warnedAt: number[] = [];
  for (let second = 1; second <= 160; second++) {
    tab.wait(1000);
    await settle();
    if (tab.cues.pop()) warnedAt.push(second);
  }
  assert.deepEqual(warnedAt, [81, 111, 141]);
});

void test("a deadline is near in a slow turn's last hour, but not all through a turn of half an hour", () => {
  assert.deepEqual(
    [untilDueSoon({ days_per_move: 1 }, 3_600_000), untilDueSoon({}, 1_800_000)],
    [0, 1_500_000],
  );
});
