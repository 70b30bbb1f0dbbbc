// Lets the installed app start without a network. Whenever the server answers, its page wins.
import { routePatterns } from "./route_patterns";

declare const VERSION: string;
declare const SHELL: string[];

interface LastingEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
}

interface FetchEvent extends LastingEvent {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

// Other servers and other sites may be under this origin, with pages and caches that are theirs.
const root = new URL("./", location.href);
const cachePrefix = root.pathname.slice(1);
const ownVersionsCache = cachePrefix + VERSION;

/** The oldest first. */
async function cacheNames(): Promise<string[]> {
  return (await caches.keys()).filter(
    (name) => name.startsWith(cachePrefix) && /^[0-9a-f]{12}$/.test(name.slice(cachePrefix.length)),
  );
}

/**
 * The oldest cache is a full one, since a new worker deletes the others only after filling its own.
 * A running worker so reads what a later version wrote, and the caches' names must keep their form.
 */
async function cacheInUse(): Promise<Cache> {
  return caches.open((await cacheNames())[0] ?? ownVersionsCache);
}

async function keepOwnVersion(): Promise<void> {
  await (await caches.open(ownVersionsCache)).addAll(SHELL);
  for (const name of await cacheNames()) {
    if (name !== ownVersionsCache) await caches.delete(name);
  }
}

async function asset(event: FetchEvent): Promise<Response> {
  const cache = await cacheInUse();
  const kept = await cache.match(event.request, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(event.request);
  if (response.ok) event.waitUntil(cache.put(event.request, response.clone()));
  return response;
}

/** The lobby's document, made fit for any address. */
async function keptPage(): Promise<Response | undefined> {
  const kept = await (await cacheInUse()).match(root, { ignoreVary: true });
  const html = (await kept?.text())?.replace(/<base [^>]*>/, () => `<base href="${root.href}">`);
  return kept && new Response(html, { headers: kept.headers });
}

async function page(request: Request): Promise<Response> {
  const answer = await fetch(request).catch(() => Response.error());
  // A proxy answers for a server that is away.
  const isAway = answer.type === "error" || answer.status >= 502;
  return (isAway && (await keptPage())) || answer;
}

function isScreen(route: string): boolean {
  const path = route.replace(/(.)\/$/, "$1");
  return routePatterns.includes(path) || routePatterns.includes(`${path.slice(0, path.lastIndexOf("/"))}/*`);
}

// Taking over from the running worker would fail the requests of a page that is loading, and leave it blank.
// So a new worker only brings its files, and waits until every tab is closed.
addEventListener("install", (event) => (event as LastingEvent).waitUntil(keepOwnVersion()));

addEventListener("fetch", (plainEvent) => {
  const event = plainEvent as FetchEvent;
  const { url, mode } = event.request;
  if (!url.startsWith(root.href)) return;
  const route = new URL(url).pathname.slice(cachePrefix.length);
  if (route.startsWith("/assets/")) event.respondWith(asset(event));
  else if (mode === "navigate" && isScreen(route)) event.respondWith(page(event.request));
});
