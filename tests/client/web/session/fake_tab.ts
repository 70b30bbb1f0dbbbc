import assert from "node:assert/strict";
import type { Cue } from "../../../../client/web/src/session/cues";
import type { Environment, SocketListener } from "../../../../client/web/src/session/environment";
import type { Notice } from "../../../../client/web/src/session/notice";
import { Session } from "../../../../client/web/src/session/session";

export type Fields = Record<string, unknown>;

export class FakeStorage {
  readonly items = new Map<string, string>();

  getItem(key: string): string | null {
    return this.items.get(key) ?? null;
  }

  setItem(key: string, value: string): void {
    this.items.set(key, value);
  }
}

interface FakeSocket {
  listener: SocketListener;
  closed: boolean;
}

/** Lets promises and the session's listeners run. */
export function settle(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve));
}

/** A session in a tab whose clock, storage and server the test plays. */
export class FakeTab {
  readonly session: Session;
  readonly environment: Environment;
  readonly sockets: FakeSocket[] = [];
  /** The requests that the test has yet to expect. Pings are not among them. */
  readonly unclaimed: Fields[] = [];
  readonly notices: Notice[] = [];
  readonly cues: Cue[] = [];
  answersPings = true;
  private time = 1000;
  private pinged = false;
  private readonly timers = new Set<{ due: number; action: () => void }>();
  private readonly latest = new Map<string, Fields>();

  constructor(overrides: Partial<Environment> = {}) {
    const shared = new FakeStorage();
    const own = new FakeStorage();
    let keys = 0;
    this.environment = {
      connect: (listener) => {
        const socket = { listener, closed: false };
        this.sockets.push(socket);
        return {
          send: (text) => this.onSent(JSON.parse(text) as Fields),
          close: () => (socket.closed = true),
        };
      },
      now: () => this.time,
      after: (ms, action) => {
        const timer = { due: this.time + ms, action };
        this.timers.add(timer);
        return () => this.timers.delete(timer);
      },
      newKey: () => `key${++keys}`,
      isPrivate: true,
      sharedStorage: () => shared,
      tabStorage: () => own,
      ...overrides,
    };
    this.session = new Session(this.environment);
    this.session.onNotice((notice) => this.notices.push(notice));
    this.session.onCue((cue) => this.cues.push(cue));
  }

  get socket(): FakeSocket {
    return this.sockets.at(-1) ?? assert.fail("the session has not connected");
  }

  reloaded(): FakeTab {
    const { sharedStorage, tabStorage } = this.environment;
    return new FakeTab({ sharedStorage, tabStorage });
  }

  otherTab(): FakeTab {
    return new FakeTab({ sharedStorage: this.environment.sharedStorage });
  }

  /** Opens a link with no time passing. */
  up(): void {
    if (this.socket.closed) this.session.wake();
    this.socket.listener.opened();
  }

  down(): void {
    this.socket.listener.closed();
  }

  /** Timers fire when they are due. */
  wait(ms: number): void {
    const end = this.time + ms;
    for (;;) {
      if (this.pinged && this.answersPings) this.answerPing();
      const [next] = [...this.timers].sort((one, other) => one.due - other.due);
      if (!next || next.due > end) break;
      this.time = Math.max(this.time, next.due);
      this.timers.delete(next);
      next.action();
    }
    this.time = end;
  }

  /** Time passes and no timer fires, as in a background tab. */
  freeze(ms: number): void {
    this.time += ms;
  }

  answerPing(): void {
    this.pinged = false;
    this.receive({ type: "ok", re: "heartbeat" });
  }

  /** The next request must have this type and these fields. Null means absent. */
  sent(type: string, fields: Fields = {}): void {
    const request = this.unclaimed.shift() ?? assert.fail(`${type} was not sent`);
    const expected = { type, ...fields };
    const found = Object.keys(expected).map((name) => [name, request[name] ?? null]);
    assert.deepEqual(Object.fromEntries(found), expected);
    this.latest.set(type, request);
  }

  sentNothing(): void {
    assert.deepEqual(this.unclaimed, []);
  }

  /** Answers the last request of that type that was expected. */
  reply(kind: string, type: string, fields: Fields = {}): void {
    this.receive({ type: kind, re: this.latest.get(type)?.id, ...fields });
  }

  accept(type: string, expected: Fields = {}, reply: Fields = {}): void {
    this.sent(type, expected);
    this.reply("ok", type, reply);
  }

  refuse(type: string, code: string, retry_ms?: number): void {
    this.sent(type);
    this.reply("error", type, { code, retry_ms });
  }

  event(type: string, fields: Fields = {}): void {
    this.receive({ type, room: "ROOM42", ...fields });
  }

  private receive(message: Fields): void {
    this.socket.listener.received(JSON.stringify(message));
  }

  private onSent(request: Fields): void {
    if (request.type === "ping") this.pinged = true;
    else this.unclaimed.push(request);
  }
}
