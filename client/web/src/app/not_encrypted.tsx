import type { JSX } from "preact";

import { tr } from "../text/tr";
import { httpsRoot } from "./own_address";
import { address, route } from "./router";
import { session } from "./session";

function SwitchTo({ root }: { root: string }): JSX.Element {
  const { search, hash } = address.value;
  return (
    <>
      <p class="quiet small">
        {tr(
          "If the server made its own certificate, your browser warns you first. Finish your games here before you switch: a guest's seats stay with this address.",
        )}
      </p>
      <a class="button primary" href={root + route.value.slice(1) + search + hash}>
        {tr("Switch to {0}", "https://")}
      </a>
    </>
  );
}

/** Stands in the place of any field for a password, on a link that isn't private. */
export function NotEncrypted(): JSX.Element {
  const root = httpsRoot.value;
  return (
    <div class="stack">
      <p>
        {tr("This connection is not encrypted, so no password is sent over it.")}{" "}
        {session.status.value !== "needs_server_password" && tr("Guests can play on.")}
      </p>
      {root && <SwitchTo root={root} />}
      {root === "" && (
        <p class="quiet small">{tr("Ask the host for a link that starts with {0}", "https://")}</p>
      )}
    </div>
  );
}
