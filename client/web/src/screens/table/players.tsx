import type { JSX } from "preact";

import { faceOf, untilDueSoon, untilLow } from "../../session/clock_face";
import { clockText, minuteMs, timeLeftText } from "../../text/clock_wording";
import { levelWording, ratingChangeText, seatName } from "../../text/game_wording";
import { tr } from "../../text/tr";
import { useCountdown } from "../../ui/countdown";
import { Icon } from "../../ui/icon";
import { Stone } from "../../ui/widgets";
import { PlayerName } from "../shared/player_name";
import type { TableProps } from "./table_props";
import { isAway, scoreText, seatStatus } from "./table_wording";

export function Clock({ room, view, seat }: TableProps & { seat: number }): JSX.Element | null {
  const { settings, seats, paused } = view.snapshot;
  const hasTurn = room.turn.value?.seat === seat;
  const isRunning = hasTurn && !room.isPaused.value && !paused;
  const due = hasTurn ? room.dueIn() : null;
  const left = due ?? room.clock(seat);
  const { shown, periods, inByoYomi } = faceOf(settings, left ?? 0);
  useCountdown(isRunning ? left : null, shown < 10_000 ? 100 : due && due > minuteMs ? minuteMs : 1000);
  if (left === null) return null;
  const isLow = (due === null ? untilLow(settings, seat, left) : untilDueSoon(settings, due)) < 0;
  const classes = ["clock", isRunning && "running", isLow && "low", due !== null && "days"];
  const period = (settings.clock?.period_ms ?? 0) / 1000;
  return (
    <span
      class={classes.filter(Boolean).join(" ")}
      role="timer"
      aria-label={tr("Clock of {0}", seatName(seats[seat]))}
    >
      {period > 0 && <small class={inByoYomi ? "periods begun" : "periods"}>{`${periods}×${period} `}</small>}
      {due === null ? clockText(shown) : timeLeftText(due)}
    </span>
  );
}

function PlayerCard(props: TableProps & { seat: number }): JSX.Element {
  const { room, view, seat } = props;
  const sitter = view.snapshot.seats[seat] ?? view.departed[seat];
  // A seat with no colour has been taken since the game.
  const change = sitter?.colour ? room.result.value?.rating_changes?.[seat] : undefined;
  // In a tournament it would be taken for the points there.
  const score = view.snapshot.tournament ? "" : scoreText(view.snapshot.score, seat);
  return (
    <div class={room.turn.value?.seat === seat ? "player acting" : "player"}>
      <Stone colour={sitter?.colour} size={view.snapshot.settings.size} />
      <div class="row name">
        {sitter?.bot ? (
          <b class="row bot" role="img" aria-label={seatName(sitter)}>
            <Icon name="computer" />
            <span class="clip">{levelWording(sitter.bot).name}</span>
          </b>
        ) : (
          <PlayerName of={sitter} rules={view.snapshot.settings.rules} />
        )}
        {change !== undefined && (
          <b class={change < 0 ? "small error" : "small gain"}>{ratingChangeText(change)}</b>
        )}
        {score && (
          <b class="score" role="img" aria-label={tr("Score {0}", score)} title={tr("Score {0}", score)}>
            {score}
          </b>
        )}
      </div>
      <span class={isAway(view.snapshot, seat) ? "status clip error" : "status clip quiet"}>
        {seatStatus(view, seat)}
      </span>
      <Clock {...props} />
    </div>
  );
}

/** The player's own card comes second. */
export function Players(props: TableProps): JSX.Element {
  const seats = props.view.seat === 0 ? [1, 0] : [0, 1];
  return (
    <div class="players">
      {seats.map((seat) => (
        <PlayerCard key={seat} {...props} seat={seat} />
      ))}
    </div>
  );
}
