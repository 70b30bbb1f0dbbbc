// The server sends all the time that is left until the flag. `common/rules/clock_face.hpp` reads it in the same way.
import type { Settings } from "./protocol";

export interface ClockFace {
  /** The main time, or in byo-yomi what is left of the current period. */
  shown: number;
  /** Those not yet spent, the current one included. */
  periods: number;
  inByoYomi: boolean;
}

function byoYomiTime({ clock }: Settings): number {
  return (clock?.periods ?? 0) * (clock?.period_ms ?? 0);
}

export function startingTime(settings: Settings, seat: number): number | null {
  const { clock } = settings;
  return clock ? ((seat === 1 && clock.opponent_base_ms) || clock.base_ms) + byoYomiTime(settings) : null;
}

export function faceOf(settings: Settings, left: number): ClockFace {
  const { periods = 0, period_ms: period = 0 } = settings.clock ?? {};
  const mainTime = left - byoYomiTime(settings);
  if (!periods || mainTime > 0) return { shown: mainTime, periods, inByoYomi: false };
  const unspent = Math.ceil(left / period);
  return { shown: left - Math.max(unspent - 1, 0) * period, periods: unspent, inByoYomi: true };
}

/** How long until this seat's clock warns, and below zero while it does. With byo-yomi, only a period's end does. */
export function untilLow(settings: Settings, seat: number, left: number): number {
  const { periods, period_ms: period = 0 } = settings.clock ?? {};
  if (!periods) return left - Math.min(Math.max((startingTime(settings, seat) ?? 0) / 8, 10_000), 30_000);
  const { shown, inByoYomi } = faceOf(settings, left);
  return shown + (inByoYomi ? 0 : period) - Math.min(10_000, period / 2);
}

/** The same for a turn's deadline: a slow game's, or the half hour of a tournament's game with no clock. */
export function untilDueSoon({ days_per_move }: Settings, due: number): number {
  return due - (days_per_move ? 60 : 5) * 60_000;
}
