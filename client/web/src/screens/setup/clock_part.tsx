import "./new_game.css";

import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { session } from "../../app/session";
import type { Settings } from "../../session/protocol";
import { daysText, minuteMs, timeControlText, type TimeControl } from "../../text/clock_wording";
import { tr } from "../../text/tr";
import { Choice, Select } from "../../ui/widgets";
import { clockPresets, usualDays, type PartProps } from "./game_setup";

interface ClockPartProps extends PartProps {
  /** Whether time odds, and slow games, are on offer. */
  odds?: boolean;
  slow?: boolean;
  onlySlow?: boolean;
}

const minuteChoices = [1, 2, 3, 5, 10, 15, 20, 30, 60];

function clockDetail({ clock, days_per_move, bot }: Settings): string {
  if (days_per_move) {
    return session.player.value?.account
      ? tr("Come and go as you like: only the deadline of each move counts.")
      : tr("This game lives in this browser, unless you register.");
  }
  if (!clock) {
    if (bot) return tr("Take as long as you like.");
    return tr(
      "Think as long as you like. But if you leave on your turn, your opponent may claim the win after {0} s.",
      (session.welcome.value?.limits.claim_after_ms ?? 0) / 1000,
    );
  }
  const { base_ms, increment_ms = 0, periods, period_ms = 0, opponent_base_ms } = clock;
  const minutes = base_ms / minuteMs;
  if (opponent_base_ms) {
    return tr(
      "You have {0} min, and your opponent {1} min. A game with odds is not rated.",
      minutes,
      opponent_base_ms / minuteMs,
    );
  }
  if (!periods) return tr("{0} min each, and {1} s more with every move.", minutes, increment_ms / 1000);
  return tr(
    "{0} min each, then {1} × {2} s. A period is spent only if you use all of it.",
    minutes,
    periods,
    period_ms / 1000,
  );
}

interface NumberSelectProps {
  label: string;
  values: number[];
  value: number;
  nameOf?: (value: number) => string;
  onChange: (value: number) => void;
}

export function NumberSelect({
  label,
  values,
  value,
  nameOf = String,
  onChange,
}: NumberSelectProps): JSX.Element {
  return (
    <Select
      label={label}
      options={values.map((each) => ({ id: String(each), name: nameOf(each) }))}
      value={String(value)}
      onChange={(id) => onChange(Number(id))}
    />
  );
}

function ClockFigures({ clock, pick, odds }: ClockPartProps & { clock: TimeControl }): JSX.Element {
  const change = (figures: Partial<TimeControl>): void => {
    const changed = { ...clock, ...figures };
    if (changed.opponent_base_ms === changed.base_ms) delete changed.opponent_base_ms;
    pick({ clock: changed });
  };
  const figure = (label: string, name: keyof TimeControl, unit: number, values: number[]): JSX.Element => (
    <NumberSelect
      label={label}
      values={values}
      value={(clock[name] ?? 0) / unit}
      onChange={(value) => change({ [name]: value * unit })}
    />
  );
  const minutesLabel = clock.opponent_base_ms ? tr("Your minutes") : tr("Minutes each");
  return (
    <div class="custom-clock">
      {figure(minutesLabel, "base_ms", minuteMs, minuteChoices)}
      {odds && (
        <NumberSelect
          label={tr("Your opponent's minutes")}
          values={[0, ...minuteChoices.filter((minutes) => minutes * minuteMs !== clock.base_ms)]}
          value={(clock.opponent_base_ms ?? 0) / minuteMs}
          nameOf={(minutes) => (minutes ? String(minutes) : tr("Same"))}
          onChange={(minutes) => change({ opponent_base_ms: minutes * minuteMs || undefined })}
        />
      )}
      {clock.periods ? (
        <>
          {figure(tr("Periods"), "periods", 1, [1, 2, 3, 5, 10])}
          {figure(tr("Seconds in a period"), "period_ms", 1000, [5, 10, 15, 20, 30, 60])}
        </>
      ) : (
        figure(tr("Seconds more with every move"), "increment_ms", 1000, [0, 1, 2, 3, 5, 10, 15, 30, 60])
      )}
    </div>
  );
}

/** The one chooser of a game's pace, wherever a game is made. */
export function ClockPart(props: ClockPartProps): JSX.Element {
  const { settings, pick } = props;
  const { clock, days_per_move: days } = settings;
  const presets = clockPresets.map((preset) => timeControlText(preset));
  const text = clock ? timeControlText(clock) : "";
  const [wantsCustom, setWantsCustom] = useState(Boolean(clock && !presets.includes(text)));
  const isCustom = clock && (wantsCustom || !presets.includes(text));
  const kind = days ? "days" : clock?.periods ? "byo-yomi" : isCustom ? "custom" : text;
  const onChange = (id: string): void => {
    const base = { base_ms: clock?.base_ms ?? 15 * minuteMs, opponent_base_ms: clock?.opponent_base_ms };
    const ownKinds: Record<string, TimeControl> = {
      custom: { ...base, increment_ms: clock?.increment_ms ?? 0 },
      "byo-yomi": { ...base, periods: 5, period_ms: 30_000 },
    };
    setWantsCustom(id in ownKinds);
    pick({
      clock: ownKinds[id] ?? clockPresets[presets.indexOf(id)] ?? null,
      days_per_move: id === "days" ? usualDays : undefined,
    });
  };
  return (
    <div class="clock-part">
      <Choice
        label={tr("Clock")}
        options={[
          { id: "", name: tr("None") },
          ...presets.map((id) => ({ id, name: id })),
          { id: "custom", name: tr("Custom") },
          { id: "byo-yomi", name: tr("Byo-yomi") },
          { id: "days", name: tr("Slow game") },
        ].map((option) => ({ ...option, disabled: option.id === "days" ? !props.slow : props.onlySlow }))}
        columns={3}
        value={kind}
        onChange={onChange}
        detail={clockDetail(settings)}
      />
      {days ? (
        <NumberSelect
          label={tr("Days a move")}
          values={[1, 2, 3, 5, 7, 10, 14]}
          value={days}
          nameOf={daysText}
          onChange={(days_per_move) => pick({ days_per_move })}
        />
      ) : (
        isCustom && <ClockFigures {...props} clock={clock} />
      )}
    </div>
  );
}
