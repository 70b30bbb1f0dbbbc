import "./tournaments.css";

import { signal } from "@preact/signals";
import type { JSX } from "preact";

import { tr } from "../../text/tr";
import { Button, Choice } from "../../ui/widgets";
import { usePaging } from "../lobby/paging";
import { SteadyList } from "../lobby/steady_list";
import { useLive } from "./asking";
import { openNewTournament } from "./new_tournament";
import { nameOf, Progress, type TournamentProps } from "./parts";
import { entrantsText, planSummary, refusalText } from "./tournament_wording";

/** It outlasts the screen, so that coming back from a tournament finds the same list. */
const showsFinished = signal(false);

function Entry({ tournament, answeredAt }: TournamentProps & { answeredAt: number }): JSX.Element {
  const {
    code,
    name,
    state,
    entrants,
    me,
    standings: [first],
  } = tournament;
  const winner = state === "finished" && first && first.score > 0 ? first.player : null;
  return (
    <a class="entry tournament-entry" href={`./t/${code}`}>
      <span class="row">
        <b class="clip" dir="auto">
          {name}
        </b>
        {me && me.status !== "withdrawn" && me.status !== "removed" && (
          <span class="tag accent">{tr("joined")}</span>
        )}
      </span>
      <span class="small clip">
        {winner ? (
          tr("First place: {0}", nameOf(winner))
        ) : (
          <Progress tournament={tournament} answeredAt={answeredAt} />
        )}
      </span>
      <span class="quiet small">{`${entrantsText(entrants)} · ${planSummary(tournament)}`}</span>
    </a>
  );
}

function Entries({ finished }: { finished: boolean }): JSX.Element {
  const { after, buttons } = usePaging();
  const { answer, answeredAt, error } = useLive("list_tournaments", { finished, after });
  const none = finished ? tr("No tournament has finished yet.") : tr("No tournament is open or running.");
  const blank = <p class="empty">{answer ? none : error ? refusalText(error, "") : tr("Loading…")}</p>;
  return (
    <>
      <SteadyList
        key={after}
        items={answer?.tournaments ?? []}
        keyOf={({ code }) => code}
        rowClass=""
        blank={blank}
      >
        {(tournament) => <Entry tournament={tournament} answeredAt={answeredAt} />}
      </SteadyList>
      {buttons(answer?.next)}
    </>
  );
}

/** For the lobby. */
export function TournamentList(): JSX.Element {
  const finished = showsFinished.value;
  return (
    <>
      <div class="row tournament-tools">
        <Choice
          label={tr("Tournaments")}
          options={[
            { id: false, name: tr("Open and running") },
            { id: true, name: tr("Finished") },
          ]}
          value={finished}
          onChange={(id) => (showsFinished.value = id)}
        />
        <Button onClick={openNewTournament}>{tr("New tournament")}</Button>
      </div>
      <Entries key={finished} finished={finished} />
    </>
  );
}
