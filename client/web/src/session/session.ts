import {
  batch,
  computed,
  effect,
  type ReadonlySignal,
  type Signal,
  signal,
  untracked,
} from "@preact/signals";
import { type Cue, CueWatcher } from "./cues";
import type { Cancel, Environment } from "./environment";
import { Link, type ServerMessage } from "./link";
import { gameAlong, type Line } from "./live_positions";
import { Lobby } from "./lobby";
import { Login, type Status } from "./login";
import type { Notice } from "./notice";
import { OpenGames } from "./open_games";
import { Pairing } from "./pairing";
import { type Account, type Ignored, type Player, type Replies, type Request } from "./protocol";
import { RequestError, type Requests, type RequestType } from "./protocol";
import type { Events, Settings, Welcome } from "./protocol";
import { Channel, RequestQueue } from "./requests";
import { Room, type RoomEntrance } from "./room";
import type { RoomView } from "./room_view";

/**
 * One player's conversation with the server, across any number of links. Screens read its signals and never
 * write them. Every promise rejects with a RequestError.
 */
export class Session {
  readonly status: ReadonlySignal<Status>;
  /** The error that led to the status, if one did. */
  readonly refusal: ReadonlySignal<RequestError | null>;
  /** The last ping's round trip, in milliseconds. */
  readonly latency: ReadonlySignal<number | null>;
  /** This tab is a guest of its own, apart from the browser's other tabs. */
  readonly isSecondGuest: ReadonlySignal<boolean>;
  /** Passwords may cross the link. Otherwise whatever has one is refused as `insecure`, unsent. */
  readonly isPrivate: boolean;
  /** The last welcome, with its `player`, `ignored`, `host`, `private` and `link` kept current. It outlasts a link. */
  readonly welcome = signal<Welcome | null>(null);
  /** The host has stopped the server, and it is not back yet. */
  readonly isStopped = signal(false);
  /** The player is in, or will be with no help from them. */
  readonly isUnderWay = computed(() => ["online", "lost", "connecting"].includes(this.status.value));
  readonly player = computed(() => this.welcome.value?.player ?? null);
  /** The room on show. */
  readonly room = signal<Room | null>(null);
  readonly lobby: Lobby;
  readonly pairing: Pairing;
  readonly games: OpenGames;

  private readonly channel: Channel;
  private readonly login: Login;
  private readonly asked: RequestQueue;
  private readonly cues: CueWatcher;
  private readonly changeCounts = new Map<string, Signal<number>>();
  private loggedOutPlayer?: string;

  constructor(readonly environment: Environment) {
    const link = new Link(environment, {
      up: () => this.login.onLinkUp(),
      received: (message) => this.onMessage(message),
      down: (failed) => this.onLinkDown(failed),
    });
    this.channel = new Channel(environment, link);
    this.asked = new RequestQueue(this.channel);
    this.lobby = new Lobby(this.channel, this.welcome);
    this.games = new OpenGames(this.channel, this.room);
    this.pairing = new Pairing(this.channel, this.player, this.games, (code) => this.join(code));
    this.cues = new CueWatcher(environment);
    this.login = new Login(this.channel, {
      welcomed: (welcome, loggedIn) => this.onWelcome(welcome, loggedIn),
      halted: (status) => this.onHalted(status),
      playerChanged: (player) => {
        if (player.id === this.player.value?.id) this.amend({ player });
      },
    });
    this.status = this.login.status;
    this.refusal = this.login.refusal;
    this.isSecondGuest = this.login.isSecondGuest;
    this.latency = link.latency;
    this.isPrivate = environment.isPrivate;
    effect(() => {
      const view = this.room.value?.view.value ?? null;
      untracked(() => this.onTableChanged(view));
    });
  }

  /** Monotonic milliseconds. */
  now(): number {
    return this.environment.now();
  }

  /** Whether the page could be loaded again now, at no cost in time, seats, offers or unsent requests. */
  isAtRest(): boolean {
    const room = this.room.value;
    const turn = room?.turn.value;
    const hasClock = this.games.list.value.some(({ opponent, settings }) => opponent && settings.clock);
    const isTimed = hasClock || turn?.clock_ms !== undefined || turn?.abort_in_ms !== undefined;
    const isPairing =
      this.pairing.search.value || this.pairing.challenges.value[0] || room?.code.value === "";
    const hasOffer = room?.snapshot.value?.offers[0];
    const isBetweenLinks = this.isUnderWay.value && this.status.value !== "online";
    if (isTimed || isPairing || hasOffer || isBetweenLinks) return false;
    return this.channel.isIdle && this.login.outlastsReload;
  }

  /** Grows whenever what was asked for with `follow` may be out of date: at this event, and on each new link. */
  changes(event: keyof Events): ReadonlySignal<number> {
    const count = this.changeCounts.get(event) ?? signal(0);
    this.changeCounts.set(event, count);
    return count;
  }

  /** Hints, threats and reviews keep out of the positions of the player's unfinished games against people. */
  mayUseEngine(line: Line): boolean {
    return this.games.isComplete.value && !gameAlong(this.games.againstPeople.value, line);
  }

