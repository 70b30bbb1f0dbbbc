import { batch, signal } from "@preact/signals";
import { type Environment, type Socket, Timer } from "./environment";
import type { ErrorReply, ServerEvent } from "./protocol";

const heartbeatMs = 2500;
const pingPatienceMs = 5000;
const wakePatienceMs = 1500;
const connectPatienceMs = 7500;
const firstRetryMs = 250;
const longestRetryMs = 4000;
const heartbeatId = "heartbeat";

export type ServerMessage = ServerEvent | ErrorReply | { type: "ok"; re: unknown };

export interface LinkListener {
  up(): void;
  received(message: ServerMessage): void;
  /** `failed` is false if the link was ended on purpose. */
  down(failed: boolean): void;
}

function parse(text: string): ServerMessage | undefined {
  try {
    const message = JSON.parse(text) as ServerMessage;
    return typeof message.type === "string" ? message : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Keeps a socket to the server, from start() to stop(). Only a ping that goes unanswered means a dead link, and
 * never mere silence: a background tab may not have pinged for a minute.
 */
export class Link {
  /** The last ping's round trip, in milliseconds. */
  readonly latency = signal<number | null>(null);
  private socket?: Socket;
  private wanted = false;
  private upSince?: number;
  private pingedAt?: number;
  private retryMs = firstRetryMs;
  /** The one thing that is due: a try, a ping, or giving up. */
  private readonly timer: Timer;

  constructor(
    private readonly environment: Environment,
    private readonly listener: LinkListener,
  ) {
    this.timer = new Timer(environment);
  }

  /** Makes a new link now, in place of any other. */
  start(): void {
    this.close(false);
    this.wanted = true;
    const ifCurrent = (action: () => void): void => {
      if (this.socket === socket) batch(action);
    };
    const socket: Socket = this.environment.connect({
      opened: () => ifCurrent(() => this.onOpened()),
      received: (text) => ifCurrent(() => this.onReceived(text)),
      closed: () => ifCurrent(() => this.fail()),
    });
    this.socket = socket;
    this.expectAnswer(connectPatienceMs);
  }

  stop(): void {
    this.wanted = false;
    this.close(false);
  }

  /** Gives this link up, and makes another soon. */
  fail(): void {
    if (!this.socket) return;
    // Only a link that lasted earns a quick retry, so a server that drops each one is not hammered.
    const now = this.environment.now();
    if (now - (this.upSince ?? now) >= connectPatienceMs) this.retryMs = firstRetryMs;
    batch(() => {
      this.close(true);
      this.timer.set(this.retryMs, () => this.start());
    });
    this.retryMs = Math.min(this.retryMs * 2, longestRetryMs);
  }

  /** After a screen lock or a change of network, a socket may look open and be dead. */
  wake(): void {
    if (!this.wanted) return;
    this.retryMs = firstRetryMs;
    if (this.upSince === undefined) return this.start();
    this.ping();
    this.timer.set(wakePatienceMs, () => {
      this.fail();
      this.start();
    });
  }

  send(message: object): void {
    if (this.upSince !== undefined) this.socket?.send(JSON.stringify(message));
  }

  private close(failed: boolean): void {
    const socket = this.socket;
    this.socket = this.upSince = this.pingedAt = undefined;
    this.timer.clear();
    if (!socket) return;
    socket.close();
    this.latency.value = null;
    this.listener.down(failed);
  }

  private onOpened(): void {
    this.upSince = this.environment.now();
    this.pingLater();
    this.listener.up();
  }

  private onReceived(text: string): void {
    const message = parse(text);
    // It may have been a move, so nothing that is known can be relied on.
    if (!message) return this.fail();
    if ("re" in message && message.re === heartbeatId) {
      if (this.pingedAt !== undefined) this.latency.value = Math.ceil(this.environment.now() - this.pingedAt);
      this.pingedAt = undefined;
      // Browsers throttle hardest the timers that timers set, so the next ping is set from here.
      return this.pingLater();
    }
    if (this.pingedAt !== undefined) this.expectAnswer(pingPatienceMs);
    this.listener.received(message);
  }

  private pingLater(): void {
    this.timer.set(heartbeatMs, () => {
      this.ping();
      this.expectAnswer(pingPatienceMs);
    });
  }

  private ping(): void {
    this.pingedAt = this.environment.now();
    this.send({ type: "ping", id: heartbeatId });
  }

  private expectAnswer(ms: number): void {
    const due = this.environment.now() + ms;
    this.timer.set(ms, () => {
      // A page that was frozen may have the answer waiting behind this timer.
      if (this.environment.now() - due > wakePatienceMs) this.timer.set(wakePatienceMs, () => this.fail());
      else this.fail();
    });
  }
}
