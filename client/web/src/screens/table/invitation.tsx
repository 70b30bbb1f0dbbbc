import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { nameField, OneFieldForm } from "../../app/entrance";
import { httpsRoot, onSamePort } from "../../app/own_address";
import { session } from "../../app/session";
import { isLoopback } from "../../session/browser";
import { tr } from "../../text/tr";
import { copyText } from "../../ui/clipboard";
import { Button } from "../../ui/widgets";

/** The invitation to the server itself. A window that is given it pins the certificate that its `fp` names. */
function serverLink(): URL {
  const { link, fingerprint, private: isPrivate } = session.welcome.value ?? {};
  if (link) return new URL(link);
  const own = document.baseURI;
  // The certificate is an issued one, or a proxy's.
  if (!fingerprint) return new URL((location.protocol === "http:" && httpsRoot.value) || own);
  // A browser's warning about the server's own certificate would stop a friend. On port 443 a proxy has another.
  const isPlain = !isPrivate && (location.port || location.protocol === "http:");
  return onSamePort(isPlain ? "http:" : "https:", `${own}#fp=${fingerprint}`);
}

/** `path` is such as "r/CODE". */
export function invitationLink(path: string): URL {
  const server = serverLink();
  return new URL(path + server.hash, server);
}

export function Invitation({ path, note }: { path: string; note?: string }): JSX.Element {
  const link = invitationLink(path);
  // The server's address may change while this is on show.
  const [copied, setCopied] = useState("");
  return (
    <div class="invitation">
      <input
        readOnly
        aria-label={tr("The link")}
        value={link.href}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="buttons">
        <Button look="primary" onClick={() => setCopied(copyText(link.href) ? link.href : "")}>
          {tr("Copy the link")}
        </Button>
        {"share" in navigator && (
          <Button onClick={() => void navigator.share({ url: link.href }).catch(() => undefined)}>
            {tr("Share…")}
          </Button>
        )}
      </div>
      <p class="quiet small" role="status">
        {copied === link.href && `${tr("The link is copied.")} `}
        {isLoopback(link.hostname)
          ? tr(
              "This address works only on this computer. For a friend, open the page at the server's address on the network.",
            )
          : (note ??
            tr("Any browser or phone will do. Once both seats are taken, the link lets others watch."))}
      </p>
    </div>
  );
}

/** For a guest who has opened their own invitation in a second tab. */
export function OtherSeatOffer({ onDecline }: { onDecline: () => void }): JSX.Element {
  return (
    <>
      <h2>{tr("This is your own invitation")}</h2>
      <OneFieldForm
        field={{ ...nameField(), label: tr("The second player's name"), placeholder: tr("Friend") }}
        action={tr("Take the other seat")}
        send={(name) => session.account.becomeSecondGuest(name.trim() || tr("Friend"))}
      />
      <Button onClick={onDecline}>{tr("Keep waiting for a friend")}</Button>
    </>
  );
}
