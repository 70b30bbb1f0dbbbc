import assert from "node:assert/strict";

import { installNextRelease } from "./support/next_release";
import { takeTurns, type Player } from "./support/player";
import { startProxy } from "./support/proxy";
import { describeScenes, type Scene } from "./support/scene";
import { eventually } from "./support/waiting";

const clock = { base_ms: 600_000, increment_ms: 0 };
const needsReload = "The server has been upgraded, so this part of the page needs a reload.";
const upgraded = "The server has been upgraded, and this page with it.";

function versionOf({ page }: Player): Promise<string | null> {
  return page.locator("meta[name=version]").getAttribute("content");
}

function cachesOf({ page }: Player): Promise<string[]> {
  return page.evaluate(() => caches.keys());
}

function hasWaitingWorker({ page }: Player): Promise<boolean> {
  return page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null);
}

/** Returns the new version, once the page has heard of it. */
async function upgrade(scene: Scene, { page }: Player, meanwhile = async () => {}): Promise<string> {
  scene.expectFault(/^WebSocket connection to|status of 502|status of 404 .*\/assets\//);
  await scene.server.stop();
  await meanwhile();
  const version = installNextRelease(scene.server);
  const asked = page.waitForResponse((answer) => answer.url().endsWith("/version.txt") && answer.ok());
  await scene.server.start();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await asked;
  return version;
}

describeScenes("a page that is left open across an upgrade", (test) => {
  for (const way of ["straight to the server", "with a service worker, behind a proxy"]) {
    test(`keeps its seat, its move and its line, and is replaced after a timed game, ${way}`, async (scene) => {
      const hasWorker = way !== "straight to the server";
      const root = hasWorker
        ? `${await startProxy(scene, "https", { "/club": scene.server })}/club`
        : scene.server.http;
      const ana = await scene.player("desktop");
      const wei = await scene.joinWei(ana, { clock }, root);
      if (hasWorker) {
        await ana.page.evaluate(async () => void (await navigator.serviceWorker.ready));
        assert.ok((await ana.page.reload())!.fromServiceWorker());
      }
      await takeTurns(ana, wei, "h8 a1");
      await ana.field("Say something").fill("Half a li");
      const old = await versionOf(ana);
      const version = await upgrade(scene, ana, async () => {
        await ana.seesHeading("The host has stopped the server");
        await ana.pick("i8");
        await ana.seesPoint("i8, black, last move, not confirmed yet");
        if (!hasWorker) return;
        // The proxy's 502 must not take the page's place.
        await ana.page.reload();
        await ana.sees("The server cannot be reached just now.");
      });
      await ana.seesPoint("i8, black, last move");
      assert.equal(await ana.field("Say something").inputValue(), "Half a li");

      let loads = 0;
      ana.page.on("load", () => loads++);
      await ana.press("Save…");
      await ana.sees(needsReload);
      await ana.follow("Lobby");
      await ana.pressByKey("Return");
      await wei.comeBack();
      await takeTurns(wei, ana, "a2 j8 a3 k8 a4 l8");
      await ana.seesHeading("You win");
      assert.deepEqual([loads, await versionOf(ana)], [0, old]);

      await ana.pressByKey("Review");
      await ana.sees(upgraded);
      await ana.sees("The losing move");
      assert.deepEqual([loads, await versionOf(ana)], [1, version]);
      if (!hasWorker) return;
      // The old worker stays at its post, and starts the new page when the server is away.
      await eventually(async () => assert.deepEqual(await cachesOf(ana), [`club/${version}`]));
      await eventually(async () => assert.ok(await hasWaitingWorker(ana)));
      await scene.server.stop();
      await ana.page.goto(`${root}/`);
      await ana.sees("The server cannot be reached just now.");
      assert.equal(await versionOf(ana), version);
    });
  }

  test("in a game with no clock, is replaced as soon as it lacks a part", async (scene) => {
    const ana = await scene.player("phone");
    const wei = await scene.joinWei(ana);
    await takeTurns(ana, wei, "h8 a1");
    await ana.field("Say something").fill("Half a li");
    const version = await upgrade(scene, ana);
    await ana.seesHeading("Your move");
    await ana.press("Save…");
    await ana.sees(upgraded);
    assert.equal(await versionOf(ana), version);
    assert.equal(await ana.field("Say something").inputValue(), "Half a li");
    await ana.play("i8");
    await ana.press("Save…");
    await ana.sees(".sgf");
  });

  test("in the lobby, is replaced once nothing is being typed", async (scene) => {
    const ana = await scene.player("desktop");
    await ana.page.clock.install();
    await ana.enter(scene.server.http, "Ana");
    await ana.field("Say something").fill("Anyone here?");
    const old = await versionOf(ana);
    const version = await upgrade(scene, ana);
    await ana.page.clock.runFor(2000);
    assert.equal(await versionOf(ana), old);
    await ana.field("Say something").press("Enter");
    await ana.sees(upgraded);
    assert.equal(await versionOf(ana), version);
    await ana.hears("Anyone here?");
  });

  test("is replaced when only the engine's files have gone", async (scene) => {
    const ana = await scene.player("desktop");
    await ana.enter(scene.server.http, "Ana");
    await ana.follow("My games");
    await ana.follow("Analysis board");
    await ana.touch(ana.point("h8"));
    await ana.sees("White to play");
    const version = await upgrade(scene, ana);
    await ana.press("Review");
    await ana.sees(upgraded);
    assert.equal(await versionOf(ana), version);
    assert.match(ana.page.url(), /\/analysis\?review#h8$/);
  });
});
