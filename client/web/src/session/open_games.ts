import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Seats, ServerEvent, Settings } from "./protocol";
import { type Channel, ifBusy, RequestQueue } from "./requests";
import type { Room } from "./room";
import { afterEvent, type RoomView, turnOf, viewOf } from "./room_view";

/** A server allows a connection 64 rooms by default. Any further game stays as it was when peeked at. */
const mostFollowed = 32;
const mostKnown = 200;

/** A game of the player's that is unfinished, or a room where they wait for an opponent. */
export interface OpenGame {
  code: string;
  settings: Settings;
  /** Null while the seat is free. */
  opponent: Seats[number];
  myTurn: boolean;
}

/** The rooms where the player sits. Those that are not on show are followed, so the player counts as away. */
export class OpenGames {
  /** The latest first. */
  readonly list = computed(() =>
    [...this.views.value].reverse().flatMap(([code, known]): OpenGame[] => {
      const table = this.table.value;
      const view = (table?.code.value === code && table.view.value) || known;
      if (!view || !isOpen(view)) return [];
      const { settings, seats } = view.snapshot;
      const opponent = seats[1 - (view.seat ?? 0)] ?? null;
      return [{ code, settings, opponent, myTurn: turnOf(view)?.seat === view.seat }];
    }),
  );
  /** The room of an unfinished game against a person. */
  readonly liveGame = computed(() => this.list.value.find((game) => game.opponent?.player)?.code ?? null);
  /** Hints, threats and reviews must wait for the end of every such game, and until every room has been seen. */
  readonly mayUseEngine = computed(() => !this.liveGame.value && !this.awaitsFirstLook.value);

  /** By code, the latest last. A view is null until its room has been seen. */
  private readonly views = signal(new Map<string, RoomView | null>());
  private readonly toPeek = signal<string[]>([]);
  private readonly awaitsFirstLook = computed(() =>
    this.toPeek.value.some((code) => !this.views.value.get(code)),
  );
  private readonly followed = new Set<string>();
  private readonly queue: RequestQueue;

  constructor(
    private readonly channel: Channel,
    private readonly table: ReadonlySignal<Room | null>,
  ) {
    this.queue = new RequestQueue(channel);
  }

  // The rest is for the session.

  has(code: string): boolean {
    return this.views.peek().has(code);
  }

  note(code: string, view: RoomView | null): void {
    this.views.value = new Map([...this.views.peek(), [code, view] as const].slice(-mostKnown));
  }

  /** Finds out how a room stands where the player may sit. */
  look(code: string): void {
    if (!this.has(code)) this.note(code, null);
    this.followed.delete(code);
    if (this.toPeek.peek().includes(code) || this.toPeek.peek().length >= mostKnown) return;
    this.toPeek.value = [...this.toPeek.peek(), code];
    this.peekNext();
  }

  /** Forgets every room but these, which are the latest first. */
  reset(codes: string[] = []): void {
    const known = this.views.value;
    this.queue.close();
    this.followed.clear();
    this.views.value = new Map([...codes].reverse().map((code) => [code, known.get(code) ?? null]));
    this.toPeek.value = codes;
  }

  onWelcome(): void {
    this.queue.open();
    this.peekNext();
  }

  onEvent(event: ServerEvent & { room: string }): void {
    const before = this.views.value.get(event.room);
    if (!before || !this.followed.has(event.room) || this.isOnShow(event.room)) return;
    const view = afterEvent(before, event, this.channel.environment.now());
    if (!view) return this.look(event.room);
    if (view === before) return;
    this.note(event.room, view);
    if (isOpen(view)) return;
    // leave_room would also free the seat, where another tab may be sitting.
    this.followed.delete(event.room);
    this.channel.send({ type: "peek_room", room: event.room });
  }

  private isOnShow(code: string): boolean {
    const table = this.table.peek();
    return table?.code.peek() === code && !table.refusal.peek();
  }

  /** Most rooms hold a finished game, so only one that is known to be open is followed. */
  private peekNext(): void {
    if (this.queue.unanswered.length > 0) return;
    const [room] = (this.toPeek.value = this.toPeek.peek().filter((code) => !this.isOnShow(code)));
    if (!room) return;
    const mayFollow = (view?: RoomView | null): boolean => isOpen(view) && this.followed.size < mostFollowed;
    const follow = mayFollow(this.views.peek().get(room));
    this.queue.send(
      { type: "peek_room", room, follow },
      ({ reply }) => {
        const view = reply ? viewOf(reply.room, reply.seat, this.channel.environment.now()) : null;
        this.note(room, view);
        if (follow && isOpen(view)) this.followed.add(room);
        if (follow || !mayFollow(view)) this.toPeek.value = this.toPeek.value.filter((code) => code !== room);
        this.peekNext();
      },
      ifBusy,
    );
  }
}

function isOpen(view?: RoomView | null): boolean {
  return Boolean(view && view.seat !== null && view.snapshot.seats[view.seat] && !view.snapshot.game?.result);
}
