// Small things that several of a tournament's screens show.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";

import { session } from "../../app/session";
import type { Player, Standing, Tournament } from "../../session/protocol";
import { seatName } from "../../text/game_wording";
import { tr } from "../../text/tr";
import { useCountdown } from "../../ui/countdown";
import { IconButton } from "../../ui/widgets";
import { pointsText } from "./score_wording";
import { progressWording } from "./tournament_wording";

export interface TournamentProps {
  tournament: Tournament;
}

/** The server's AI is named in the reader's language. */
export function nameOf(player: Player): string {
  return seatName(player.id.startsWith("ai:") ? { bot: player.id.slice("ai:".length) } : { player });
}

export function Name({ of }: { of: Player }): JSX.Element {
  return (
    <span class="clip" dir="auto">
      {nameOf(of)}
    </span>
  );
}

/** The round or the countdown. `answeredAt` is by Session.now(). */
export function Progress({ tournament, answeredAt }: TournamentProps & { answeredAt: number }): JSX.Element {
  const age = session.now() - answeredAt;
  const lefts = [tournament.next_in_ms, tournament.ends_in_ms].map((ms = 0) => ms - age);
  useCountdown(lefts.find((left) => left > 0) ?? null);
  const { name, detail } = progressWording(tournament, age);
  return (
    <span class="progress">
      <b>{name}</b> <span class="quiet">{detail}</span>
    </span>
  );
}

export function QrCode({ text }: { text: string }): JSX.Element {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(text, { border: 4 });
    const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
    return { size, path: squares.join("") };
  }, [text]);
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={tr("QR code")}>
      <path d={path} />
    </svg>
  );
}

/** Enough for all who share a step, as a rule. */
export const podiumRows = 8;

/** `rows` start with the first place. There is none until somebody has scored. */
export function Podium({ rows }: { rows: Standing[] }): JSX.Element | null {
  const best = rows.filter(({ score, played, status }) => score + played > 0 && status !== "removed");
  if (!best[0]?.score) return null;
  const step = (rank: number): JSX.Element | undefined => {
    const sharers = best.filter((row) => row.rank === rank);
    return (
      sharers[0] && (
        <li class={`rank-${rank}`}>
          {sharers.map(({ player }) => (
            <b dir="auto">{nameOf(player)}</b>
          ))}
          {sharers.at(-1) === rows[podiumRows - 1] && <b>…</b>}
          <span class="quiet">{tr("Points: {0}", pointsText(sharers[0].score))}</span>
          <span class="step">{rank}</span>
        </li>
      )
    );
  };
  return (
    <ol class="podium" aria-label={tr("Podium")}>
      {[1, 2, 3].map(step)}
    </ol>
  );
}

interface StepperProps {
  text: string;
  back: string;
  next: string;
  /** Each is absent at its end. */
  onBack?: false | (() => void);
  onNext?: false | (() => void);
}

export function Stepper({ text, back, next, onBack, onNext }: StepperProps): JSX.Element {
  return (
    <div class="row stepper">
      <IconButton icon="back" label={back} aria-disabled={!onBack} onClick={onBack || undefined} />
      <span class="small">{text}</span>
      <IconButton icon="next" label={next} aria-disabled={!onNext} onClick={onNext || undefined} />
    </div>
  );
}

interface PagesProps {
  offset: number;
  size: number;
  total: number;
  onTurn: (offset: number) => void;
}

export function Pages({ offset, size, total, onTurn }: PagesProps): JSX.Element | null {
  if (offset === 0 && total <= size) return null;
  return (
    <Stepper
      text={tr("{0}–{1} of {2}", offset + 1, Math.min(offset + size, total), total)}
      back={tr("Previous page")}
      next={tr("Next page")}
      onBack={offset > 0 && (() => onTurn(Math.max(0, offset - size)))}
      onNext={offset + size < total && (() => onTurn(offset + size))}
    />
  );
}
