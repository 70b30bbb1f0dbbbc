import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { navigate } from "../../app/router";
import { session } from "../../app/session";
import type { RequestError, Settings } from "../../session/protocol";
import { minuteMs } from "../../text/clock_wording";
import { tr } from "../../text/tr";
import { askFirst, Dialog, openDialog } from "../../ui/dialog";
import { Button, Choice, Field, Toggle } from "../../ui/widgets";
import { openRegistration } from "../lobby/account_links";
import { ClockPart, NumberSelect } from "../setup/clock_part";
import { clockPresets, fit } from "../setup/game_setup";
import { lastPicked } from "../setup/new_game";
import { RulesPart } from "../setup/rules_part";
import { isPossibleStart, localDateAndTime, planOf, roundChoices, type Picked } from "./plan";
import { formatWording, planSummary, refusalText, spanText, type Format } from "./tournament_wording";

const longestName = 60;
const hourMs = 60 * minuteMs;
const durations = [10, 15, 20, 30, 45, 60, 90, 120, 180].map((minutes) => minutes * minuteMs);
const pauses = [0, 5, 10, 30, 60, 120, 300, 600, 900].map((seconds) => seconds * 1000);

interface PlanPartProps {
  picked: Picked;
  pick: (change: Partial<Picked>) => void;
}

function FormatPart({ picked, pick }: PlanPartProps): JSX.Element {
  const { format } = picked;
  return (
    <>
      <Choice<Format>
        label={tr("Format")}
        options={(["swiss", "round_robin", "arena"] as const).map((id) => ({
          id,
          name: formatWording(id).name,
        }))}
        value={format}
        onChange={(id) => pick({ format: id })}
        detail={formatWording(format).detail}
      />
      <div class="custom-clock">
        {format === "swiss" ? (
          <NumberSelect
            label={tr("Rounds")}
            values={roundChoices}
            value={picked.rounds}
            onChange={(rounds) => pick({ rounds })}
          />
        ) : format === "arena" ? (
          <NumberSelect
            label={tr("Length")}
            values={durations}
            value={picked.duration_ms}
            nameOf={spanText}
            onChange={(duration_ms) => pick({ duration_ms })}
          />
        ) : (
          <NumberSelect
            label={tr("Each pair meets")}
            values={[1, 2]}
            value={picked.double ? 2 : 1}
            nameOf={(times) => (times === 1 ? tr("Once") : tr("Twice"))}
            onChange={(times) => pick({ double: times === 2 })}
          />
        )}
        <NumberSelect
          label={format === "arena" ? tr("Pause between games") : tr("Pause between rounds")}
          values={pauses}
          value={picked.pause_ms}
          nameOf={spanText}
          onChange={(pause_ms) => pick({ pause_ms })}
        />
      </div>
    </>
  );
}

function StartPart({ picked: { startsAt }, pick }: PlanPartProps): JSX.Element {
  const [soon] = useState(() => localDateAndTime(Date.now() + 1.5 * hourMs).replace(/\d\d$/, "00"));
  return (
    <>
      <Choice
        label={tr("It starts")}
        options={[
          { id: false, name: tr("When I say") },
          { id: true, name: tr("At a set time") },
        ]}
        value={startsAt !== null}
        onChange={(isSet) => pick({ startsAt: isSet ? soon : null })}
      />
      <Field
        label={tr("Date and time")}
        type="datetime-local"
        required
        disabled={startsAt === null}
        value={startsAt ?? ""}
        onInput={(event) => pick({ startsAt: event.currentTarget.value })}
      />
    </>
  );
}

function NewTournament({ onClose }: { onClose: () => void }): JSX.Element {
  const [picked, setPicked] = useState<Picked>(() => {
    const { rules, size, opening } = lastPicked.value;
    const settings = { rules, size, opening, clock: clockPresets[2], rated: false, listed: true };
    const lengths = { rounds: 5, double: false, duration_ms: 30 * minuteMs, pause_ms: 10_000 };
    return { name: "", format: "swiss", settings, ...lengths, startsAt: null };
  });
  const [problem, setProblem] = useState("");
  const [isSending, setSending] = useState(false);
  const player = session.player.value;
  const plan = planOf({ ...picked, settings: fit({ kind: "friend" }, picked.settings, player) });
  const settings = plan.settings ?? {};
  const pick = (change: Partial<Picked>): void => {
    setPicked({ ...picked, ...change });
    setProblem("");
  };
  const pickSettings = (change: Settings): void => pick({ settings: { ...picked.settings, ...change } });
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    if (isSending) return;
    if (plan.starts_at_ms !== undefined && !isPossibleStart(plan.starts_at_ms, Date.now()))
      return setProblem(tr("Pick a time that is still to come, and within a year."));
    setSending(true);
    session
      .ask("create_tournament", {
        ...plan,
        name: plan.name || tr("Club night"),
        key: session.environment.newKey(),
      })
      .then(
        ({ tournament }) => navigate(`./t/${tournament.code}`),
        (error: RequestError) => setProblem(refusalText(error.code, "create_tournament")),
      )
      .finally(() => setSending(false));
  };
  return (
    <Dialog title={tr("New tournament")} onClose={onClose} look="wide">
      <form class="stack" onSubmit={onSubmit}>
        <div class="new-game">
          <div class="stack">
            <Field
              label={tr("Name")}
              placeholder={tr("Club night")}
              maxLength={longestName}
              value={picked.name}
              onInput={(event) => pick({ name: event.currentTarget.value })}
            />
            <FormatPart picked={picked} pick={pick} />
            <StartPart picked={picked} pick={pick} />
            <Choice
              label={tr("Who can find it")}
              options={[
                { id: false, name: tr("Only with the link") },
                { id: true, name: tr("Anyone in the lobby") },
              ]}
              value={settings.listed ?? true}
              onChange={(listed) => pickSettings({ listed })}
            />
            <Toggle
              label={tr("Rated")}
              detail={tr("Guests cannot play in a rated tournament.")}
              value={settings.rated ?? false}
              disabled={!player?.account}
              onChange={(rated) => pickSettings({ rated })}
            />
          </div>
          <div class="stack">
            <RulesPart settings={settings} pick={pickSettings} />
            <ClockPart settings={settings} pick={pickSettings} slow={picked.format !== "arena"} />
          </div>
        </div>
        <div class="start-row">
          <span class="small grow">
            <span class="error" role="alert">
              {problem}
            </span>
            {!problem && <span class="quiet">{planSummary(plan)}</span>}
          </span>
          <Button type="submit" look="primary" aria-disabled={isSending}>
            {tr("Create")}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}

export function openNewTournament(): void {
  const welcome = session.welcome.value;
  if (welcome?.player.account || welcome?.host)
    return openDialog((close) => <NewTournament onClose={close} />);
  const text = tr(
    "It keeps the tournament yours on any device. Guests can still play in it, unless it is rated.",
  );
  askFirst({ title: tr("Organising needs an account"), text, yes: tr("Register") }, openRegistration);
}
