declare global {
  /** The document opens it while the script is still on its way. */
  var firstSocket: WebSocket | undefined;
}

export function openSocket(): WebSocket {
  const early = globalThis.firstSocket;
  globalThis.firstSocket = undefined;
  if (early && early.readyState <= WebSocket.OPEN) return early;
  return new WebSocket(`${document.baseURI.replace("http", "ws")}ws`);
}
