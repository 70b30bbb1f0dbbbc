import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";

import { onPath } from "./support/browser";
import { blunderedGame, inviteFriend, logIn } from "./support/club";
import { takeTurns } from "./support/player";
import { describeScenes, type Scene } from "./support/scene";

/** It keeps to loopback and to the scene's folder, and issues its own certificate. */
async function startCaddy(scene: Scene, port: number): Promise<void> {
  const { folder } = scene.server;
  const config = join(folder, "Caddyfile");
  writeFileSync(
    config,
    `{
      admin off
      skip_install_trust
      auto_https disable_redirects
      servers {
        protocols h1 h2
      }
    }
    https://gomoku.test:${port} {
      bind 127.0.0.1
      tls internal
      handle_path /play/gomoku* {
        reverse_proxy 127.0.0.1:${scene.server.port}
      }
      respond 404
    }`,
  );
  // Caddy's start deletes empty folders, even one that is about to get its key. It then retries after a minute.
  mkdirSync(join(folder, "caddy/certificates/local/gomoku.test/not-empty"), { recursive: true });
  const unpacked = "build/daemons/usr/bin/caddy";
  const caddy = spawn(existsSync(unpacked) ? unpacked : onPath("caddy"), ["run", "--config", config], {
    env: { HOME: folder, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder },
  });
  const ended = once(caddy, "exit");
  scene.atEnd(() => caddy.kill("SIGKILL") && ended);
  let log = "";
  for await (const line of createInterface(caddy.stderr)) {
    if (line.includes("certificate obtained successfully")) return void caddy.stderr.resume();
    log += `${line}\n`;
  }
  assert.fail(`Caddy did not start:\n${log}`);
}

describeScenes("through Caddy, under a path", (test) => {
  test("one logs in and invites, a friend joins, and they play and review", async (scene) => {
    // It keeps the port from anybody else until Caddy starts.
    const holder = createServer().listen(0, "127.0.0.1").unref();
    await once(holder, "listening");
    const { port } = holder.address() as AddressInfo;
    const root = `https://gomoku.test:${port}/play/gomoku`;
    await scene.server.restartWith("--public-url", root, "--trusted-proxies", "127.0.0.1");
    await once(holder.close(), "close");
    await startCaddy(scene, port);
    await scene.account("Ana");
    const [ana, bo] = [await scene.player("desktop"), await scene.player("phone")];
    await ana.page.goto(`${root}/`);
    await logIn(ana, "Ana");
    const link = await inviteFriend(ana);
    assert.equal(link, `${root}/r/${await ana.room()}`);
    await bo.enter(link, "Bo");
    await takeTurns(ana, bo, blunderedGame);
    await bo.seesHeading("You win");
    await ana.pressByKey("Review");
    await ana.sees("The losing move");
    assert.ok(ana.page.url().startsWith(`${root}/g/`));
    await ana.page.reload();
    await ana.sees("The losing move");
  });
});
