// Lets the installed app start without a network. Whenever the server answers, its page wins.

declare const VERSION: string;
declare const SHELL: string[];

interface LastingEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
}

interface FetchEvent extends LastingEvent {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

async function dropOtherVersions(): Promise<void> {
  for (const name of await caches.keys()) if (name !== VERSION) await caches.delete(name);
}

async function asset(event: FetchEvent): Promise<Response> {
  const cache = await caches.open(VERSION);
  const kept = await cache.match(event.request, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(event.request);
  if (response.ok) event.waitUntil(cache.put(event.request, response.clone()));
  return response;
}

async function page(request: Request): Promise<Response> {
  return fetch(request).catch(
    async () => (await caches.match("/", { ignoreVary: true })) ?? Response.error(),
  );
}

addEventListener("install", (event) => {
  (event as LastingEvent).waitUntil(caches.open(VERSION).then((cache) => cache.addAll(SHELL)));
});

addEventListener("activate", (event) => (event as LastingEvent).waitUntil(dropOtherVersions()));

addEventListener("fetch", (plainEvent) => {
  const event = plainEvent as FetchEvent;
  const { pathname } = new URL(event.request.url);
  if (pathname.startsWith("/assets/")) event.respondWith(asset(event));
  else if (event.request.mode === "navigate" && pathname !== "/embed") event.respondWith(page(event.request));
});

export {};
