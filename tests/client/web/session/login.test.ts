import assert from "node:assert/strict";
import { test } from "node:test";
import { FakeTab, settle } from "./fake_tab";
import { ana, game, greet, guestTab, sit, waitingRoom, welcome } from "./scenes";

const bo = { player: { id: "p7", name: "Bo", account: true }, token: "bos" };

void test("an invitation needs only a name, and a refused one is asked for again", async () => {
  const tab = new FakeTab();
  const room = tab.session.join("ROOM42");
  const entering = tab.session.account.enter("Bo");
  tab.up();
  tab.refuse("hello", "name_taken");
  await assert.rejects(entering, { code: "name_taken" });
  assert.equal(tab.session.status.value, "needs_name");
  guestTab(tab).accept("join_room", {}, { room: game(), seat: 0 });
  assert.ok(room.myTurn.value);
});

void test("no secret leaves over a link that isn't private", async () => {
  const tab = guestTab(new FakeTab({ isPrivate: false }));
  const { session } = tab;
  for (const refused of [
    session.account.logIn("Bo", "password"),
    session.account.useServerPassword("password"),
    session.account.register("Bo", "password"),
    session.account.changePassword("password", "another"),
    session.account.deleteAccount("password"),
    session.account.becomeHost("key"),
    session.account.setServerPassword("password"),
    session.ask("register", { password: "password" }),
  ]) {
    await assert.rejects(refused, { code: "insecure" });
  }
  tab.sentNothing();
  assert.equal(session.status.value, "online");
});

void test("a wrong password leaves the guest as they were", async () => {
  const tab = guestTab();
  const loggingIn = tab.session.account.logIn("Bo", "wrong");
  tab.up();
  tab.refuse("hello", "bad_password");
  await assert.rejects(loggingIn, { code: "bad_password" });
  tab.accept("hello", { token: "secret", password: null }, welcome());
  assert.deepEqual(tab.session.player.value, ana);
});

void test("a password is not kept for a later link", async () => {
  const tab = guestTab();
  const loggingIn = tab.session.account.logIn("Bo", "password");
  tab.down();
  await assert.rejects(loggingIn, { code: "lost" });
  greet(tab, { token: "secret", password: null });
});

void test("a private server's password finishes a log-in, and only the token is stored", async () => {
  const tab = new FakeTab();
  const loggingIn = tab.session.account.logIn("Bo", "hunter22");
  tab.up();
  tab.refuse("hello", "private_server");
  await assert.rejects(loggingIn, { code: "private_server" });
  assert.equal(tab.session.status.value, "needs_server_password");
  const admitted = tab.session.account.useServerPassword("sesame");
  greet(tab, { name: "Bo", password: "hunter22", server_password: "sesame" }, bo);
  await admitted;
  assert.doesNotMatch(tab.environment.sharedStorage().getItem("player") ?? "", /hunter22|sesame/);
  greet(tab.reloaded(), { token: "bos", password: null, server_password: null }, bo);
});

void test("a guest in a game against a person can't log in", async () => {
  const tab = guestTab();
  sit(tab);
  await assert.rejects(tab.session.account.logIn("Bo", "password"), { code: "would_lose_seat" });
});

void test("an account whose token has ended doesn't come back as a guest", () => {
  const tab = guestTab(new FakeTab(), bo).reloaded();
  tab.up();
  tab.refuse("hello", "bad_token");
  tab.sentNothing();
  assert.equal(tab.session.status.value, "logged_out");
});

void test("registering renames first, and another tab learns of the account", async () => {
  const tab = guestTab();
  const other = greet(tab.otherTab(), { token: "secret" });
  const registering = tab.session.account.register("Anna", "password");
  tab.accept("rename", { name: "Anna" });
  await settle();
  const player = { id: "p1", name: "Anna", account: true };
  tab.accept("register", { password: "password" }, { player });
  await registering;
  other.session.onStorageChanged();
  assert.deepEqual(other.session.player.value, player);
  assert.equal(other.sockets.length, 1);
});

