// What a friend waits for, from opening an invitation to the first stone, on a phone over plain http:
//   node --import tsx tests/bench/page/first_load.ts [RUNS]
import { launchChromium } from "../../page/support/browser";
import type { Player } from "../../page/support/player";
import { Scene } from "../../page/support/scene";
import { CountingRelay } from "./counting_relay";

const runs = Number(process.argv[2] ?? 5);
const fast3g = { offline: false, latency: 562.5, downloadThroughput: 180_000, uploadThroughput: 84_375 };
const cpuSlowdown = 4;

/** A returning player has a name stored. */
const visitors = ["newcomer", "returning", "returning, warm cache"] as const;

/** Milliseconds since the navigation began. */
interface Moments {
  form?: number;
  socketAsked?: number;
  socketOpen?: number;
  helloSent?: number;
  helloAnswered?: number;
  playable?: number;
}

declare global {
  interface Window {
    loaded: Promise<Moments>;
  }
}

/** Runs in the page. It gives a name the moment the form shows, and ends with the first frame that takes a tap. */
function watchLoading(): void {
  const moments: Moments = {};
  window.WebSocket = class extends WebSocket {
    constructor(url: string | URL) {
      super(url);
      moments.socketAsked ??= performance.now();
      this.addEventListener("open", () => (moments.socketOpen ??= performance.now()));
      this.addEventListener("message", () => (moments.helloAnswered ??= performance.now()));
    }
    override send(text: string): void {
      moments.helloSent ??= performance.now();
      super.send(text);
    }
  };
  const afterNextFrame = (action: () => void): unknown => requestAnimationFrame(() => setTimeout(action));
  window.loaded = new Promise((resolve) => {
    let hasSeenForm = false;
    new MutationObserver((_, observer) => {
      const field = document.querySelector<HTMLInputElement>("input[name=nickname]");
      if (field && !hasSeenForm) {
        hasSeenForm = true;
        afterNextFrame(async () => {
          moments.form = performance.now();
          field.value = "Ana";
          field.dispatchEvent(new Event("input"));
          // The form takes the text in a microtask.
          await Promise.resolve();
          field.form!.requestSubmit();
        });
      }
      if (!document.querySelector(".prompt.mine")) return;
      observer.disconnect();
      afterNextFrame(() => resolve({ ...moments, playable: performance.now() }));
    }).observe(document, { childList: true, subtree: true });
  });
}

async function relayedOrigin(scene: Scene): Promise<[CountingRelay, string]> {
  const relay = new CountingRelay(scene.server.port);
  scene.atEnd(() => relay.close());
  return [relay, `http://gomoku.test:${await relay.listen()}`];
}

function pointOf({ page }: Player, at: string): ReturnType<Player["point"]> {
  return page.locator(`[data-at=${at}]`);
}

