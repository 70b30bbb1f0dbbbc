// Time controls, and the time that is left, in the player's words.
import type { Settings } from "../session/protocol";
import { tr, trCount } from "./tr";

export type TimeControl = NonNullable<Settings["clock"]>;

export const minuteMs = 60_000;

function short(value: number): number {
  return Number(value.toPrecision(4));
}

function sideText({ increment_ms = 0, periods, period_ms = 0 }: TimeControl, baseMs: number): string {
  const minutes = short(baseMs / minuteMs);
  return periods
    ? tr("{0} min + {1}×{2} s", minutes, periods, short(period_ms / 1000))
    : `${minutes}+${short(increment_ms / 1000)}`;
}

/** Such as "5+3". Odds are told from the side of the reader's seat, if they have one. A game's maker has seat 0. */
export function timeControlText(clock: TimeControl, seat?: number | null): string {
  const [makers, others] = [sideText(clock, clock.base_ms), sideText(clock, clock.opponent_base_ms ?? 0)];
  if (!clock.opponent_base_ms) return makers;
  if (typeof seat !== "number") return tr("{0} against {1}", makers, others);
  return tr("you {0}, they {1}", ...(seat === 0 ? [makers, others] : [others, makers]));
}

export function daysText(days: number): string {
  return trCount("{0} day a move", "{0} days a move", days);
}

/** With tenths of a second when little is left. */
export function clockText(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const two = (value: number): string => String(Math.floor(value) % 60).padStart(2, "0");
  if (seconds < 10) return `0:${two(seconds)}.${Math.floor(ms / 100) % 10}`;
  if (seconds < 3600) return `${Math.floor(seconds / 60)}:${two(seconds)}`;
  return `${Math.floor(seconds / 3600)}:${two(seconds / 60)}:${two(seconds)}`;
}

/** Such as "2 d 3 h". It never shows more than there is. */
export function timeLeftText(ms: number): string {
  const minutes = Math.floor(ms / minuteMs);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return tr("{0} d {1} h", Math.floor(hours / 24), hours % 24);
  if (hours > 0) return tr("{0} h {1} min", hours, minutes % 60);
  return minutes > 0 ? tr("{0} min", minutes) : clockText(ms);
}
