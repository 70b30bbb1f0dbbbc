import assert from "node:assert/strict";
import { test } from "node:test";

import { ownData } from "../../../../client/web/src/session/own_data";
import { FakeTab, settle } from "./fake_tab";
import { game, greet, guestTab, sit, turnOf } from "./scenes";

const untimed = game([], {
  settings: {},
  game: { id: "g1", rev: 1, moves: [], turn: { ...turnOf(0), clock_ms: undefined }, result: null },
});

async function collect(tab: FakeTab): Promise<string> {
  return (await ownData(tab.session, new AbortController().signal, () => {})).join("");
}

void test("the server's link is kept current", () => {
  const tab = guestTab(new FakeTab(), { link: "https://one.test/" });
  tab.event("link_changed", { room: undefined, link: "https://two.test/club/" });
  assert.equal(tab.session.welcome.value?.link, "https://two.test/club/");
  tab.event("link_changed", { room: undefined });
  assert.equal(tab.session.welcome.value?.link, undefined);
});

void test("after a reload, a game that is put aside is not taken for an absent opponent", () => {
  const tab = greet(guestTab().reloaded(), {}, { rooms: ["ROOM42"] });
  const room = tab.session.join("ROOM42");
  tab.refuse("join_room", "not_allowed", 2000);
  assert.deepEqual([room.isHeld.value, room.awaitsOpponent.value], [true, false]);
});

void test("a clock that has stopped with the server gives no warning", async () => {
  const tab = guestTab();
  sit(tab);
  tab.event("stopping", { room: undefined });
  tab.down();
  tab.wait(120_000);
  await settle();
  assert.deepEqual(tab.cues, []);
});

void test("a session is at rest only if a reload would cost nothing", () => {
  const costs: Record<string, (tab: FakeTab) => unknown> = {
    "a clock": (tab) => sit(tab),
    "a move on its way": (tab) => sit(tab, untimed).play("h8"),
    "a line on its way": (tab) => sit(tab, untimed).say("Hello"),
    "an offer": (tab) => sit(tab, { ...untimed, offers: [{ seat: 0, what: "draw" }] }),
    "a search": (tab) => [tab.session.pairing.seek({}), tab.accept("seek")],
    "a dead link": (tab) => tab.down(),
  };
  for (const [cost, incur] of Object.entries(costs)) {
    const tab = guestTab();
    incur(tab);
    assert.equal(tab.session.isAtRest(), false, cost);
  }
  const sharedStorage = (): never => assert.fail("access is denied");
  assert.equal(guestTab(new FakeTab({ sharedStorage })).session.isAtRest(), false, "a token in memory");
  const tab = guestTab();
  sit(tab, untimed);
  assert.equal(tab.session.isAtRest(), true);
});

void test("a player's data comes whole across a rate limit and a new link", async () => {
  const tab = guestTab();
  const data = collect(tab);
  tab.accept("export_data", { cursor: null }, { text: "[1,", cursor: "a" });
  await settle();
  tab.refuse("export_data", "rate_limited", 500);
  await settle();
  tab.sentNothing();
  tab.wait(500);
  await settle();
  tab.sent("export_data", { cursor: "a" });
  tab.down();
  greet(tab).accept("export_data", { cursor: "a" }, { text: "2]" });
  assert.equal(await data, "[1,2]");
});

void test("after a restart of the server, the data is fetched afresh", async () => {
  const tab = guestTab();
  const data = collect(tab);
  tab.accept("export_data", {}, { text: "[1,", cursor: "a" });
  await settle();
  tab.refuse("export_data", "stale");
  await settle();
  tab.accept("export_data", { cursor: null }, { text: "[1,2]" });
  assert.equal(await data, "[1,2]");
});

void test("a refusal gives no part of the data", async () => {
  const tab = guestTab();
  const data = collect(tab);
  tab.accept("export_data", {}, { text: "[1,", cursor: "a" });
  await settle();
  tab.refuse("export_data", "unavailable");
  await assert.rejects(data, { code: "unavailable" });
});
