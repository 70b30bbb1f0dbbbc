// This is written into the document, so that the socket and the catalogue cost no round trip after the script's.
import { openSocket } from "../session/socket";
import { catalogueOf, firstKnown } from "../text/languages";
import { readStored } from "../ui/read_stored";
import type { Preferences } from "../ui/preferences";

globalThis.firstSocket = openSocket();

const language = firstKnown([readStored<Preferences>("preferences")?.language ?? "", ...navigator.languages]);
const href = catalogueOf(language);
if (href && language !== document.documentElement.lang) {
  const preload = { rel: "preload", as: "fetch", crossOrigin: "anonymous", href };
  document.head.append(Object.assign(document.createElement("link"), preload));
}
