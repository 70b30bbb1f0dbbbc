import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:net";

import { bothDevices } from "../support/browser";
import { inviteFriend } from "../support/club";
import { takeTurns } from "../support/player";
import { describeScenes } from "../support/scene";
import { eventually } from "../support/waiting";
import { Window } from "./window";

describeScenes("a page and a real window", (test) => {
  for (const device of bothDevices) {
    test(`a ${device} follows the link of a window that hosts, and they chat and play`, async (scene) => {
      const ana = new Window(scene, "--name", "Ana");
      const bo = await scene.player(device);
      // The window's server ends with it.
      scene.expectFault(/^WebSocket connection to/);
      await ana.call("click", "host", "colour.white", "start", "copy_link");
      await ana.call("sees", "The link is copied");
      const link = await ana.call("clipboard");
      assert.match(link, /^http:\/\/127\.0\.0\.1:\d+\/r\/\w{6}#fp=[0-9a-f]{64}$/);
      await bo.enter(device === "phone" ? link.replace("127.0.0.1", "gomoku.test") : link, "Bo");

      await bo.say("Good luck <b>Ana</b> 你好");
      await ana.call("sees", "Good luck <b>Ana</b> 你好");
      await ana.say("You too");
      await bo.hears("You too");
      await takeTurns(bo, ana, "h8 a1 i8 a2 j8 a3 k8 a4 l8");
      await bo.seesHeading("You win");
      assert.deepEqual(await bo.stones("white"), ["a1", "a2", "a3", "a4"]);
      await ana.call("sees", "Bo wins");
    });
  }

  test("a friend's browser gets its seat back at a new address", async (scene) => {
    const ana = new Window(scene, "--name", "Ana");
    const bo = await scene.player("desktop");
    scene.expectFault(/^WebSocket connection to/);
    await ana.call("click", "host", "colour.black", "clock.1+1", "start", "copy_link");
    await ana.call("sees", "The link is copied");
    const old = await ana.call("clipboard");
    await bo.enter(old, "Bo");
    await takeTurns(ana, bo, "h8 a1 i8");
    await bo.page.goto("about:blank");
    await ana.call("click", "back", "dialog.yes");
    await ana.call("control", "continue.0");

    const squatter = createServer().listen(Number(new URL(old).port), "127.0.0.1");
    scene.atEnd(async () => void (await once(squatter.close(), "close")));
    await once(squatter, "listening");
    await ana.call("click", "continue.0");
    await ana.call("sees", "stands still until both players are back");
    await ana.call("click", "new_address.copy");
    const link = await eventually(async () => {
      const copied = await ana.call("clipboard");
      assert.notEqual(copied, old);
      return copied;
    });
    const [plain = "", token] = link.split("&seat=");
    assert.ok(token && new URL(plain).port !== new URL(old).port);

    // Bo has tried the plain link first, and so is somebody else at this address.
    await bo.enter(plain, "Onlooker");
    await ana.call("sees", "1 watching");
    await bo.page.goto(link);
    await takeTurns(bo, ana, "a2 j8");
    assert.ok(!bo.page.url().includes(token));
    assert.match(await bo.page.evaluate(() => JSON.stringify(localStorage)), /Onlooker/);
  });

  test("a window opens the link that a page has copied", async (scene) => {
    const ana = await scene.player("desktop");
    await ana.enter(`http://127.0.0.1:${scene.server.port}`, "Ana");
    await inviteFriend(ana);
    await ana.press("Copy the link");
    await ana.sees("The link is copied.");
    await ana.page.context().grantPermissions(["clipboard-read"]);
    const link = await ana.page.evaluate(() => navigator.clipboard.readText());
    assert.match(link, /#fp=[0-9a-f]{64}$/);

    const bo = new Window(scene, link, "--name", "Bo");
    await takeTurns(ana, bo, "h8 a1");
    await ana.seesPoint("a1, white, last move");
  });
});