async function load(scene: Scene, locale: string, visitor: (typeof visitors)[number]): Promise<Figures> {
  const [relay, origin] = await relayedOrigin(scene);
  const wei = await scene.peer("Wei");
  const options = { locale, reducedMotion: "no-preference" } as const;
  let ana = await scene.player("phone", options);
  await ana.page.addInitScript(watchLoading);
  if (visitor !== "newcomer") {
    await ana.page.goto(`${origin}/r/${await wei.create()}`);
    await ana.page.evaluate(() => window.loaded);
    await wei.ask("abort", { room: wei.room });
    const [earlier, storageState] = [ana.page, await ana.page.context().storageState()];
    ana = await (visitor === "returning"
      ? scene.player("phone", { ...options, storageState })
      : scene.secondTab(ana));
    await earlier.close();
    await ana.page.addInitScript(watchLoading);
  }
  const invitation = `${origin}/r/${await wei.create()}`;
  const devtools = await ana.page.context().newCDPSession(ana.page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", fast3g);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: cpuSlowdown });

  relay.bytes = { http: 0, webSocket: 0 };
  await ana.page.goto(invitation);
  const moments = await ana.page.evaluate(() => window.loaded);
  await pointOf(ana, "h8").tap();
  await pointOf(ana, "h8").tap();
  await wei.event("moved");
  await ana.page.locator("[data-at=h8].last:not(.pending)").waitFor();
  const { http, webSocket } = relay.bytes;
  return {
    "KB in all": (http + webSocket) / 1000,
    "of it WebSocket": webSocket / 1000,
    "ms to playable": moments.playable!,
    ...(moments.form && { "of it to the form": moments.form }),
    // These two show how much of its latency Chromium applies to a WebSocket.
    "ms to open /ws": moments.socketOpen! - moments.socketAsked!,
    "ms for hello": moments.helloAnswered! - moments.helloSent!,
  };
}

interface Tap {
  hasStone: boolean;
  /** From the lifting of the finger until the frame has been painted. */
  ms: number;
}

/** Runs in the page, and follows the next tap to the end of the first frame after it. */
function watchTap(point: Element): { seen: Promise<Tap> } {
  const seen = new Promise<Tap>((resolve) => {
    const onClick = ({ timeStamp }: Event): void => {
      requestAnimationFrame(() => {
        const hasStone = point.matches(".black.pending");
        // A timer would wait behind the next frame.
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve({ hasStone, ms: performance.now() - timeStamp });
        port2.postMessage(null);
      });
    };
    addEventListener("click", onClick, { once: true, capture: true });
  });
  return { seen };
}

async function tap(scene: Scene, rate: number): Promise<Figures> {
  const [relay, origin] = await relayedOrigin(scene);
  const ana = await scene.player("phone", { reducedMotion: "no-preference" });
  const wei = await scene.joinWei(ana, {}, origin);
  const devtools = await ana.page.context().newCDPSession(ana.page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate });
  const taps: Tap[] = [];
  for (const column of "acegikmo") {
    for (const row of [1, 5]) {
      const point = pointOf(ana, column + row);
      await ana.seesHeading("Your move");
      await point.tap();
      const { x, y } = (await point.boundingBox())!;
      const watch = await point.evaluateHandle(watchTap);
      await relay.withoutAnswers(async () => {
        // A locator's own tap would run Playwright's checks in the page meanwhile.
        const [seen] = await Promise.all([
          watch.evaluate(({ seen }) => seen),
          ana.page.touchscreen.tap(x + 10, y + 10),
        ]);
        taps.push(seen);
      });
      await ana.seesHeading("Wei is thinking");
      await wei.play(column + (row + 2));
    }
  }
  return {
    taps: taps.length,
    "in the first frame": taps.filter(({ hasStone }) => hasStone).length,
    "median ms to its end": median(taps.map(({ ms }) => ms)),
    "most ms": Math.max(...taps.map(({ ms }) => ms)),
  };
}

type Figures = Record<string, number>;

function median(values: number[]): number {
  return [...values].sort((a, b) => a - b)[values.length >> 1]!;
}

async function medians(times: number, measure: (scene: Scene) => Promise<Figures>): Promise<Figures> {
  const all: Figures[] = [];
  while (all.length < times) await Scene.run(browser, async (scene) => void all.push(await measure(scene)));
  const medianOf = (name: string): number => Number(median(all.map((figures) => figures[name]!)).toFixed(1));
  return Object.fromEntries(Object.keys(all[0]!).map((name) => [name, medianOf(name)]));
}

const browser = await launchChromium();
try {
  const loads: Record<string, Figures> = {};
  for (const locale of ["en", "fr"])
    for (const visitor of visitors)
      loads[`${locale}, ${visitor}`] = await medians(runs, (scene) => load(scene, locale, visitor));
  console.log(`Chromium ${browser.version()}, Fast 3G, a ${cpuSlowdown}x slower CPU, medians of ${runs}:`);
  console.table(loads);

  const taps: Record<string, Figures> = {};
  for (const rate of [1, cpuSlowdown]) taps[`${rate}x CPU`] = await medians(1, (scene) => tap(scene, rate));
  console.log("From the tap that plays to its stone, with the server's answer held back:");
  console.table(taps);
} finally {
  await browser.close();
}
