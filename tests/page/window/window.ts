import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

import type { Scene } from "../support/scene";
import { eventually } from "../support/waiting";

type Method = "click" | "control" | "sees" | "shows" | "press" | "type" | "paste" | "play" | "clipboard";

/** The real gomoku-client under Xvfb, worked by the methods of tests/e2e/window.py. */
export class Window {
  private readonly home: string;
  private readonly bridge;
  private readonly answers: AsyncIterator<string>;

  constructor(scene: Scene, ...flags: string[]) {
    const script = fileURLToPath(new URL("bridge.py", import.meta.url));
    const python = process.env.GOMOKU_PYTHON ?? "/usr/bin/python3";
    this.home = mkdtempSync(join(scene.server.folder, "home-"));
    this.bridge = spawn(python, ["-B", script, this.home, ...flags], {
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
    // Otherwise the next move might take this turn's prompt for its own.
    await eventually(async () => assert.ok(!(await this.call("shows", "Your move"))));
  }

  /** In a dialog that proposes this name. Returns what the file holds. */
  async save(name: string): Promise<string> {
    await this.call("click", "file.name");
    await this.call("press", "Return");
    await this.call("sees", `Saved as ${name}`);
    return readFileSync(join(this.home, name), "utf8");
  }

  async say(text: string): Promise<void> {
    await this.call("click", "chat");
    await this.call("type", `${text}\n`);
  }
}
