import assert from "node:assert/strict";
import { test } from "node:test";
import { Query } from "../../../../client/web/src/session/query";
import { settle } from "./fake_tab";
import { greet, guestTab, wei } from "./scenes";

const entry = (code: string): object => ({ code, settings: {}, seats: [{ player: wei }, null] });

void test("the lobby is read page by page, kept current, and read afresh on a new link", () => {
  const tab = guestTab();
  const { lobby } = tab.session;
  const codes = (): string | undefined => lobby.rooms.value?.map(({ code }) => code).join("");
  const stop = lobby.watch();
  tab.accept("watch_lobby", { on: true }, { chat: [] });
  tab.accept("list_rooms", { after: null }, { rooms: [entry("A")], next: "A" });
  tab.accept("list_rooms", { after: "A" }, { rooms: [entry("B")], next: null });
  tab.event("listed", { room: "C", entry: entry("C") });
  tab.event("listed", { room: "B", entry: entry("B") });
  tab.event("unlisted", { room: "A" });
  assert.equal(codes(), "BC");
  tab.down();
  greet(tab).accept("watch_lobby");
  tab.accept("list_rooms", {}, { rooms: [entry("D")], next: null });
  assert.equal(codes(), "D");
  stop();
  tab.sent("watch_lobby", { on: false });
});

void test("a challenge ends when it is declined, or with its link", async () => {
  const tab = guestTab();
  const { pairing } = tab.session;
  pairing.challenge(wei, {});
  tab.accept("challenge", { player: "p2" }, { challenge: "c1" });
  tab.event("challenge_ended", { challenge: "c1", why: "declined" });
  pairing.challenge(wei, {});
  tab.sent("challenge");
  tab.down();
  greet(tab).sentNothing();
  await settle();
  assert.deepEqual(
    tab.notices,
    ["declined", "lapsed"].map((why) => ({ kind: "challenge_ended", opponent: wei, why })),
  );
});

void test("when nobody comes, the offered level takes the seek's place", () => {
  const tab = guestTab();
  tab.session.pairing.seek({ rules: "renju", rated: true });
  tab.accept("seek");
  tab.event("nobody_came", { bot: "casual" });
  tab.session.playOfferedBot();
  tab.sent("withdraw");
  tab.sent("create_room", { settings: { rules: "renju", rated: false, bot: "casual" } });
});

void test("a lost request is sent again only if the schema allows it", async () => {
  const tab = guestTab();
  const banning = tab.session.ask("moderate", { player: "p2", action: "ban" });
  const reading = tab.session.ask("leaderboard", {});
  tab.sent("moderate");
  tab.down();
  await assert.rejects(banning, { code: "lost" });
  greet(tab).sent("leaderboard");
  tab.down();
  greet(tab).accept("leaderboard", {}, { players: [] });
  assert.deepEqual((await reading).players, []);
});

void test("a query follows people while it is read, and no longer", async () => {
  const tab = guestTab();
  const query = new Query(tab.session, "list_players", {});
  await settle();
  tab.sentNothing();
  const stop = query.answer.subscribe(() => {});
  await settle();
  tab.refuse("list_players", "rate_limited", 1000);
  await settle();
  assert.equal(query.error.value, "rate_limited");
  tab.wait(1000);
  tab.accept("list_players", { follow: true }, { players: [] });
  tab.event("people_changed");
  await settle();
  tab.accept("list_players", { follow: true }, { players: [{ player: wei }] });
  await settle();
  assert.deepEqual(query.answer.value?.players, [{ player: wei }]);
  stop();
  tab.event("people_changed");
  await settle();
  tab.sentNothing();
});
