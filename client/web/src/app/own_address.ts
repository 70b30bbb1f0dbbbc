import { signal } from "@preact/signals";

/** This address under `https:` or `http:`, on the same port. */
export function onSamePort(protocol: string, href: string): URL {
  const address = new URL(href);
  const port = address.port || (address.protocol === "https:" ? "443" : "80");
  return Object.assign(address, { protocol, port });
}

/**
 * The lobby's address under https, for a page that came without. It is null until the server has said, and
 * empty behind a proxy whose https address the server does not know.
 */
export const httpsRoot = signal<string | null>(null, { watched: () => void askForHttpsRoot() });

async function askForHttpsRoot(): Promise<void> {
  const answer = await fetch("version.txt", { cache: "no-store" }).catch(() => null);
  const told = answer?.ok ? answer.headers.get("Gomoku-Https") : "";
  httpsRoot.value =
    told === null ? onSamePort("https:", document.baseURI).href : told.startsWith("https://") ? told : "";
}
