import { effect } from "@preact/signals";

import { address } from "./router";
import { session } from "./session";

async function isOutdated(): Promise<boolean> {
  const own = document.querySelector("meta[name=version]")?.getAttribute("content");
  const answer = await fetch("/version.txt");
  return answer.ok && (await answer.text()) !== own;
}

/** A server that is back may be a newer one. Its code is taken at a change of screen, and never at a table. */
export function takeUpgrades(): void {
  let wasLost = false;
  let isDue = false;
  effect(() => {
    const status = session.status.value;
    if (status === "online" && wasLost) {
      isOutdated().then(
        (outdated) => (isDue = outdated),
        () => undefined,
      );
    }
    if (status !== "connecting") wasLost = status === "lost";
  });
  let path = location.pathname;
  address.subscribe(({ pathname }) => {
    const isBusy =
      pathname.startsWith("/r/") || session.pairing.search.value || session.room.value?.turn.value;
    if (isDue && pathname !== path && !isBusy) location.reload();
    path = pathname;
  });
}
