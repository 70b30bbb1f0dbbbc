import { computed, type Signal, signal } from "@preact/signals";
import { type Cancel, Timer } from "./environment";
import type { ErrorCode, Replies, RequestError, Requests, RequestType } from "./protocol";
import type { Session } from "./session";

const retryMs = 3000;
const aboutPeople: RequestType[] = ["profile", "list_players", "list_sanctions"];

/**
 * The latest answer to a question, which is asked only while a component or an effect reads `answer` or `error`:
 * `useMemo(() => new Query(session, "profile", { player }), [player])` needs no cleaning up. A question about
 * people or spectators is asked again when the server says that they have changed.
 */
export class Query<Type extends RequestType> {
  /** Null until the first has come. */
  readonly answer = computed(() => this.state.value.answer);
  readonly error = computed(() => this.state.value.error);
  private readonly state: Signal<{ answer: Replies[Type] | null; error: ErrorCode | null }>;
  private readonly timer: Timer;
  private stop?: Cancel;
  private asking = false;
  private isOutOfDate = false;

  constructor(
    private readonly session: Session,
    private readonly type: Type,
    private readonly fields: Requests[Type],
  ) {
    this.timer = new Timer(session.environment);
    const changes = computed(() => {
      const news = type === "list_spectators" ? session.room.value?.spectatorChanges : session.peopleChanges;
      const follows = type === "list_spectators" || aboutPeople.includes(type);
      return `${session.player.value?.id} ${follows && news?.value}`;
    });
    this.state = signal(
      { answer: null, error: null },
      {
        watched: () => {
          this.stop = changes.subscribe(() => queueMicrotask(() => this.refresh()));
        },
        unwatched: () => {
          this.stop?.();
          this.stop = undefined;
          this.timer.clear();
        },
      },
    );
  }

  /** Asks again, and keeps the last answer meanwhile. */
  refresh(): void {
    if (!this.stop || !this.session.player.peek()) return;
    this.isOutOfDate = this.asking;
    if (this.asking) return;
    this.asking = true;
    this.timer.clear();
    const fields = aboutPeople.includes(this.type) ? { ...this.fields, follow: true } : this.fields;
    this.session.ask(this.type, fields).then(
      (answer) => this.take(answer),
      (error: RequestError) => this.take(this.state.peek().answer, error),
    );
  }

  private take(answer: Replies[Type] | null, error?: RequestError): void {
    this.asking = false;
    this.state.value = { answer, error: error?.code ?? null };
    if (error && ["rate_limited", "unavailable", "lost"].includes(error.code)) {
      this.timer.set(error.retryMs ?? retryMs, () => this.refresh());
    } else if (this.isOutOfDate) {
      this.refresh();
    }
  }
}
