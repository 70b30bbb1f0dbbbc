import { storageKey } from "../ui/read_stored";
import type { StorageSource } from "./environment";
import { Session } from "./session";
import { openSocket } from "./socket";

export function isLoopback(hostname: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
}

function ownPartOf(storage: () => Storage): StorageSource {
  return () => ({
    getItem: (name) => storage().getItem(storageKey(name)),
    setItem: (name, value) => storage().setItem(storageKey(name), value),
  });
}

/** Only a host can make a token that starts so. With any other, a stranger could pass off their own player as ours. */
const seatPart = /[#&]seat=(seat_\w{1,100})$/;

/** Leaves no token in the address bar or the tab's history, from where it might be passed on. */
function takeSeatToken(): string | undefined {
  const token = seatPart.exec(location.hash)?.[1];
  if (token) history.replaceState(history.state, "", location.href.replace(seatPart, ""));
  return token;
}

/** The session with the server that served this page. */
export function browserSession(): Session {
  const isHttps = location.protocol === "https:";
  const session = new Session({
    connect(listener) {
      const socket = openSocket();
      if (socket.readyState === WebSocket.OPEN) queueMicrotask(() => listener.opened());
      socket.onopen = () => listener.opened();
      socket.onmessage = (event: MessageEvent<string>) => listener.received(event.data);
      socket.onclose = () => listener.closed();
      return socket;
    },
    now: () => performance.now(),
    after(ms, action) {
      const timer = setTimeout(action, ms);
      return () => clearTimeout(timer);
    },
    newKey: () => crypto.getRandomValues(new Uint32Array(4)).join("-"),
    isPrivate: isHttps || isLoopback(location.hostname),
    sharedStorage: ownPartOf(() => localStorage),
    tabStorage: ownPartOf(() => sessionStorage),
    seatToken: takeSeatToken(),
  });
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) session.wake();
  });
  addEventListener("online", () => session.wake());
  addEventListener("storage", () => session.onStorageChanged());
  // A link that differs from the page's address only in its fragment loads nothing by itself.
  addEventListener("hashchange", () => {
    if (seatPart.test(location.hash)) location.reload();
  });
  return session;
}
