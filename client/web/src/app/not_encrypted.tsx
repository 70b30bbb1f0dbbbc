import type { JSX } from "preact";

import { tr } from "../text/tr";
import { ownAddressUnder } from "./own_address";
import { session } from "./session";

/** Stands in the place of any field for a password, on a link that isn't private. */
export function NotEncrypted(): JSX.Element {
  return (
    <div class="stack">
      <p>
        {tr("This connection is not encrypted, so no password is sent over it.")}{" "}
        {session.status.value !== "needs_server_password" && tr("Guests can play on.")}
      </p>
      <p class="quiet small">
        {tr(
          "If the server made its own certificate, your browser warns you first. Finish your games here before you switch: a guest's seats stay with this address.",
        )}
      </p>
      <a class="button primary" href={ownAddressUnder("https:").href}>
        {tr("Switch to {0}", "https://")}
      </a>
    </div>
  );
}
