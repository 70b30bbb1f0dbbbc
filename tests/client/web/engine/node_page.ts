import { after } from "node:test";
import { Worker as Thread } from "node:worker_threads";

import { EngineSite } from "./engine_site";
import type * as PageScript from "./page_script";

export type Page = typeof PageScript;

/** Gives a thread what the worker's script uses of a browser. */
const workerScope = `
  const { parentPort, workerData: { origin, url } } = require("node:worker_threads");
  const nodeFetch = fetch;
  const script = new URL(url, origin);
  globalThis.fetch = (path, options) => nodeFetch(new URL(path, script), options);
  globalThis.postMessage = (message) => parentPort.postMessage(message);
  globalThis.onmessage = null;
  console.error = () => {};
  fetch(script).then(async (response) => {
    if (!response.ok) throw new Error("no script");
    (0, eval)(await response.text());
    parentPort.on("message", (data) => onmessage({ data }));
  });`;

export const site = await EngineSite.start("tests/client/web/engine/page_script.ts", {
  "the file is empty": ["le fichier est vide"],
  "{0} has a win by fours in {1}.": ["En {1}, {0} gagne."],
  Black: ["Noir"],
});
const threads: Thread[] = [];

class NodeWorker {
  onmessage: ((event: { data: unknown }) => void) | null = null;
  onerror: (() => void) | null = null;
  private readonly thread: Thread;

  constructor(url: string) {
    this.thread = new Thread(workerScope, {
      eval: true,
      execArgv: [],
      workerData: { origin: site.origin, url },
    });
    this.thread.on("message", (data: unknown) => this.onmessage?.({ data }));
    this.thread.on("error", () => this.onerror?.());
    threads.push(this.thread);
  }

  postMessage(message: unknown): void {
    this.thread.postMessage(message);
  }

  terminate(): void {
    void this.thread.terminate();
  }
}

const nodeFetch = fetch;
Object.assign(globalThis, {
  Worker: NodeWorker,
  fetch: (path: string, options?: RequestInit) => nodeFetch(new URL(path, site.origin), options),
});

after(async () => {
  site.close();
  await Promise.all(threads.map((thread) => thread.terminate()));
});

let pageCount = 0;

/** The real script, worker and module, with nothing loaded yet. */
export function freshPage(): Promise<Page> {
  site.requested.length = 0;
  site.failing = site.replaced = null;
  const script = `${Buffer.from(site.script).toString()}\n// ${++pageCount}`;
  return import(`data:text/javascript;base64,${Buffer.from(script).toString("base64")}`) as Promise<Page>;
}

export function fetched(pattern: RegExp): number {
  return site.requested.filter((path) => pattern.test(path)).length;
}
