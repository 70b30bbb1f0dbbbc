import assert from "node:assert/strict";
import { test } from "node:test";
import { FakeTab } from "./fake_tab";
import { game, greet, guestTab, sit } from "./scenes";

void test("a link that stops answering pings is lost after 7.5 s", () => {
  const tab = guestTab();
  tab.answersPings = false;
  tab.wait(7499);
  assert.equal(tab.session.status.value, "online");
  tab.wait(1);
  assert.equal(tab.session.status.value, "lost");
});

void test("latency is a ping's round trip", () => {
  const tab = guestTab();
  tab.answersPings = false;
  tab.wait(2500 + 40);
  tab.answerPing();
  assert.equal(tab.session.latency.value, 40);
});

void test("tries slow down to one in 4 s, and waking tries at once", () => {
  const tab = guestTab();
  for (const pause of [250, 500, 1000, 2000, 4000, 4000]) {
    tab.down();
    tab.wait(pause - 1);
    assert.ok(tab.socket.closed);
    tab.wait(1);
    assert.ok(!tab.socket.closed);
  }
  tab.down();
  tab.session.wake();
  assert.ok(!tab.socket.closed);
});

void test("timers that fire once a minute don't make a live link look dead", () => {
  const tab = guestTab();
  for (let minute = 0; minute < 5; minute++) {
    tab.freeze(60_000);
    tab.wait(0);
  }
  // This time the answer is waiting behind the deadline's timer.
  tab.answersPings = false;
  tab.wait(2500);
  tab.freeze(60_000);
  tab.wait(0);
  tab.answerPing();
  tab.wait(2000);
  assert.equal(tab.session.status.value, "online");
  assert.equal(tab.sockets.length, 1);
});

void test("after a screen lock, a dead socket is replaced within 1.5 s and its late words are dropped", () => {
  const tab = guestTab();
  const room = sit(tab);
  const dead = tab.socket;
  tab.answersPings = false;
  tab.freeze(600_000);
  tab.session.wake();
  tab.sent("join_room");
  tab.wait(1500);
  assert.ok(dead.closed && !tab.socket.closed);
  greet(tab, { token: "secret" });
  tab.accept("join_room", {}, { room: game(["h8", "i9"]), seat: 0 });
  dead.listener.closed();
  assert.deepEqual(room.moves.value, ["h8", "i9"]);
  assert.ok(room.online.value);
});

void test("waking on a live link reads the clocks afresh, and keeps the time thought", () => {
  const tab = guestTab();
  const room = sit(tab);
  tab.wait(5000);
  assert.equal(room.clock(0), 55_000);
  tab.session.wake();
  tab.accept("join_room", {}, { room: game(), seat: 0 });
  assert.equal(room.clock(0), 60_000);
  tab.wait(2000);
  room.play("h8");
  tab.sent("move", { think_ms: 7000 });
  assert.equal(tab.sockets.length, 1);
});

void test("a message that isn't one ends the link", () => {
  for (const text of ["{", "null", "7"]) {
    const tab = guestTab();
    tab.socket.listener.received(text);
    assert.equal(tab.session.status.value, "lost");
  }
});

void test("a dismissed player is not reconnected unasked", () => {
  const tab = guestTab();
  tab.event("dismissed", { why: "kicked" });
  tab.wait(60_000);
  tab.session.wake();
  assert.equal(tab.sockets.length, 1);
  tab.session.account.reconnect();
  tab.up();
  tab.refuse("hello", "banned", 5000);
  assert.equal(tab.session.status.value, "kicked");
  assert.equal(tab.session.refusal.value?.retryMs, 5000);
});

void test("with no name there is no link", () => {
  const tab = new FakeTab();
  tab.session.wake();
  assert.equal(tab.session.status.value, "needs_name");
  assert.deepEqual(tab.sockets, []);
});
