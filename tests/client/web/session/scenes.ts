import type { Room } from "../../../../client/web/src/session/room";
import { FakeTab, type Fields } from "./fake_tab";

export const ana = { id: "p1", name: "Ana" };
export const wei = { id: "p2", name: "Wei" };

export function welcome(fields: Fields = {}): Fields {
  return { player: ana, token: "secret", rooms: [], limits: { chat_chars: 10, chat_history: 3 }, ...fields };
}

export function turnOf(seat: number): Fields {
  return { seat, colour: seat ? "white" : "black", actions: ["move"], clock_ms: [60_000, 50_000] };
}

/** Ana against Wei, with Ana to play after an even number of moves. */
export function game(moves: string[] = [], fields: Fields = {}): Fields {
  return {
    code: "ROOM42",
    settings: { rules: "freestyle", size: 15, clock: { base_ms: 60_000 } },
    seats: [ana, wei].map((player) => ({ player, connected: true })),
    game: { id: "g1", rev: moves.length + 1, moves, turn: turnOf(moves.length % 2), result: null },
    offers: [],
    chat: [],
    ...fields,
  };
}

export const waitingRoom = game([], { seats: [{ player: ana, connected: true }, null], game: null });
export const anasWin = { rev: 9, result: { outcome: "win", seat: 0, reason: "resignation" } };

/** Opens the link that the session is making, and accepts its hello. */
export function greet(tab: FakeTab, hello: Fields = {}, reply: Fields = {}): FakeTab {
  tab.up();
  tab.accept("hello", hello, welcome(reply));
  return tab;
}

export function guestTab(tab = new FakeTab(), reply: Fields = {}): FakeTab {
  void tab.session.account.enter("Ana");
  return greet(tab, { name: "Ana", token: null }, reply);
}

export function sit(tab: FakeTab, room = game()): Room {
  const table = tab.session.join("room42");
  tab.accept("join_room", { room: "ROOM42" }, { room, seat: 0 });
  return table;
}
