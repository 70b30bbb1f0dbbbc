import type { JSX } from "preact";

import { session } from "../../app/session";
import { afterAskingAboutClocks } from "../../app/start_game";
import type { Settings } from "../../session/protocol";
import { timeControlText } from "../../text/clock_wording";
import { settingsSummary } from "../../text/game_wording";
import { tr, trCount } from "../../text/tr";
import { Toggle } from "../../ui/widgets";
import { clockPresets, fit, usualDays } from "../setup/game_setup";
import { lastPicked, openNewGame } from "../setup/new_game";
import { openRegistration } from "./account_links";
import { RulesChoice } from "./rules_choice";

type Clock = (typeof clockPresets)[number];

function paceName({ base_ms }: Clock): string {
  const minutes = base_ms / 60_000;
  if (minutes < 3) return tr("Bullet");
  return minutes < 10 ? tr("Blitz") : minutes < 30 ? tr("Rapid") : tr("Classical");
}

function ClockTile({ clock }: { clock: Clock }): JSX.Element {
  const { rules, rated } = lastPicked.value;
  const settings = fit({ kind: "seek" }, { rules, size: 15, clock, rated }, session.player.value);
  const search = session.pairing.search.value;
  const isSought =
    !!search && !search.opponent && settingsSummary(search.settings) === settingsSummary(settings);
  return (
    <button
      class="button"
      aria-current={isSought}
      onClick={() => isSought || afterAskingAboutClocks(() => session.pairing.seek(settings))}
    >
      <b>{timeControlText(clock)}</b> <span>{paceName(clock)}</span>
    </button>
  );
}

function SlowTile(): JSX.Element {
  const { rules, rated } = lastPicked.value;
  const picked = { rules, size: 15, days_per_move: usualDays, rated };
  const settings = fit({ kind: "seek" }, picked, session.player.value);
  const isSought = session.games.seeks.value.some(
    (own) => settingsSummary(own.settings) === settingsSummary(settings),
  );
  return (
    <button
      class="button"
      aria-current={isSought}
      onClick={() => isSought || session.pairing.invite(settings)}
    >
      <b>{trCount("{0} day", "{0} days", usualDays)}</b> <span>{tr("Slow")}</span>
    </button>
  );
}

export function QuickPairing(): JSX.Element {
  const { rules = "freestyle", rated = false } = lastPicked.value;
  const hasAccount = session.player.value?.account ?? false;
  const pick = (change: Settings): void => {
    lastPicked.value = { ...lastPicked.value, ...change };
  };
  return (
    <section class="panel quick-pairing">
      <div class="row">
        <h2 class="grow">{tr("Quick pairing")}</h2>
        <Toggle
          label={tr("Rated")}
          detail={hasAccount ? tr("With no takebacks") : tr("Needs an account")}
          value={rated && hasAccount}
          onChange={(on) => {
            pick({ rated: on });
            if (!hasAccount) openRegistration();
          }}
        />
      </div>
      <RulesChoice value={rules} onChange={(id) => pick({ rules: id })} />
      <div class="paces">
        {clockPresets.map((clock) => (
          <ClockTile clock={clock} />
        ))}
        <SlowTile />
        <button class="button" onClick={() => openNewGame({ kind: "seek" })}>
          <b aria-hidden="true">…</b> <span>{tr("Custom")}</span>
        </button>
      </div>
    </section>
  );
}
