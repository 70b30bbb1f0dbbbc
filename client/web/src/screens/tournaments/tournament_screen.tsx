import "./tournaments.css";

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import { Entrance } from "../../app/entrance";
import { Screen } from "../../app/screen";
import { session } from "../../app/session";
import { StatusCard } from "../../app/status_card";
import type { Standing } from "../../session/protocol";
import { organises } from "../../session/tournament_actions";
import { openingWording, rulesWording } from "../../text/game_wording";
import { tr } from "../../text/tr";
import { useWakeLock } from "../../ui/wake_lock";
import { Tabs } from "../../ui/widgets";
import { useLive } from "./asking";
import { Boards } from "./boards";
import { openEntrant } from "./entrant_dialog";
import { enterToLook } from "./onlooker";
import { OrganiserCard } from "./organiser";
import { OwnPart } from "./own_part";
import { Pages, Podium, podiumRows, Progress, type TournamentProps } from "./parts";
import { scoringWording } from "./score_wording";
import { Sharing } from "./sharing";
import { CrossTable, Standings } from "./standings";
import { isAtWall } from "./to_the_board";
import { entrantsText, formatWording, lateEntryText, planSummary, refusalText } from "./tournament_wording";
import { numberInView, showInView, textInView } from "./view";
import { Wall } from "./wall";

const tabs = ["standings", "cross", "boards", "details"] as const;
type Tab = (typeof tabs)[number];

const rowsAPage = 30;

function Details({ tournament }: TournamentProps): JSX.Element {
  const { format, settings, organiser, code } = tournament;
  const facts = [
    formatWording(format),
    rulesWording(settings.rules ?? ""),
    { name: tr("Opening"), detail: openingWording(settings.opening ?? "").detail },
    { name: tr("Late entry"), detail: lateEntryText(tournament) },
    ...scoringWording(format),
    { name: tr("Organiser"), detail: organiser.name },
    { name: tr("Code"), detail: code },
  ];
  return (
    <dl class="facts">
      {facts
        .filter(({ detail }) => detail)
        .map(({ name, detail }) => (
          <>
            <dt>{name}</dt>
            <dd class="quiet">{detail}</dd>
          </>
        ))}
    </dl>
  );
}

function Rows({ tournament, tab }: TournamentProps & { tab: Tab }): JSX.Element {
  const { entrants, standings } = tournament;
  const offset = numberInView("from");
  // The server sends fewer rows where each has many games.
  const size = standings.length > 0 && offset + standings.length < entrants ? standings.length : rowsAPage;
  const table = { tournament, onOpen: (row: Standing) => openEntrant({ tournament }, row) };
  if (entrants === 0) return <p class="empty">{tr("Nobody has joined yet.")}</p>;
  return (
    <>
      <Pages offset={offset} size={size} total={entrants} onTurn={(from) => showInView({ from })} />
      {tab === "cross" ? <CrossTable {...table} /> : <Standings {...table} />}
      {tournament.state !== "open" && (
        <p class="quiet small hint">{tr("Click a player for their games and tie-breaks.")}</p>
      )}
    </>
  );
}

function Winners({ code }: { code: string }): JSX.Element {
  const { answer } = useLive("get_tournament", { tournament: code, limit: podiumRows });
  return <Podium rows={answer?.tournament.standings ?? []} />;
}

function Hall({
  tournament,
  answeredAt,
  tab,
}: TournamentProps & { answeredAt: number; tab: Tab }): JSX.Element {
  const { code, state, entrants, me, settings } = tournament;
  const names = {
    standings: tr("Standings"),
    cross: tr("Cross-table"),
    boards: tr("Boards"),
    details: tr("Details"),
  };
  // A phone that has gone to sleep would miss the next round.
  useWakeLock(state !== "finished" && me?.status === "active" && !settings.days_per_move);
  return (
    <div class="page tournament">
      <div class="cards">
        <section class="panel">
          <h2>
            <Progress tournament={tournament} answeredAt={answeredAt} />
          </h2>
          <p class="quiet small">{`${entrantsText(entrants)} · ${planSummary(tournament)}`}</p>
          <OwnPart tournament={tournament} />
        </section>
        {state !== "finished" && organises(tournament, session.welcome.value) && (
          <OrganiserCard tournament={tournament} />
        )}
        <Sharing tournament={tournament} />
      </div>
      <section class="panel results">
        {state === "finished" && <Winners code={code} />}
        <Tabs<Tab>
          tabs={tabs.map((id) => ({ id, name: names[id] }))}
          value={tab}
          onChange={(id) => showInView({ tab: id === "standings" ? null : id, from: null, round: null })}
        >
          {tab === "boards" ? (
            <Boards tournament={tournament} />
          ) : tab === "details" ? (
            <Details tournament={tournament} />
          ) : (
            <Rows tournament={tournament} tab={tab} />
          )}
        </Tabs>
      </section>
    </div>
  );
}

/** Comes in for a visitor who has no name yet. True until that has been tried. */
function useEnteringToLook(): boolean {
  const [isEntering, setEntering] = useState(session.status.peek() === "needs_name");
  useEffect(() => {
    // If it is refused, the entrance says why or asks for what is missing.
    const finish = (): void => setEntering(false);
    if (isEntering) enterToLook().then(finish, finish);
  }, []);
  return isEntering && session.status.value !== "lost";
}

export function TournamentScreen({ code }: { code: string }): JSX.Element {
  const isEntering = useEnteringToLook();
  const tab = tabs.find((id) => id === textInView("tab")) ?? "standings";
  const hasRows = !isAtWall() && (tab === "standings" || tab === "cross");
  const rows = hasRows
    ? { offset: numberInView("from"), limit: rowsAPage, games: tab === "cross" }
    : { limit: podiumRows };
  const { answer, answeredAt, error } = useLive("get_tournament", { tournament: code, ...rows });
  const tournament = error === "no_such_tournament" ? undefined : answer?.tournament;
  if (tournament && isAtWall() && session.isUnderWay.value)
    return <Wall tournament={tournament} answeredAt={answeredAt} />;
  const content = tournament ? (
    <Hall tournament={tournament} answeredAt={answeredAt} tab={tab} />
  ) : error ? (
    <StatusCard title={tr("Could not open the tournament")} text={refusalText(error, "get_tournament")}>
      <a class="button" href="./">
        {tr("Go to the lobby")}
      </a>
    </StatusCard>
  ) : (
    <p class="empty">{tr("Loading…")}</p>
  );
  return (
    <Screen title={tournament?.name ?? tr("Tournament")}>
      {!isEntering && <Entrance>{content}</Entrance>}
    </Screen>
  );
}
