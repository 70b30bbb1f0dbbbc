// Replays the traces that the window's session must pass too. Their README has the format.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import type { OfferKind } from "../../../../client/web/src/session/protocol";
import type { Room } from "../../../../client/web/src/session/room";
import { FakeTab, type Fields, settle } from "./fake_tab";

const folder = new URL("../../traces/", import.meta.url);

class Replay {
  readonly tab = new FakeTab();
  private readonly session = this.tab.session;
  private readonly texts = new Map<string, string>();

  async file(name: string): Promise<void> {
    for (const [index, line] of readFileSync(new URL(name, folder), "utf8").split("\n").entries()) {
      if (!line || line.startsWith("#")) continue;
      const expanded = line.replace(
        /\$(\w+)/g,
        (_, text: string) => this.texts.get(text) ?? assert.fail(text),
      );
      const [word = "", subject = "", ...rest] = expanded.split(" ");
      await this.step(word, subject, rest.join(" ")).catch((error: Error) => {
        throw new Error(`${name}:${index + 1}: ${error.message}`);
      });
      await settle();
    }
  }

  private get room(): Room {
    return this.session.room.value ?? assert.fail("there is no room");
  }

  private async step(word: string, name: string, value: string): Promise<unknown> {
    const { tab } = this;
    const fields = (): Fields => JSON.parse(value || "{}") as Fields;
    if (word === "include") return this.file(`${name}.part`);
    if (word === "let") return this.texts.set(name, value);
    if (word === "sent") return tab.sent(name, fields());
    if (word === "know") return assert.equal(this.fact(name), value);
    tab.sentNothing();
    if (word === "up") return tab.up();
    if (word === "down") return tab.down();
    if (word === "wait") return tab.wait(Number(name));
    if (word === "do") return this.act(name, value);
    return word === "event" ? tab.event(name, fields()) : tab.reply(word, name, fields());
  }

  private act(what: string, value: string): void {
    const actions: Record<string, () => unknown> = {
      create: () => this.session.create({}),
      join: () => this.session.join(value),
      watch: () => this.session.join(value, true),
      leave: () => this.session.leave(),
      play: () => this.room.play(value),
      say: () => assert.ok(this.room.say(value)),
      offer: () => this.room.offer(value as OfferKind),
      rematch: () => this.room.askForRematch(),
      resign: () => this.room.resign(),
      seek: () =>
        value === "slow" ? this.session.pairing.invite({ days_per_move: 3 }) : this.session.pairing.seek({}),
      accept: () => this.session.pairing.acceptSeek(value),
      withdraw: () => this.session.pairing.withdraw(),
    };
    (actions[what] ?? assert.fail(`no action ${what}`))();
  }

  private fact(name: string): string {
    const facts: Record<string, () => unknown> = {
      link: () => (this.tab.socket.closed ? "dropped" : "kept"),
      seeking: () => this.session.pairing.search.value !== null,
      dismissal: () => this.session.status.value,
      notices: () =>
        this.tab.notices.splice(0).map((each) => (each.kind === "refused" ? each.code : each.kind)),
      code: () => this.room.code.value,
      online: () => this.room.online.value,
      awaits_opponent: () => this.room.awaitsOpponent.value,
      stopped: () => this.room.isStopped.value,
      held: () => this.room.isHeld.value,
      pending: () => this.room.pendingStone.value,
      pending_chat: () => this.room.pendingChat.value,
      refusal: () => this.room.refusal.value,
      turn: () => this.room.turn.value?.seat,
      result: () => this.room.result.value?.reason,
      clocks: () => [this.room.clock(0), this.room.clock(1)],
      due_in: () => this.room.dueIn(),
      abort_in: () => this.room.abortIn(),
      claim_in: () => this.room.claimIn(1),
      may: () =>
        Object.entries(this.room.actions.value).flatMap(([what, when]) => (when === "now" ? what : [])),
      moves: () => this.room.moves.value,
      chat: () => this.room.snapshot.value?.chat.map((line) => line.text),
    };
    const value = (facts[name] ?? assert.fail(`no fact ${name}`))();
    return typeof value === "boolean" ? (value ? "yes" : "no") : [value].flat().join(" ");
  }
}

const traces = readdirSync(folder).filter((name) => name.endsWith(".trace"));
assert.notEqual(traces.length, 0);
for (const name of traces) {
  void test(name, async () => {
    const replay = new Replay();
    const entering = replay.tab.session.account.enter("Ana");
    await replay.file(name);
    replay.tab.sentNothing();
    await entering;
  });
}
