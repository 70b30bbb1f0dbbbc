import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";

import type { Browser, BrowserContext, BrowserContextOptions } from "playwright-core";

import type { Settings } from "../../../client/web/src/session/protocol";
import { devices, launchChromium, type Device } from "./browser";
import { password, Peer } from "./peer";
import { Player } from "./player";
import { Server } from "./server";
import { patienceMs } from "./waiting";

/** A server of its own, and the people around it. A page error, a console error or a breach of the CSP fails it. */
export class Scene {
  readonly server = new Server();
  private readonly endings: (() => unknown)[] = [() => this.server.close()];
  private readonly faults: string[] = [];
  private readonly expectedFaults: RegExp[] = [];
  private readonly contexts: BrowserContext[] = [];

  private constructor(private readonly browser: Browser) {}

  static async run(browser: Browser, script: (scene: Scene) => Promise<void>): Promise<void> {
    const scene = new Scene(browser);
    try {
      await scene.server.start();
      await script(scene);
      assert.deepEqual(scene.unexpectedFaults(), []);
    } catch (error) {
      console.log(await scene.report());
      throw error;
    } finally {
      await scene.end();
    }
  }

  atEnd(ending: () => unknown): void {
    this.endings.push(ending);
  }

  /** For what the browser itself logs, such as a connection that the test has broken. */
  expectFault(fault: RegExp): void {
    this.expectedFaults.push(fault);
  }

  /** A browser with nothing stored, at an empty tab. */
  async player(device: Device, options: BrowserContextOptions = {}): Promise<Player> {
    // Animations are drawn by the CPU here, and would take most of its time.
    const usual = { ...devices[device], locale: "en-GB", reducedMotion: "reduce" } as const;
    return this.playerIn(await this.browser.newContext({ ...usual, ...options }), device);
  }

  async playerIn(context: BrowserContext, device: Device): Promise<Player> {
    this.contexts.push(context);
    this.atEnd(() => context.close());
    context.setDefaultTimeout(patienceMs);
    context.on("weberror", (fault) => this.faults.push(fault.error().stack ?? fault.error().message));
    context.on("console", (message) => {
      if (message.type() === "error") this.faults.push(`${message.text()} ${message.location().url}`);
    });
    await context.addInitScript(`
      addEventListener("securitypolicyviolation", (event) => console.error("CSP", event.violatedDirective));
      // tsx puts calls to this into the functions that tests send to the page.
      globalThis.__name = (value) => value;`);
    return new Player(await context.newPage(), device);
  }

  async secondTab({ page, device }: Player): Promise<Player> {
    return new Player(await page.context().newPage(), device);
  }

  async peer(name: string): Promise<Peer> {
    const peer = new Peer(this.server.port, name);
    this.atEnd(() => peer.close());
    await peer.connect();
    return peer;
  }

  async account(name: string): Promise<Peer> {
    const peer = await this.peer(name);
    await peer.ask("register", { password });
    return peer;
  }

  /** The player, as Ana, follows an invitation of Wei's. She starts, unless the settings say otherwise. */
  async joinWei(player: Player, settings: Settings = {}, origin = this.server.http): Promise<Peer> {
    const wei = await this.peer("Wei");
    await player.enter(`${origin}/r/${await wei.create(settings)}`, "Ana");
    await player.board.waitFor();
    return wei;
  }

  private unexpectedFaults(): string[] {
    return this.faults.filter((fault) => !this.expectedFaults.some((expected) => expected.test(fault)));
  }

  /** What each tab shows, but for the free points of its board. */
  private async report(): Promise<string> {
    const tabs = this.contexts.flatMap((context) => context.pages());
    const shown = tabs.map(async (tab) => {
      const tree = await tab.locator("body").ariaSnapshot({ timeout: 5000 }).catch(String);
      return `${tab.url()}\n${tree.replace(/^ *- button "[a-z]\d+"\n/gm, "")}`;
    });
    return [...this.unexpectedFaults(), ...(await Promise.all(shown))].join("\n\n");
  }

  /** Runs every ending, the latest first, even if one throws. */
  private async end(): Promise<void> {
    const ending = this.endings.pop();
    if (!ending) return;
    try {
      await ending();
    } finally {
      await this.end();
    }
  }
}

type Test = (name: string, script: (scene: Scene) => Promise<void>) => void;

/** Declares tests that share one Chromium, and have a scene each. */
export function describeScenes(title: string, declare: (test: Test) => void): void {
  describe(title, () => {
    let browser: Browser;
    before(async () => void (browser = await launchChromium()));
    after(() => browser.close());
    declare((name, script) => void it(name, () => Scene.run(browser, script)));
  });
}
