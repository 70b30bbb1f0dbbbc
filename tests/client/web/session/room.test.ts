import assert from "node:assert/strict";
import { test } from "node:test";
import { settle } from "./fake_tab";
import { ana, anasWin, game, greet, guestTab, sit, turnOf, waitingRoom, wei } from "./scenes";

const h8Played = { rev: 2, at: "h8", colour: "black", turn: turnOf(1) };

void test("a tapped stone shows at once, and without a gap until it is played", () => {
  const tab = guestTab();
  const room = sit(tab);
  room.play("h8");
  assert.equal(room.pendingStone.value, "h8");
  tab.accept("move");
  assert.equal(room.pendingStone.value, "h8");
  assert.ok(!room.may("move"));
  tab.event("moved", h8Played);
  assert.equal(room.pendingStone.value, null);
  assert.equal(room.stones.value.get("h8"), "black");
});

void test("a move tapped just before a reload is sent after it, unless it was played", () => {
  const tab = guestTab();
  sit(tab).play("h8");

  const late = greet(tab.reloaded());
  assert.equal(sit(late, game(["h8", "i9"])).pendingStone.value, null);
  late.sentNothing();

  const reloaded = greet(tab.reloaded());
  assert.equal(sit(reloaded).pendingStone.value, "h8");
  reloaded.sent("move", { at: "h8", game: "g1", rev: 1 });
});

void test("a refused move is not tried again after a reload", () => {
  const tab = guestTab();
  sit(tab).play("h8");
  tab.refuse("move", "forbidden");
  const reloaded = greet(tab.reloaded());
  sit(reloaded);
  reloaded.sentNothing();
});

void test("a confirmed resignation doesn't end a later game", () => {
  const tab = guestTab();
  sit(tab).resign("g0");
  tab.sentNothing();
});

void test("waiting for an absent maker ends after ten minutes, and can start again", () => {
  const tab = guestTab();
  const room = tab.session.join("ROOM42");
  for (let tries = 0; tries < 300; tries++) {
    tab.refuse("join_room", "not_allowed", 2000);
    tab.wait(2000);
  }
  tab.sentNothing();
  assert.equal(room.refusal.value, "opponent_stayed_away");
  assert.ok(sit(tab).online.value);
});

void test("a line that is too long is refused unsent, and the chat keeps its bound", async () => {
  const tab = guestTab();
  const room = sit(tab);
  assert.ok(!room.say("eleven long") && !room.say("  "));
  assert.ok(room.say("🙂".repeat(10)));
  for (const id of "abcd") tab.event("chat", { id, from: wei, text: id });
  await settle();
  assert.deepEqual(
    tab.notices.map((notice) => notice.kind === "refused" && notice.code),
    ["too_long"],
  );
  assert.equal(room.snapshot.value?.chat.map((line) => line.text).join(""), "bcd");
});

void test("cues tell only news", async () => {
  const tab = guestTab();
  sit(tab, waitingRoom);
  tab.event("room", { snapshot: game() });
  tab.wait(50_000);
  await settle();
  assert.deepEqual(tab.cues.splice(0), ["start"]);
  tab.wait(5000);
  tab.event("chat", { id: "a", from: ana, text: "mine" });
  tab.event("chat", { id: "b", from: wei, text: "theirs" });
  tab.event("moved", h8Played);
  tab.event("game_over", anasWin);
  await settle();
  assert.deepEqual(tab.cues, ["low_time", "chat", "stone", "win"]);
});

void test("an invitation stands when another room is entered, and ends when its room is left", () => {
  const tab = guestTab();
  sit(tab, waitingRoom);
  tab.session.join("OTHER", true);
  greet(tab).sent("join_room", { room: "OTHER" });
  tab.sentNothing();

  const closing = guestTab();
  sit(closing, waitingRoom);
  closing.session.leave();
  closing.sent("leave_room");
});

void test("a seat that another tab has given up is not taken again unasked", () => {
  const tab = guestTab();
  const room = sit(tab);
  tab.event("room", { snapshot: game([], { game: anasWin, seats: [null, { player: wei }] }) });
  assert.equal(room.seat.value, null);
  tab.down();
  greet(tab).sent("join_room", { watch: true });
});