void test("a tab follows a log-in and a log-out in another", async () => {
  const tab = guestTab();
  const other = greet(tab.otherTab(), { token: "secret" });
  const room = sit(other, waitingRoom);
  void tab.session.account.logIn("Bo", "password");
  greet(tab, { password: "password", token: null }, bo);
  other.session.onStorageChanged();
  other.session.onStorageChanged();
  greet(other, { token: "bos" }, bo);
  assert.equal(room.refusal.value, "not_seated");

  const loggingOut = tab.session.account.logOut();
  tab.accept("log_out");
  await loggingOut;
  other.session.onStorageChanged();
  assert.equal(other.session.status.value, "logged_out");
  assert.equal(other.session.player.value, null);
  assert.equal(tab.reloaded().session.status.value, "needs_name");
});

void test("a new password in one tab leaves another in its seat", () => {
  const tab = guestTab(new FakeTab(), bo);
  const other = greet(tab.otherTab(), {}, bo);
  const room = sit(other);
  void tab.session.account.changePassword("password", "another");
  other.event("dismissed", { why: "logged_out" });
  tab.accept("change_password", {}, { ...bo, token: "new" });
  other.session.onStorageChanged();
  greet(other, { token: "new" }, { ...bo, token: "new" });
  other.accept("join_room", {}, { room: game(), seat: 0 });
  assert.ok(room.online.value);
});

void test("one's own invitation in a second tab offers the other seat, to a guest of that tab", () => {
  const tab = guestTab();
  const made = tab.session.create({});
  tab.accept("create_room", {}, { room: waitingRoom, seat: 0 });
  assert.ok(!made.isOwnInvitation.value);
  assert.ok(!sit(greet(tab.reloaded()), waitingRoom).isOwnInvitation.value);

  const other = greet(tab.otherTab(), { token: "secret" });
  const room = sit(other, waitingRoom);
  assert.ok(room.isOwnInvitation.value);
  void other.session.account.becomeSecondGuest("Wei");
  const second = { player: { id: "p2", name: "Wei" }, token: "weis" };
  greet(other, { name: "Wei", token: null }, second);
  other.accept("join_room", { watch: null }, { room: game(), seat: 1 });
  assert.equal(room.seat.value, 1);
  assert.ok(greet(other.reloaded(), { token: "weis" }, second).session.isSecondGuest.value);
  greet(tab.reloaded(), { token: "secret" });
});

void test("with storage that throws, play goes on from memory", () => {
  const denied = (): never => {
    throw new Error("denied");
  };
  const tab = guestTab(new FakeTab({ sharedStorage: denied, tabStorage: denied }));
  sit(tab).play("h8");
  tab.sent("move");
  tab.down();
  greet(tab, { token: "secret" });
  tab.accept("join_room", {}, { room: game(), seat: 0 });
  tab.sent("move", { at: "h8" });
});

void test("a link's token becomes the player of a browser that has none", () => {
  const tab = new FakeTab({ seatToken: "seat" });
  tab.up();
  tab.accept("hello", { token: "seat" }, welcome({ token: "seat" }));
  const other = tab.otherTab();
  other.up();
  other.sent("hello", { token: "seat" });
});

void test("a link's token is its tab's alone beside a stored player, who is back if it is dead", () => {
  const { sharedStorage } = guestTab().environment;
  const stored = sharedStorage().getItem("player");
  const tab = new FakeTab({ sharedStorage, seatToken: "seat" });
  tab.up();
  tab.accept("hello", { token: "seat" }, welcome({ token: "seat" }));
  const reloaded = tab.reloaded();
  reloaded.up();
  reloaded.sent("hello", { token: "seat" });
  assert.equal(sharedStorage().getItem("player"), stored);

  const late = new FakeTab({ sharedStorage, seatToken: "dead" });
  late.up();
  late.refuse("hello", "bad_token");
  late.sent("hello", { token: welcome().token });
  assert.ok(!late.session.isSecondGuest.value);
});
