// Turning what an organiser has picked into a request.
import type { Requests } from "../../session/protocol";

export type Picked = Required<Omit<Requests["create_tournament"], "key" | "starts_at_ms">> & {
  /** As a `datetime-local` field has it. Null if the organiser starts it by hand. */
  startsAt: string | null;
};

export const roundChoices = Array.from({ length: 50 }, (_, i) => i + 1);

const dayMs = 86_400_000;
const latestStartMs = 365 * dayMs;

/** Such as "2026-12-31T19:30", on this device's calendar. */
export function localDateAndTime(msSince1970: number): string {
  const offsetMs = new Date(msSince1970).getTimezoneOffset() * 60_000;
  return new Date(msSince1970 - offsetMs).toISOString().slice(0, "YYYY-MM-DDTHH:MM".length);
}

export function isPossibleStart(startsAtMs: number, now: number): boolean {
  return startsAtMs > now && startsAtMs <= now + latestStartMs;
}

/** Leaves out what the format has no use for, and what only a single game can have. */
export function planOf(picked: Picked): Requests["create_tournament"] {
  const { format, startsAt } = picked;
  const { rules, size, opening, clock, days_per_move, rated, listed } = picked.settings;
  return {
    name: picked.name.trim(),
    format,
    settings: {
      rules,
      size,
      opening,
      clock: clock && { ...clock, opponent_base_ms: undefined },
      days_per_move: format === "arena" ? undefined : days_per_move,
      rated,
      listed,
    },
    rounds: format === "swiss" ? picked.rounds : undefined,
    double: (format === "round_robin" && picked.double) || undefined,
    duration_ms: format === "arena" ? picked.duration_ms : undefined,
    pause_ms: picked.pause_ms,
    starts_at_ms: startsAt === null ? undefined : new Date(startsAt).getTime(),
  };
}
