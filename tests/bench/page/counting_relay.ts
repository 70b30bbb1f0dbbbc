import { once } from "node:events";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";

/** Passes TCP on to a server on loopback, and counts the bytes both ways: headers and framing too. */
export class CountingRelay {
  bytes = { http: 0, webSocket: 0 };
  private readonly listener = createServer({ noDelay: true }, (client) => this.passOn(client));
  private readonly answers = new Set<Socket>();

  constructor(private readonly serverPort: number) {}

  async listen(): Promise<number> {
    await once(this.listener.listen(0, "127.0.0.1"), "listening");
    return (this.listener.address() as AddressInfo).port;
  }

  /** The server's answers wait for as long as this runs. */
  async withoutAnswers<Value>(action: () => Promise<Value>): Promise<Value> {
    this.answers.forEach((socket) => socket.pause());
    return action().finally(() => this.answers.forEach((socket) => socket.resume()));
  }

  close(): void {
    this.listener.close();
    this.answers.forEach((socket) => socket.destroy());
  }

  private passOn(client: Socket): void {
    const server = connect({ host: "127.0.0.1", port: this.serverPort, noDelay: true });
    this.answers.add(server);
    let kind: "http" | "webSocket" | undefined;
    for (const [from, to] of [
      [client, server],
      [server, client],
    ] as const) {
      from.on("data", (chunk: Buffer) => {
        kind ??= String(chunk).startsWith("GET /ws ") ? "webSocket" : "http";
        this.bytes[kind] += chunk.length;
        to.write(chunk);
      });
      from.on("error", () => to.destroy()).on("close", () => to.end());
    }
  }
}
