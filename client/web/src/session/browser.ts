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
  });
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) session.wake();
  });
  addEventListener("online", () => session.wake());
  addEventListener("storage", () => session.onStorageChanged());
  return session;
}