  onNotice(listener: (notice: Notice) => void): Cancel {
    return this.channel.notices.listen(listener);
  }

  onCue(listener: (cue: Cue) => void): Cancel {
    return this.cues.listen(listener);
  }

  /** For any request that changes nothing which the session keeps. It waits for a link. */
  ask<Type extends RequestType>(type: Type, fields: Requests[Type]): Promise<Replies[Type]> {
    return this.change(type, fields, () => {});
  }

  /** Comes in as a new guest. With the link down, it waits. */
  enter(name: string): Promise<void> {
    return this.login.enter(name);
  }

  /** If it is refused as `private_server`, useServerPassword() finishes it. */
  async logIn(name: string, password: string): Promise<void> {
    if (!this.player.value?.account && this.games.againstPeople.value[0])
      throw new RequestError("would_lose_seat");
    return this.login.logIn(name, password);
  }

  /** The host's key will do too. */
  useServerPassword(password: string): Promise<void> {
    return this.login.useServerPassword(password);
  }

  /** Makes this tab a guest of its own, who asks for a seat in the room on show. */
  becomeSecondGuest(name: string): Promise<void> {
    return this.login.becomeSecondGuest(name);
  }

  /** Tries again after a kick, a ban or a refusal. */
  reconnect(): void {
    this.login.reconnect();
  }

  async rename(name: string): Promise<void> {
    await this.change("rename", { name }, () => {
      if (this.player.value) this.onAccount({ player: { ...this.player.value, name: name.trim() } });
    });
  }

  /** The guest's name becomes the account's, so a refused name stops the registration. */
  async register(name: string, password: string): Promise<void> {
    if (!this.isPrivate) throw new RequestError("insecure");
    if (!this.player.value) await this.enter(name);
    if (name !== this.player.value?.name) await this.rename(name);
    await this.change("register", { password }, (reply) => this.onAccount(reply));
  }

  async changePassword(password: string, newPassword: string): Promise<void> {
    await this.change("change_password", { password, new_password: newPassword }, (reply) =>
      this.onAccount(reply),
    );
  }

  async logOut(everywhere = false): Promise<void> {
    await this.change("log_out", { everywhere }, () => this.login.forget());
  }

  async deleteAccount(password: string): Promise<void> {
    await this.change("delete_account", { password }, () => this.login.forget());
  }

  async becomeHost(key: string): Promise<void> {
    await this.change("become_host", { host_key: key }, () => this.amend({ host: true }));
  }

  /** Null opens the server. */
  async setServerPassword(password: string | null): Promise<void> {
    await this.change("set_server_password", { password }, () => this.amend({ private: password !== null }));
  }

  ignores(playerId: string): Ignored["level"] {
    return this.welcome.value?.ignored?.find(({ player }) => player.id === playerId)?.level ?? "none";
  }

  async ignore(player: Player, level: Ignored["level"]): Promise<void> {
    await this.change("ignore", { player: player.id, level }, () => {
      const others = this.welcome.value?.ignored?.filter((entry) => entry.player.id !== player.id) ?? [];
      this.amend({ ignored: level === "none" ? others : [...others, { player, level }] });
      // The server filters the chat.
      this.room.value?.enter();
      this.lobby.refreshChat();
    });
  }

  /** This and join() leave the last room. Taking a seat withdraws a seek or a challenge, unless the game is slow. */
  create(settings: Settings): Room {
    return this.show({ type: "create_room", settings, key: this.environment.newKey() });
  }

  /** It does nothing if that room is on show already, unless it was refused or a watcher now asks for a seat. */
  join(code: string, watch = false): Room {
    const room = this.room.peek();
    const wanted = code.toUpperCase();
    const stays = room?.code.peek() === wanted && !room.refusal.peek() && (watch || !room.isWatching);
    return stays ? room : this.show({ type: "join_room", room: wanted, watch: watch || undefined });
  }

  /**
   * During a game the seat is kept. At other times it is freed, unless an invitation to the room is to stand, or
   * the offer of a slow rematch.
   */
  leave(keepsInvitation = false): void {
    batch(() => {
      const room = this.room.peek();
      if (!room) return;
      const view = room.view.peek();
      const isSeated = view && view.seat !== null;
      const isWaiting = isSeated && room.online.peek() && !view.snapshot.game;
      const keepsSeat = isWaiting ? keepsInvitation : room.actions.peek().rematch === "asked";
      this.room.value = null;
      if (isSeated) this.games.keep(view.snapshot.code, isWaiting && !keepsSeat ? null : view);
      if (keepsSeat && view?.snapshot.settings.days_per_move) return room.leave("peek_room");
      if (!isWaiting || !keepsSeat) return room.leave();
      // leave_room would close the room, and only a new link sheds it otherwise.
      room.close(null);
      this.login.reconnect();
    });
  }

  /** Gives up the search for an opponent, for the level of the computer that the server has offered. */
  playOfferedBot(): Room | null {
    const search = this.pairing.search.value;
    return search?.offeredBot
      ? this.create({ ...search.settings, bot: search.offeredBot, rated: false })
      : null;
  }

