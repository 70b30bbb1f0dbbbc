import type { Page } from "playwright-core";

type Way = "up" | "down";

/** Stands between a page and its server, from the page's next load on. */
export class Wire {
  /** How many sockets the page has opened. */
  sockets = 0;
  /** All that the page has sent, whether it arrived or not. */
  readonly sent: string[] = [];
  private deadUpTo = { up: 0, down: 0 };
  private held: (() => void)[] | null = null;

  static async tap(page: Page): Promise<Wire> {
    const wire = new Wire();
    await page.routeWebSocket(/\/ws$/, (client) => {
      const socket = ++wire.sockets;
      const server = client.connectToServer();
      client.onMessage((message) => {
        wire.sent.push(String(message));
        if (socket <= wire.deadUpTo.up) return;
        // Pings pass, or the page would give the link up.
        if (wire.held && !message.includes('"ping"')) wire.held.push(() => server.send(message));
        else server.send(message);
      });
      server.onMessage((message) => {
        if (socket > wire.deadUpTo.down) client.send(message);
      });
    });
    return wire;
  }

  /** The present socket still looks open, but carries nothing these ways. */
  die(...ways: Way[]): void {
    for (const way of ways) this.deadUpTo[way] = this.sockets;
  }

  /** Keeps the page's requests from the server until the returned function is called. */
  hold(): () => void {
    const held: (() => void)[] = (this.held = []);
    return () => {
      this.held = null;
      held.forEach((send) => send());
    };
  }
}
