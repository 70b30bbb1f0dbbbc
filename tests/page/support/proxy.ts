import { once } from "node:events";
import { readFileSync } from "node:fs";
import * as http from "node:http";
import * as https from "node:https";
import { connect, type AddressInfo } from "node:net";
import { join } from "node:path";
import type { Duplex } from "node:stream";

import type { Scene } from "./scene";
import type { Server } from "./server";

/**
 * Starts a reverse proxy on loopback, and returns its origin. Each server is under a path, which is stripped, and
 * the first that fits is taken. For a server that is away it answers 502.
 */
export async function startProxy(
  scene: Scene,
  scheme: "http" | "https",
  servers: Record<string, Server>,
): Promise<string> {
  const forwarded = ({ url = "", method, headers }: http.IncomingMessage) => {
    const [prefix, server] = Object.entries(servers).find(([path]) => url.startsWith(path)) ?? [
      "",
      undefined,
    ];
    return {
      host: "127.0.0.1",
      port: (server ?? scene.server).port,
      path: url.slice(prefix.length).replace(/^\/?/, "/"),
      method,
      headers: { ...headers, "x-forwarded-for": "198.51.100.7", "x-forwarded-proto": scheme },
    };
  };
  const pem = (name: string): Buffer => readFileSync(join(scene.server.folder, "data", `${name}.pem`));
  const proxy: http.Server =
    scheme === "http"
      ? http.createServer()
      : https.createServer({ key: pem("key"), cert: pem("certificate") });

  proxy.on("request", (request, response) => {
    http
      .request({ ...forwarded(request), agent: false }, (answer) => {
        answer.pipe(response.writeHead(answer.statusCode!, answer.headers));
      })
      .on("error", () =>
        response.headersSent ? response.destroy() : response.writeHead(502).end("Bad Gateway"),
      )
      .end();
  });
  proxy.on("upgrade", (request: http.IncomingMessage, client: Duplex) => {
    const { host, port, path, headers } = forwarded(request);
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${String(value)}`);
    const server = connect({ host, port, noDelay: true });
    server.write([`GET ${path} HTTP/1.1`, ...lines, "", ""].join("\r\n"));
    server.on("error", () => client.end(server.bytesRead ? "" : "HTTP/1.1 502 Bad Gateway\r\n\r\n"));
    client.on("error", () => undefined).on("close", () => server.destroy());
    client.pipe(server).pipe(client);
  });

  await once(proxy.listen(0, "127.0.0.1"), "listening");
  scene.atEnd(() => proxy.close().closeAllConnections());
  return `${scheme}://gomoku.test:${(proxy.address() as AddressInfo).port}`;
}