  /** Call it when the page becomes visible, or the network comes back. */
  wake(): void {
    batch(() => {
      this.onStorageChanged();
      this.channel.link.wake();
      // The monotonic clock may have stood still while the device slept.
      const room = this.room.value;
      const turn = room?.turn.value;
      if (room?.online.value && (turn?.clock_ms ?? turn?.due_in_ms)) room.enter();
      if (this.games.list.value.some(({ dueAt }) => dueAt)) this.games.refresh();
    });
  }

  /** Call it when another tab has written to the shared storage. */
  onStorageChanged(): void {
    batch(() => this.login.onStorageChanged());
  }

  /** Sends a request, and on success calls `apply` before any later message is read. */
  private change<Type extends RequestType>(
    type: Type,
    fields: Requests[Type],
    apply: (reply: Replies[Type]) => void,
  ): Promise<Replies[Type]> {
    return new Promise((resolve, reject) => {
      this.asked.send({ ...fields, type } as Request, ({ reply, error }) => {
        if (error) return reject(error);
        apply(reply as Replies[Type]);
        resolve(reply as Replies[Type]);
      });
    });
  }

  private amend(change: Partial<Welcome>): void {
    if (this.welcome.value) this.welcome.value = { ...this.welcome.value, ...change };
  }

  private onAccount({ player, token }: Account): void {
    this.amend({ player });
    this.login.remember(player, token);
  }

  private show(entrance: RoomEntrance): Room {
    const room = new Room(this.channel, this.welcome, entrance);
    untracked(() =>
      batch(() => {
        this.leave(true);
        if (!room.isWatching && !this.isSlow(entrance)) this.pairing.withdraw();
        this.room.value = room;
        if (this.status.value === "online") room.enter();
      }),
    );
    return room;
  }

  private isSlow(entrance: RoomEntrance): boolean {
    const games = this.games.list.value;
    const game =
      entrance.type === "create_room" ? entrance : games.find(({ code }) => code === entrance.room);
    return Boolean(game?.settings?.days_per_move);
  }

  private onTableChanged(view: RoomView | null): void {
    this.cues.look(view, this.player.value?.id);
    if (view && view.seat !== null) this.games.note(view.snapshot.code);
    this.games.catchUp();
  }

  private onWelcome(welcome: Welcome, loggedIn: boolean): void {
    const before = this.player.value;
    const asAnotherPlayer = before !== null && before.id !== welcome.player.id;
    const [latest] = welcome.rooms;
    const newSeat = before && latest && !this.games.has(latest) ? latest : undefined;
    const room = this.room.value;
    this.welcome.value = welcome;
    this.isStopped.value = false;
    if (asAnotherPlayer) {
      // The seat, and whatever was waiting to be done, were the last player's.
      if (room?.view.value) room.close(loggedIn && room.seat.value !== null ? "not_seated" : null);
      this.forgetPlayer();
    } else if (welcome.player.id === this.loggedOutPlayer && room?.refusal.value === "not_seated") {
      // They are back, as when another tab has changed the password.
      room.close(null);
    }
    this.pairing.onWelcome(asAnotherPlayer, newSeat);
    if (this.room.value === room) room?.enter();
    this.lobby.onWelcome();
    this.asked.open();
    this.games.onWelcome(welcome.rooms, before?.id !== welcome.player.id);
    // What the last link followed ended with it.
    for (const count of this.changeCounts.values()) count.value++;
  }

  private onHalted(status: Status): void {
    this.pairing.search.value = null;
    this.isStopped.value = false;
    // After a kick the seat is still the player's to come back to.
    if (status !== "logged_out") return;
    if (this.room.value?.view.value) this.room.value.close(this.room.value.isWatching ? null : "not_seated");
    this.forgetPlayer();
    this.loggedOutPlayer = this.player.value?.id ?? this.loggedOutPlayer;
    this.welcome.value = null;
  }

  private forgetPlayer(): void {
    this.asked.failAll();
    this.games.forget();
    this.lobby.forgetLines();
  }

  private onLinkDown(failed: boolean): void {
    // These first drop the requests that they will make afresh on the next link.
    this.login.onLinkDown(failed);
    this.room.value?.onLinkDown();
    this.lobby.onLinkDown();
    this.pairing.onLinkDown();
    this.channel.onLinkDown();
  }

  private onStopping(): void {
    this.isStopped.value = true;
    this.room.value?.onStopping();
  }

  private onMessage(message: ServerMessage): void {
    if (message.type === "ok" || message.type === "error") return this.channel.onReply(message);
    if (this.status.value !== "online") return;
    if (message.type === "dismissed") return this.login.halt(message.why);
    if (message.type === "stopping") return this.onStopping();
    if (message.type === "link_changed") return this.amend({ link: message.link });
    if (message.type === "came_online")
      return this.channel.notices.emit({ kind: "came_online", player: message.player });
    const count = this.changeCounts.get(message.type);
    if (count) count.value++;
    this.lobby.onEvent(message);
    this.games.onEvent(message);
    this.pairing.onEvent(message);
    if (!("room" in message)) return;
    if (this.room.value?.code.value === message.room) this.room.value.onEvent(message);
  }
}
