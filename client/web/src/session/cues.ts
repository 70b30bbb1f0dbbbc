import { faceOf, untilLow } from "./clock_face";
import { type Environment, Timer } from "./environment";
import { Emitter } from "./notice";
import { clockOf, type RoomView, stonesOf, turnOf } from "./room_view";

/** Something worth a sound. */
export type Cue = "start" | "stone" | "chat" | "low_time" | "win" | "loss" | "draw";

/** Follows the table. What was there at its first look is no news. */
export class CueWatcher extends Emitter<Cue> {
  private seen: RoomView | null = null;
  private warned = false;
  private readonly timer: Timer;

  constructor(private readonly environment: Environment) {
    super();
    this.timer = new Timer(environment);
  }

  look(view: RoomView | null, playerId?: string): void {
    const before = this.seen?.snapshot;
    this.seen = view;
    this.timer.clear();
    if (!turnOf(view)) this.warned = false;
    if (!view) return;
    const { game, chat } = view.snapshot;
    const lastLine = chat.at(-1);
    if (before) {
      if (turnOf(view) && game?.id !== before.game?.id) this.emit("start");
      if (stonesOf(view.snapshot).size > stonesOf(before).size) this.emit("stone");
      if (lastLine && lastLine.id !== before.chat.at(-1)?.id && lastLine.from.id !== playerId)
        this.emit("chat");
      if (game?.result && !before.game?.result) {
        const winner = game.result.seat;
        this.emit(winner === null ? "draw" : view.seat !== null && winner !== view.seat ? "loss" : "win");
      }
    }
    this.watchClock(view);
  }

  private watchClock(view: RoomView): void {
    if (turnOf(view)?.seat !== view.seat || view.pausedAt !== undefined || view.snapshot.paused) return;
    const left = clockOf(view, view.seat, this.environment.now());
    if (left === null) return;
    const { settings } = view.snapshot;
    const spare = untilLow(settings, view.seat, left);
    const { shown, periods } = faceOf(settings, left);
    if (spare < 0 && !this.warned) this.emit("low_time");
    this.warned = spare < 0;
    // Each period of byo-yomi has a warning of its own.
    if (spare >= 0 || periods > 1)
      this.timer.set((spare >= 0 ? spare : shown) + 1, () => this.watchClock(view));
  }
}
