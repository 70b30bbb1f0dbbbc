import { computed, signal } from "@preact/signals";

import { closeDialogs } from "../ui/dialog";
import { rootPath } from "../ui/root_path";

/** A place in the page. It starts from the document's base, since the server may be under any path. */
export type Link = `./${string}`;

/** The page's address. Whatever reads it is drawn again when it changes. */
export const address = signal(new URL(location.href));

/** The address's path as the server knows it, such as `/r/CODE`. */
export const route = computed(() => `/${address.value.pathname.slice(rootPath.length)}`);

export function isAtTable(code: string): boolean {
  return route.value.toUpperCase().startsWith(`/R/${code}`);
}

function follow(): void {
  const next = new URL(location.href);
  if (next.pathname !== address.peek().pathname) closeDialogs();
  address.value = next;
}

/** `state` stays with this entry of the history, across a reload too, as `history.state`. */
export function navigate(
  url: Link,
  { replace = false, state = null }: { replace?: boolean; state?: unknown } = {},
): void {
  history[replace ? "replaceState" : "pushState"](state, "", url);
  if (!replace) scrollTo(0, 0);
  follow();
}

/** Makes back, forward and plain links to this site change the screen without loading the page again. */
export function startRouter(): void {
  addEventListener("popstate", follow);
  addEventListener("click", (event) => {
    const link = (event.target as Element).closest("a");
    const isPlain = !(
      event.ctrlKey ||
      event.metaKey ||
      event.shiftKey ||
      event.altKey ||
      event.defaultPrevented
    );
    if (!link || !isPlain || link.target || link.download || !link.href.startsWith(document.baseURI)) return;
    event.preventDefault();
    navigate(`./${link.href.slice(document.baseURI.length)}`);
  });
}
