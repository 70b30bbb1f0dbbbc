// The WebAssembly engine's speed in Chromium, beside the native one's on the same searches.
// Usage, from the root: npx tsx tests/bench/page/engine.ts [RULES] [ROUNDS]
import { execFileSync } from "node:child_process";

import { type Browser, chromium, type Page } from "playwright-core";

import { EngineSite } from "../../client/web/engine/engine_site";
import { nativeSpeed, type Search, signatureOf } from "../../client/web/engine/native";
import type * as PageScript from "../../client/web/engine/page_script";

const rules = process.argv[2] ?? "freestyle";
const rounds = Number(process.argv[3] ?? 3);
const nodes = 300_000;

/** Of the pages' processes, with all their threads: the worker's, and those that compile for it. */
async function cpuSeconds(browser: Browser): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  return processInfo.filter(({ type }) => type === "renderer").reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

function searchInPage(page: Page, games: string[][]): Promise<Search[]> {
  return page.evaluate(
    async ({ url, requests }) => {
      const { search } = (await import(url)) as typeof PageScript;
      return Promise.all(requests.map((request) => search<Search>("fixed_search", request)));
    },
    { url: "/script.js", requests: games.map((moves) => ({ settings: { rules }, moves, nodes })) },
  );
}

const site = await EngineSite.start("tests/client/web/engine/page_script.ts");
const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath });
try {
  const page = await browser.newPage();
  await page.goto(`${site.origin}/index.html`);
  console.log(
    `Chromium ${browser.version()}, ${rules}, in million nodes a CPU second. Round 1 includes loading.`,
  );
  for (let round = 1; round <= rounds; ++round) {
    const native = nativeSpeed(rules, nodes);
    const start = await cpuSeconds(browser);
    const searches = await searchInPage(page, native.games);
    const seconds = (await cpuSeconds(browser)) - start;
    const speed = searches.reduce((sum, search) => sum + search.nodes, 0) / seconds / 1e6;
    const nativesSpeed = native.nodes / native.cpu_seconds / 1e6;
    const signature = signatureOf(searches);
    console.log(
      `${round}: native (${native.kernels}) ${nativesSpeed.toFixed(2)}, WebAssembly ${speed.toFixed(2)}, ` +
        `ratio ${(speed / nativesSpeed).toFixed(2)}; signatures ${native.signature} and ${signature}`,
    );
    if (signature !== native.signature) process.exitCode = 1;
  }
} finally {
  await browser.close();
  site.close();
}
