import assert from "node:assert/strict";
import { connect, type Socket } from "node:net";
import { createInterface } from "node:readline";

import type * as protocol from "../../../client/web/src/session/protocol";
import { eventually } from "./waiting";

export const password = "a long password";

type Message = { type: string; re?: number };

/** A player with no page, who speaks the protocol over TCP. */
export class Peer {
  /** The room that it last entered. */
  room = "";
  id = "";
  private token?: string;
  private socket?: Socket;
  private readonly events: Message[] = [];
  private readonly waiting: ((reply: Message) => void)[] = [];

  constructor(
    private readonly port: number,
    private readonly name: string,
    private readonly engine = false,
  ) {}

  async connect(): Promise<void> {
    this.socket = connect({ host: "127.0.0.1", port: this.port, noDelay: true });
    this.socket.on("close", () => this.waiting.forEach((answer) => answer({ type: "closed" })));
    createInterface(this.socket)
      // A test may kill the server.
      .on("error", () => undefined)
      .on("line", (line) => {
        const message = JSON.parse(line) as Message;
        if (message.re === undefined) this.events.push(message);
        else this.waiting[message.re]?.(message);
      });
    const { player, token } = await this.ask("hello", {
      protocol: 1,
      name: this.name,
      token: this.token,
      engine: this.engine,
    });
    this.id = player.id;
    this.token ??= token;
  }

  /** To its seat, once the server has started again. */
  async comeBack(): Promise<void> {
    await this.connect();
    await this.join(this.room);
  }

  async ask<Type extends protocol.RequestType>(
    type: Type,
    fields: protocol.Requests[Type],
  ): Promise<protocol.Replies[Type]> {
    const reply = await new Promise<Message>((answer) => {
      this.socket!.write(`${JSON.stringify({ type, id: this.waiting.push(answer) - 1, ...fields })}\n`);
    });
    assert.equal(reply.type, "ok", `${type}: ${JSON.stringify(reply)}`);
    return reply as unknown as protocol.Replies[Type];
  }

  /** Takes the earliest event of this type that has not been taken yet. */
  async event<Type extends keyof protocol.Events>(type: Type): Promise<protocol.Events[Type]> {
    return eventually(() => {
      const index = this.events.findIndex((event) => event.type === type);
      assert.ok(index >= 0, `no ${type} came`);
      return this.events.splice(index, 1)[0] as unknown as protocol.Events[Type];
    });
  }

  /** Whoever joins it starts, unless the settings say otherwise. */
  async create(settings: protocol.Settings = {}): Promise<string> {
    const { room } = await this.ask("create_room", { settings: { colour: "white", ...settings } });
    return (this.room = room.code);
  }

  async join(room: string, watch = false): Promise<protocol.Joined["room"]> {
    this.room = room;
    return (await this.ask("join_room", { room, watch })).room;
  }

  /** The game as the server has it. */
  async game(): Promise<NonNullable<protocol.Joined["room"]["game"]>> {
    const { room } = await this.ask("peek_room", { room: this.room });
    assert.ok(room.game, "the game has not begun");
    return room.game;
  }

  async play(at: string): Promise<void> {
    await this.ask("move", { room: this.room, at });
  }

  async say(text: string): Promise<void> {
    await this.ask("chat", { room: this.room, text });
  }

  close(): void {
    this.socket?.destroy();
  }
}
