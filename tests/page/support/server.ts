import assert from "node:assert/strict";
import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

/** The real gomoku-server, on loopback. Starting it again keeps its port and its data. */
export class Server {
  port = 0;
  readonly folder = mkdtempSync(join(tmpdir(), "gomoku-page-"));
  /** These two hold from the next start. */
  program = join(process.env.GOMOKU_BIN ?? "build/bin", "gomoku-server");
  flags: string[] = [];
  private process?: ChildProcess;
  private log = "";

  /** The browser takes this name for another machine's, so the page is no secure context, as for a friend. */
  get http(): string {
    return `http://gomoku.test:${this.port}`;
  }

  get https(): string {
    return `https://gomoku.test:${this.port}`;
  }

  get hostKey(): string {
    return readFileSync(join(this.folder, "data/host.key"), "utf8").trim();
  }

  async start(limits: Record<string, number> = {}): Promise<void> {
    // Nothing lapses, however slow the machine is.
    const lasting = { idle_ms: 900_000, first_move_ms: 900_000, claim_after_ms: 900_000 };
    const config = join(this.folder, "server.toml");
    const lines = Object.entries({ ...lasting, offline_after_ms: 0, ...limits }).map(
      ([key, value]) => `${key} = ${value}`,
    );
    writeFileSync(config, ["discoverable = false", "[limits]", ...lines].join("\n"));
    const flags = ["--host", "127.0.0.1", "--port", String(this.port), "--config", config];
    const server = (this.process = spawn(this.program, [
      ...flags,
      ...this.flags,
      "--data",
      join(this.folder, "data"),
    ]));
    server.stderr.on("data", (text: Buffer) => (this.log += String(text)));
    // It must not outlive a test that crashes.
    const kill = (): void => void server.kill("SIGKILL");
    process.on("exit", kill);
    server.on("exit", () => process.off("exit", kill));
    await once(server, "spawn");
    for await (const line of createInterface(server.stdout)) {
      this.port = Number(line.split(":").at(-1));
      return;
    }
    assert.fail(`the server did not start:\n${this.log}`);
  }

  /** Also fails if the server has crashed. */
  async kill(signal: NodeJS.Signals = "SIGKILL"): Promise<void> {
    const server = this.process;
    this.process = undefined;
    if (!server) return;
    assert.ok(server.kill(signal), `the server has gone:\n${this.log}`);
    await once(server, "exit");
  }

  /** As its host would. */
  stop(): Promise<void> {
    return this.kill("SIGTERM");
  }

  async restartWith(...flags: string[]): Promise<void> {
    await this.kill();
    this.flags = flags;
    await this.start();
  }

  async close(): Promise<void> {
    await this.kill().finally(() => rmSync(this.folder, { recursive: true }));
  }
}
