import { signal } from "@preact/signals";
import type { Events, Player, Request, ServerEvent, Settings } from "./protocol";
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
  /** The oldest comes first. */
  readonly challenges = signal<Events["challenged"][]>([]);
  private readonly queue: RequestQueue;
  private greeted = false;
  private latestSearch?: Request;
  /** A challenge has been accepted, and its room not named yet. */
  private accepting = false;

  constructor(
    private readonly channel: Channel,
    private readonly takeSeat: (code: string) => void,
  ) {
    this.queue = new RequestQueue(channel);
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

  answer(challenge: string, accept: boolean): void {
    this.forget(challenge);
    this.accepting ||= accept;
    const request = { type: "answer_challenge", challenge, accept } as const;
    this.queue.send(request, ({ error, resent }) => {
      if (accept && !resent) this.channel.tellRefusal(request, error);
    });
  }

  // The rest is for the session.

  /** `newSeat` is the player's latest room, if the last link did not know of it. */
  onWelcome(asAnotherPlayer: boolean, newSeat?: string): void {
    this.greeted = true;
    if (asAnotherPlayer) {
      this.queue.clear();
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
  }

  onLinkDown(): void {
    this.greeted = false;
    this.challenges.value = [];
    this.queue.clear("seek");
  }

  onEvent(event: ServerEvent): void {
    const search = this.search.value;
    if (event.type === "paired") {
      this.onPaired(event.room);
    } else if (event.type === "nobody_came") {
      this.search.value = search && { ...search, offeredBot: event.bot };
    } else if (event.type === "seek_ended") {
      // A seek that the server has yet to answer is a later one than that which ended.
      if (!search || search.opponent || this.awaits("seek")) return;
      this.search.value = null;
      this.channel.notices.emit({ kind: "seek_ended" });
    } else if (event.type === "challenged" && this.challenges.value.length < mostChallenges) {
      this.challenges.value = [...this.challenges.value, event];
      this.channel.notices.emit({ kind: "challenged", from: event.from });
    } else if (event.type === "challenge_ended") {
      this.forget(event.challenge);
      if (search?.challenge === event.challenge && event.why !== "accepted") this.endOwnChallenge(event.why);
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

  private awaits(type: Request["type"]): boolean {
    return this.queue.unanswered.some((request) => request.type === type);
  }

  private forget(challenge: string): void {
    this.challenges.value = this.challenges.value.filter((open) => open.challenge !== challenge);
  }

  private onPaired(room: string): void {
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
