import assert from "node:assert/strict";
import { test } from "node:test";

import type { Action, Position, Settings } from "../../../../client/web/src/engine/api";
import { nativeSpeed, type Search, signatureOf } from "./native";
import { freshPage } from "./node_page";

const page = await freshPage();

function play(settings: Settings, moves: string): Promise<Position> {
  return page.position({ settings, moves: moves.split(" ") });
}

test("a five wins, and no move follows it", async () => {
  const { result, turn, refusal, stones } = await play({}, "h8 a1 i8 a2 j8 a3 k8 a4 l8 a5");
  const line = ["h8", "i8", "j8", "k8", "l8"];
  assert.deepEqual(result, { outcome: "win", seat: 0, winner: "black", reason: "line", line });
  assert.equal(turn, null);
  assert.deepEqual(refusal, { index: 9, code: "game_over" });
  assert.equal(stones.length, 9);
});

test("a full board is a draw", async () => {
  const { result, size } = await play({ rules: "tictactoe" }, "b2 a1 a3 c1 b1 b3 a2 c2 c3");
  assert.deepEqual([size, result?.outcome, result?.reason], [3, "draw", "full_board"]);
});

test("Renju's forbidden points have their reasons, and are refused", async () => {
  const { turn, refusal } = await play({ rules: "renju" }, "f8 a1 g8 a3 h6 a5 h7 a7 h8");
  assert.deepEqual(turn?.fouls, [{ at: "h8", why: "double-three" }]);
  assert.deepEqual(turn?.forbidden, ["h8"]);
  assert.deepEqual(refusal, { index: 8, code: "forbidden" });
});

test("a bad move is refused with the protocol's code", async () => {
  const codes = { h8: "occupied", p1: "off_board", pass: "not_allowed", "<b>": "not_allowed" };
  for (const [move, code] of Object.entries(codes))
    assert.deepEqual((await play({}, `h8 ${move}`)).refusal, { index: 1, code });
});

test("settings that make no game, and unknown levels, are errors", async () => {
  for (const settings of [{ size: 99 }, { size: NaN }, { rules: "go" }, { setup: { black: ["z99"] } }])
    await assert.rejects(page.position({ settings, moves: [] }), /No game can go on/);
  await assert.rejects(page.computerMove({ settings: {}, moves: [] }, "genius"), /no level called genius/);
});

test("a set-up stands on the board", async () => {
  const { stones, turn } = await play({ setup: { black: ["h8"], to_move: "white" } }, "i9");
  assert.deepEqual(stones, [
    { at: "h8", colour: "black" },
    { at: "i9", colour: "white" },
  ]);
  assert.equal(turn?.colour, "black");
});

test("Swap2 offers its choice, which settles the colours", async () => {
  const settings = { opening: "swap2" };
  const moves = ["h8", "i9", "j8"];
  assert.deepEqual((await page.position({ settings, moves })).turn?.options, ["black", "white", "add_two"]);
  const chosen = await page.position({ settings, moves: [...moves, { choose: "black" }] });
  assert.deepEqual([chosen.colours, chosen.turn?.seat], [["white", "black"], 0]);
});

async function playOut(settings: Settings, levels: [string, string]): Promise<Position> {
  const moves: Action[] = [];
  for (;;) {
    const now = await page.position({ settings, moves });
    assert.equal(now.refusal, null);
    if (!now.turn) return now;
    moves.push(await page.computerMove({ settings, moves }, levels[now.turn.seat], { seed: 1 }));
  }
}

test("the computer plays every opening legally, and the stronger level wins", async () => {
  for (const opening of ["free", "pro", "long-pro", "swap", "swap2", "taraguchi-10"])
    assert.equal((await playOut({ rules: "renju", opening }, ["random", "strong"])).result?.seat, 1, opening);
});

test("every level but the first blocks a four, and the last draws tic-tac-toe", async () => {
  const levels = await page.levels();
  assert.equal(levels.length, 10);
  const game = { settings: {}, moves: "h8 g8 i8 a1 j8 a3 k8".split(" ") };
  for (const level of levels.slice(1)) assert.equal(await page.computerMove(game, level), "l8", level);
  assert.equal((await playOut({ rules: "tictactoe" }, ["master", "master"])).result?.outcome, "draw");
});

for (const rules of ["freestyle", "renju"]) {
  test(`its searches under ${rules} have the native engine's signature`, async () => {
    const nodes = 20_000;
    const native = nativeSpeed(rules, nodes);
    const searches = native.games.map((moves) =>
      page.search<Search>("fixed_search", { settings: { rules }, moves, nodes }),
    );
    assert.equal(signatureOf(await Promise.all(searches)), native.signature);
  });
}
