import { type ReadonlySignal, signal } from "@preact/signals";
import type { OpenGames } from "./open_games";
import type { Events, Player, Request, SeekEntry, ServerEvent, Settings } from "./protocol";
import { type Channel, RequestQueue } from "./requests";

const mostChallenges = 32;

/** This player's seek or challenge. */
export interface OpponentSearch {
  settings: Settings;
  /** Absent for a seek. */
  opponent?: Player;
  /** By Session.now(). */
  since: number;
  /** Nobody has come, and this level would fit. */
  offeredBot?: string;
  /** Its id, once the server has given one. */
  challenge?: string;
}

/** Finding an opponent: the player's seek or challenge, and the challenges to them. */
export class Pairing {
  readonly search = signal<OpponentSearch | null>(null);
  /** The oldest comes first. Those to slow games are in OpenGames. */
  readonly challenges = signal<Events["challenged"][]>([]);
  private readonly queue: RequestQueue;
  /** For slow games. It is apart, since a new link or a new search drops none of it. */
  private readonly invitations: RequestQueue;
  private greeted = false;
  private latestSearch?: Request;
  /** A seek or a challenge has been accepted, and its room not named yet. */
  private accepting = false;

  constructor(
    private readonly channel: Channel,
    private readonly player: ReadonlySignal<Player | null>,
    private readonly games: OpenGames,
    private readonly takeSeat: (code: string) => void,
  ) {
    this.queue = new RequestQueue(channel);
    this.invitations = new RequestQueue(channel);
  }

  /** A seek is renewed on each link, but a challenge ends with its link. Either replaces the last. */
  seek(settings: Settings): void {
    this.search.value = { settings, since: this.channel.environment.now() };
    if (this.greeted) this.sendSearch({ type: "seek", settings });
  }

  challenge(opponent: Player, settings: Settings): void {
    this.search.value = { settings, opponent, since: this.channel.environment.now() };
    this.sendSearch({ type: "challenge", player: opponent.id, settings });
  }

  withdraw(): void {
    if (!this.search.value) return;
    this.search.value = null;
    if (this.greeted) this.queue.send({ type: "withdraw" });
    else this.queue.clear("challenge");
  }

  /** A seek or a challenge for a slow game. The server keeps it, beside any others. */
  invite(settings: Settings, opponent?: Player): void {
    const request: Request = opponent
      ? { type: "challenge", player: opponent.id, settings }
      : { type: "seek", settings };
    // A second tap must not leave a second one.
    if (this.invitations.unanswered.some((sent) => JSON.stringify(sent) === JSON.stringify(request))) return;
    this.invitations.send(request, ({ error }) => {
      if (error) this.channel.notices.emit({ kind: "refused", code: error.code, request });
      else this.channel.notices.emit({ kind: "slow_invitation", opponent });
      this.games.refresh();
    });
  }

  /** Ends a slow seek or challenge of the player's. */
  withdrawInvitation(invitation: string): void {
    const request = { type: "withdraw", invitation } as const;
    this.invitations.send(request, ({ error }) => {
      this.channel.tellRefusal(request, error);
      this.games.refresh();
    });
  }

  /** Ends a seek of the player's from the lobby's list, which another device may have made. */
  withdrawSeek({ seek, settings }: SeekEntry): void {
    if (settings.days_per_move) this.withdrawInvitation(seek);
    else if (this.search.value) this.withdraw();
    else this.queue.send({ type: "withdraw" });
  }

  acceptSeek(seek: string): void {
    if (!this.awaits("accept_seek")) this.accept({ type: "accept_seek", seek });
  }

  answer(challenge: string, accept: boolean): void {
    this.forget(challenge);
    const request = { type: "answer_challenge", challenge, accept } as const;
    if (accept) this.accept(request);
    else this.queue.send(request, () => this.games.refresh());
  }

  // The rest is for the session.

  /** `newSeat` is the player's latest room, if the last link did not know of it. */
  onWelcome(asAnotherPlayer: boolean, newSeat?: string): void {
    this.greeted = true;
    if (asAnotherPlayer) {
      this.queue.clear();
      this.invitations.clear();
    } else if (newSeat && (this.search.value || this.accepting)) {
      // The news of this pairing went down with the last link.
      this.queue.clear("challenge");
      this.onPaired(newSeat);
    }
    this.accepting = false;
    const search = this.search.value;
    if (search && !search.opponent) this.sendSearch({ type: "seek", settings: search.settings });
    else if (!this.awaits("challenge")) this.endOwnChallenge("lapsed");
    this.queue.open();
    this.invitations.open();
  }

  onLinkDown(): void {
    this.greeted = false;
    this.challenges.value = [];
    this.queue.clear("seek");
  }

  onEvent(event: ServerEvent): void {
    const search = this.search.value;
    if (event.type === "paired") {
      // A tournament calls its players by their list of games.
      const isAwaited = !event.tournament && (!event.slow || this.accepting);
      if (isAwaited) this.onPaired(event.room, event.slow);
      else if (event.slow) this.channel.notices.emit({ kind: "slow_game", room: event.room });
    } else if (event.type === "nobody_came") {
      this.search.value = search && { ...search, offeredBot: event.bot };
    } else if (event.type === "seek_ended") {
      // A seek that the server has yet to answer is a later one than that which ended.
      if (!search || search.opponent || this.awaits("seek")) return;
      this.search.value = null;
      this.channel.notices.emit({ kind: "seek_ended" });
    } else if (event.type === "challenged" && this.challenges.value.length < mostChallenges) {
      const isSlow = Boolean(event.settings.days_per_move);
      if (!isSlow) this.challenges.value = [...this.challenges.value, event];
      this.channel.notices.emit({ kind: "challenged", from: event.from, isSlow });
    } else if (event.type === "challenge_ended") {
      const { challenge, why } = event;
      const slow = this.games.challenges.value.find((open) => open.challenge === challenge);
      this.forget(challenge);
      if (search?.challenge === challenge && why !== "accepted") this.endOwnChallenge(why);
      if (slow && why === "declined" && slow.from.id === this.player.value?.id)
        this.channel.notices.emit({ kind: "challenge_ended", opponent: slow.to, why });
    }
  }

  private sendSearch(request: Request<"seek" | "challenge">): void {
    this.latestSearch = request;
    this.queue.send(request, ({ reply, error }) => {
      this.channel.tellRefusal(request, error);
      const search = this.search.value;
      if (request !== this.latestSearch || !search || error?.code === "lost") return;
      if (!reply) this.search.value = null;
      else if ("challenge" in reply) this.search.value = { ...search, challenge: reply.challenge };
    });
  }

  private accept(request: Request<"accept_seek" | "answer_challenge">): void {
    this.accepting = true;
    this.queue.send(request, ({ error, resent }) => {
      if (error && error.code !== "lost") this.accepting = false;
      if (!resent) this.channel.tellRefusal(request, error);
    });
  }

  private awaits(type: Request["type"]): boolean {
    return this.queue.unanswered.some((request) => request.type === type);
  }

  private forget(challenge: string): void {
    this.challenges.value = this.challenges.value.filter((open) => open.challenge !== challenge);
  }

  private onPaired(room: string, isSlow = false): void {
    if (isSlow) this.withdraw();
    this.search.value = null;
    this.accepting = false;
    this.takeSeat(room);
    this.channel.notices.emit({ kind: "paired", room });
  }

  private endOwnChallenge(why: "declined" | "lapsed"): void {
    const opponent = this.search.value?.opponent;
    if (!opponent) return;
    this.search.value = null;
    this.channel.notices.emit({ kind: "challenge_ended", opponent, why });
  }
}
