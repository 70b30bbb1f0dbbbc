// The tab, round and page on show are in the address, so that a reload or coming back from a game finds them.
import { address, navigate, route } from "../../app/router";

export function textInView(name: string): string | null {
  return address.value.searchParams.get(name);
}

/** It is 0 if the address has no such number. */
export function numberInView(name: string): number {
  return Number(/^\d{1,6}$/.exec(textInView(name) ?? "")?.[0] ?? 0);
}

/** Null and 0 take a name out of the address. */
export function showInView(changes: Record<string, string | number | null>): void {
  const next = new URL(address.value);
  for (const [name, value] of Object.entries(changes)) {
    if (value) next.searchParams.set(name, String(value));
    else next.searchParams.delete(name);
  }
  navigate(`./${route.value.slice(1)}${next.search}`, { replace: true });
}
