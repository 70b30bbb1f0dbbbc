import assert from "node:assert/strict";

import { bothDevices } from "./support/browser";
import { inviteFriend } from "./support/club";
import type { Peer } from "./support/peer";
import { takeTurns, type Player } from "./support/player";
import { describeScenes } from "./support/scene";
import { eventually } from "./support/waiting";
import { Wire } from "./support/wire";

/** Each move adds minutes, so that a clock which missed one is far off. */
const clock = { base_ms: 600_000, increment_ms: 200_000 };

/** The page's clocks must lie between two readings of the server's, give or take their rounding. */
async function showsTheServersClocks(ana: Player, wei: Peer): Promise<void> {
  const serversClocks = async (): Promise<number[]> => (await wei.game()).turn!.clock_ms!;
  await eventually(async () => {
    const before = await serversClocks();
    const shown = [await ana.clock("Wei"), await ana.clock("Ana")];
    const after = await serversClocks();
    const isRight = shown.every((s, seat) => s <= before[seat]! / 1000 + 2 && s >= after[seat]! / 1000 - 2);
    assert.ok(isRight, `the page has ${shown} s, and the server ${after} ms`);
  });
}

async function unlockScreen({ page }: Player): Promise<void> {
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
}

describeScenes("coming back to a game", (test) => {
  for (const device of bothDevices) {
    test(`after a reload and a killed server, on a ${device}`, async (scene) => {
      scene.expectFault(/^WebSocket connection to/);
      const ana = await scene.player(device);
      const wei = await scene.joinWei(ana, { clock });
      await takeTurns(ana, wei, "h8 a1 i8");

      await ana.page.reload();
      await ana.sees("Black (you)");
      assert.deepEqual([await ana.stones("black"), await ana.stones("white")], [["h8", "i8"], ["a1"]]);
      await showsTheServersClocks(ana, wei);
      await wei.play("a2");
      await ana.seesHeading("Your move");

      await scene.server.kill();
      await ana.sees("The connection is lost. Reconnecting…");
      await ana.pick("j8");
      await ana.seesPoint("j8, black, last move, not confirmed yet");
      await scene.server.start();
      await ana.seesPoint("j8, black, last move");
      await wei.comeBack();
      await showsTheServersClocks(ana, wei);
      assert.ok((await ana.clock("Ana")) > 1000, "three moves have added their time");
      await takeTurns(wei, ana, "a3 k8 a4 l8");
      await ana.seesHeading("You win");
      assert.equal((await wei.game()).moves.join(" "), "h8 a1 i8 a2 j8 a3 k8 a4 l8");
    });
  }

  test("a move is played once, whether it or its answer was lost, across a reload too", async (scene) => {
    const ana = await scene.player("phone");
    const wire = await Wire.tap(ana.page);
    const wei = await scene.joinWei(ana);
    const losses = [
      { way: "up", mend: () => unlockScreen(ana), moves: ["h8", "a1"] },
      { way: "down", mend: () => unlockScreen(ana), moves: ["i8", "a2"] },
      { way: "up", mend: () => ana.page.reload(), moves: ["j8", "a3"] },
      { way: "down", mend: () => ana.page.reload(), moves: ["k8", "a4"] },
    ] as const;
    for (const { way, mend, moves } of losses) {
      const [own, reply] = moves;
      await ana.seesHeading("Your move");
      wire.die(way);
      await ana.pick(own);
      if (way === "up") {
        await ana.seesPoint(`${own}, black, last move, not confirmed yet`);
        await mend();
      }
      await eventually(async () => assert.equal((await wei.game()).moves.at(-1), own));
      await wei.play(reply);
      if (way === "down") await mend();
      await ana.seesPoint(`${reply}, white, last move`);
    }
    assert.equal((await wei.game()).moves.join(" "), "h8 a1 i8 a2 j8 a3 k8 a4");
    assert.deepEqual(await ana.stones("black"), ["h8", "i8", "j8", "k8"]);
  });

  for (const [cause, target, event] of [
    ["a screen lock", "document", "visibilitychange"],
    ["a change of network", "window", "online"],
  ]) {
    test(`after ${cause}, a socket that only looks open is replaced at once`, async (scene) => {
      const ana = await scene.player("phone");
      const wire = await Wire.tap(ana.page);
      await ana.page.clock.install();
      const wei = await scene.joinWei(ana, { clock });
      await ana.play("h8");
      await eventually(async () => ana.page.clock.pauseAt((await ana.page.evaluate(() => Date.now())) + 500));
      const sockets = wire.sockets;
      wire.die("up", "down");
      await wei.play("a1");
      await wei.say("Still there?");

      await ana.page.evaluate(`${target}.dispatchEvent(new Event("${event}"))`);
      // The usual heartbeat would take five seconds to give up.
      await ana.page.clock.runFor(2000);
      await eventually(() => assert.equal(wire.sockets, sockets + 1));
      await ana.page.clock.resume();
      await ana.seesPoint("a1, white, last move");
      await ana.hears("Still there?");
      await showsTheServersClocks(ana, wei);
    });
  }

  test("while a move is unsent, its stone is pending and the player's own clock runs", async (scene) => {
    const ana = await scene.player("desktop");
    const wire = await Wire.tap(ana.page);
    await ana.page.clock.install();
    const wei = await scene.joinWei(ana, { clock });
    await takeTurns(ana, wei, "h8 a1");
    await ana.seesHeading("Your move");
    const release = wire.hold();
    await ana.pick("i8");
    await ana.seesPoint("i8, black, last move, not confirmed yet");
    const [own, others] = [await ana.clock("Ana"), await ana.clock("Wei")];
    await eventually(async () => {
      await ana.page.clock.runFor(500);
      assert.ok((await ana.clock("Ana")) <= own - 2);
    });
    assert.equal(await ana.clock("Wei"), others);
    release();
    await ana.seesHeading("Wei is thinking");
    await showsTheServersClocks(ana, wei);
  });

  test("clocks ignore the device's date, and count no ticks", async (scene) => {
    const ana = await scene.player("desktop");
    await ana.page.clock.install({ time: new Date("1999-12-31") });
    const wei = await scene.joinWei(ana, { clock });
    await takeTurns(ana, wei, "h8 a1");
    await showsTheServersClocks(ana, wei);

    await ana.page.clock.setSystemTime(new Date("2050-01-01"));
    const before = await ana.clock("Ana");
    await eventually(async () => assert.notEqual(await ana.clock("Ana"), before));
    await showsTheServersClocks(ana, wei);

    // As in a background tab, each timer fires just once in these five minutes.
    await ana.page.clock.fastForward("05:00");
    assert.ok((await ana.clock("Ana")) <= before - 300);
    await unlockScreen(ana);
    await showsTheServersClocks(ana, wei);
  });

  test("where touching storage throws, the game goes on from memory", async (scene) => {
    const ana = await scene.player("phone");
    const wire = await Wire.tap(ana.page);
    await ana.page.addInitScript(() => {
      for (const storage of ["localStorage", "sessionStorage", "indexedDB"]) {
        const get = (): never => {
          throw new DOMException("Access is denied", "SecurityError");
        };
        Object.defineProperty(window, storage, { get });
      }
    });
    const wei = await scene.joinWei(ana);
    await ana.play("h8");
    await ana.press("Settings");
    await ana.choose("Theme", "Dark");
    await ana.page.locator("html[data-theme=dark]").waitFor();
    await ana.press("Close");
    wire.die("up", "down");
    await wei.play("a1");
    await unlockScreen(ana);
    await ana.play("i8");
    assert.deepEqual((await wei.game()).moves, ["h8", "a1", "i8"]);
  });

  test("two tabs are one player, and both stay current", async (scene) => {
    const first = await scene.player("desktop");
    const wei = await scene.joinWei(first);
    const second = await scene.secondTab(first);
    await second.page.goto(first.page.url());
    await takeTurns(second, wei, "h8 a1");
    await takeTurns(first, wei, "i8 a2");
    for (const tab of [first, second]) {
      await tab.seesPoint("a2, white, last move");
      assert.deepEqual(await tab.stones("black"), ["h8", "i8"]);
      await tab.sees("Black (you)");
    }
  });

  test("a newcomer who opens their own invitation in a second tab is offered the other seat", async (scene) => {
    const ana = await scene.player("desktop");
    await ana.enter(scene.server.http, "Ana");
    const link = await inviteFriend(ana);
    const bo = await scene.secondTab(ana);
    await bo.page.goto(link);
    await bo.field("The second player's name").fill("Bo");
    await bo.press("Take the other seat");
    await takeTurns(ana, bo, "h8 a1");
    await bo.page.reload();
    await bo.sees("White (you)");
    await ana.sees("Black (you)");
  });

  test("a search for an opponent outlasts the server", async (scene) => {
    scene.expectFault(/^WebSocket connection to/);
    const ana = await scene.player("phone");
    await ana.enter(scene.server.http, "Ana");
    await ana.press(/^10\+5/);
    await ana.sees("Looking for an opponent");
    await scene.server.kill();
    await scene.server.start();
    const wei = await scene.peer("Wei");
    await wei.ask("seek", { settings: { clock: { base_ms: 600_000, increment_ms: 5000 } } });
    assert.equal((await wei.event("paired")).room, await ana.room());
  });

  test("files are cached by their hash", async (scene) => {
    const ana = await scene.player("desktop");
    const caching = new Map<string, string | undefined>();
    ana.page.on("response", (file) =>
      caching.set(new URL(file.url()).pathname, file.headers()["cache-control"]),
    );
    await ana.page.goto(scene.server.http);
    const wei = await scene.joinWei(ana);
    assert.equal(caching.get(`/r/${wei.room}`), "no-cache");
    const code = [...caching].filter(([path]) => /\.(js|css)$/.test(path));
    assert.ok(code.length > 0);
    for (const [path, rule] of code) assert.match(`${path} ${rule}`, /^\/assets\/.*-\w{8,}\.\w+ .*immutable/);
  });
});
