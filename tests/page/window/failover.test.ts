import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

import { takeTurns } from "../support/player";
import { describeScenes, type Scene } from "../support/scene";
import { Window } from "./window";

/** Two servers on PostgreSQL behind HAProxy, by tests/support/cluster.py. */
async function startCluster(scene: Scene) {
  const python = process.env.GOMOKU_PYTHON ?? "/usr/bin/python3";
  const cluster = spawn(python, ["-B", "-m", "support.cluster", scene.server.folder], {
    env: { GOMOKU_BIN: "build/bin", ...process.env, PYTHONPATH: "tests" },
    stdio: ["pipe", "pipe", "inherit"],
  });
  const ended = once(cluster, "exit");
  scene.atEnd(async () => {
    cluster.stdin.end();
    assert.deepEqual(await ended, [0, null], "the cluster failed");
  });
  const answers = createInterface(cluster.stdout)[Symbol.asyncIterator]();
  return {
    port: Number((await answers.next()).value),
    async replaceReferee(signal: NodeJS.Signals): Promise<void> {
      cluster.stdin.write(`${signal}\n`);
      assert.equal((await answers.next()).value, "replaced");
    },
  };
}

describeScenes("a standby behind HAProxy", (test) => {
  test("a window and a page play on through a kill, a freeze and a handover", async (scene) => {
    const cluster = await startCluster(scene);
    scene.expectFault(/^WebSocket connection to/);
    const ana = new Window(scene, `127.0.0.1:${cluster.port}`, "--name", "Ana");
    await ana.call("click", "new_game", "colour.black", "clock.10+5", "start", "copy_link");
    await ana.call("sees", "The link is copied");
    const { pathname } = new URL(await ana.call("clipboard"));
    const bo = await scene.player("desktop");
    await bo.enter(`http://gomoku.test:${cluster.port}${pathname}`, "Bo");
    await takeTurns(ana, bo, "h8 a1");

    for (const [signal, moves] of [
      ["SIGKILL", "i8 a2"],
      ["SIGSTOP", "j8 a3"],
      ["SIGTERM", "k8 a4 l8"],
    ] as const) {
      await cluster.replaceReferee(signal);
      await ana.call("sees", "Connected");
      await takeTurns(ana, bo, moves);
    }
    await bo.seesHeading("Ana wins");
    assert.deepEqual(await bo.stones("white"), ["a1", "a2", "a3", "a4"]);
  });
});
