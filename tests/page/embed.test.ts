import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

import { bothDevices } from "./support/browser";
import { Player } from "./support/player";
import { describeScenes, type Scene } from "./support/scene";

/** Opens a page of another site that frames this path of the server's. Returns the player inside the frame. */
async function openInFrame(scene: Scene, { page, device }: Player, path: string): Promise<Player> {
  const blog = createServer((_, response) => {
    response.setHeader("Content-Type", "text/html").end(`<!doctype html>
      <meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
      <iframe src="${scene.server.http}${path}" width="340" height="400"></iframe>`);
  });
  await once(blog.listen(0, "127.0.0.1"), "listening");
  scene.atEnd(() => blog.close());
  await page.goto(`http://blog.test:${(blog.address() as AddressInfo).port}/`);
  return new Player(page, device, page.frameLocator("iframe"));
}

describeScenes("the embed, in a page of another origin", (test) => {
  for (const device of bothDevices) {
    test(`a ${device} plays 3x3 and 15x15, with no connection after loading`, async (scene) => {
      const visitor = await scene.player(device);
      const traffic: string[] = [];
      visitor.page.context().on("request", (request) => traffic.push(request.url()));
      visitor.page.on("websocket", () => assert.fail("it opened a socket"));
      const load = async (path: string): Promise<Player> => {
        await scene.server.kill();
        await scene.server.start();
        const ana = await openInFrame(scene, visitor, path);
        await ana.sees("Your move");
        await scene.server.kill();
        assert.ok(traffic.splice(0).some((url) => url.endsWith(".wasm")));
        return ana;
      };

      let ana = await load("/embed?rules=tictactoe&level=classic");
      assert.equal(await ana.board.getByRole("button").count(), 9);
      const state = ana.find("status").getByText(/^(Your move|Draw|You win|The computer wins)$/);
      while ((await state.innerText()) === "Your move") {
        const at = (await ana.board
          .getByLabel(/^[a-c]\d$/)
          .first()
          .getAttribute("aria-label"))!;
        await ana.touch(ana.point(at));
        await ana.seesPoint(new RegExp(`^${at}, X`));
      }
      assert.ok((await ana.stones("O")).length >= 2);
      await ana.press("New game");
      await ana.seesPoint("a3");
      assert.deepEqual(traffic, []);

      ana = await load("/embed?rules=freestyle&level=expert");
      assert.equal(await ana.board.getByRole("button").count(), 225);
      await ana.pick("h8");
      await ana.seesPoint(/, white, last move$/);
      await ana.sees("Your move");
      assert.deepEqual(traffic, []);
    });
  }

  test("a mistaken address is explained, and the main page refuses to be framed", async (scene) => {
    const visitor = await scene.player("desktop");
    await (await openInFrame(scene, visitor, "/embed?level=wizard")).sees("no level called wizard");

    scene.expectFault(/frame-ancestors 'none'/);
    const refusal = visitor.page.waitForEvent("requestfailed");
    const framed = await openInFrame(scene, visitor, "/");
    assert.equal((await refusal).failure()?.errorText, "net::ERR_BLOCKED_BY_RESPONSE");
    assert.equal(await framed.field("Your name").count(), 0);
  });
});
