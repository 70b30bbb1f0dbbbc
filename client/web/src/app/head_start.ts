// This is written into the document, so that the socket and the catalogue cost no round trip after the script's.
import { openSocket } from "../session/socket";
import { catalogueOf, firstKnown } from "../text/languages";
import { readStored } from "../ui/read_stored";
import type { Preferences } from "../ui/preferences";

globalThis.firstSocket = openSocket();

const href = catalogueOf(
  firstKnown([readStored<Preferences>("preferences")?.language ?? "", ...navigator.languages]),
);
if (href) {
  const preload = { rel: "preload", as: "fetch", crossOrigin: "anonymous", href };
  document.head.append(Object.assign(document.createElement("link"), preload));
}
