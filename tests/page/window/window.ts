import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

import type { Scene } from "../support/scene";

type Method = "click" | "control" | "sees" | "press" | "type" | "paste" | "play" | "clipboard";

/** The real gomoku-client under Xvfb, worked by the methods of tests/e2e/window.py. */
export class Window {
  private readonly bridge;
  private readonly answers: AsyncIterator<string>;

  constructor(scene: Scene, ...flags: string[]) {
    const script = fileURLToPath(new URL("bridge.py", import.meta.url));
    const python = process.env.GOMOKU_PYTHON ?? "/usr/bin/python3";
    this.bridge = spawn(python, ["-B", script, join(scene.server.folder, "home"), ...flags], {
      env: { GOMOKU_BIN: "build/bin", ...process.env, PYTHONPATH: "tests" },
      stdio: ["pipe", "pipe", "inherit"],
    });
    this.answers = createInterface(this.bridge.stdout)[Symbol.asyncIterator]();
    const ended = once(this.bridge, "exit");
    scene.atEnd(async () => {
      this.bridge.stdin.end();
      assert.deepEqual(await ended, [0, null], "the window failed");
    });
  }

  async call(method: Method, ...values: string[]): Promise<string> {
    this.bridge.stdin.write(`${JSON.stringify([method, ...values])}\n`);
    const answer = await this.answers.next();
    assert.ok(!answer.done, `the window failed at ${method} ${values.join(" ")}`);
    return JSON.parse(answer.value) as string;
  }

  async play(at: string): Promise<void> {
    await this.call("play", at, "Your move");
    // Until then it may still say "Your move".
    await this.call("sees", ` was ${at}`);
  }

  async say(text: string): Promise<void> {
    await this.call("click", "chat");
    await this.call("type", `${text}\n`);
  }
}
