import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";

import { session } from "../../app/session";
import type { PlayerEntry } from "../../session/protocol";
import { Query } from "../../session/query";
import { tr } from "../../text/tr";
import { Button } from "../../ui/widgets";
import { lastPicked, openNewGame } from "../setup/new_game";
import { PlayerName } from "../shared/player_name";
import { Blank } from "./blank";
import { usePaging } from "./paging";
import { SteadyList } from "./steady_list";

const peopleAPage = 100;

function Person({ entry }: { entry: PlayerEntry }): JSX.Element {
  const { player, playing } = entry;
  const mayChallenge = player.id !== session.player.value?.id && session.ignores(player.id) !== "block";
  return (
    <>
      <span class={playing ? "presence busy" : "presence"} />
      <span class="grow">
        <PlayerName of={entry} />
      </span>
      {playing ? (
        <span class="quiet small">{tr("playing")}</span>
      ) : (
        mayChallenge && (
          <Button
            look="quiet"
            aria-label={tr("Challenge {0}", player.name)}
            onClick={() => openNewGame({ kind: "challenge", opponent: player })}
          >
            {tr("Challenge")}
          </Button>
        )
      )}
    </>
  );
}

export function Online(): JSX.Element {
  const { rules } = lastPicked.value;
  const { after, buttons } = usePaging();
  const query = useMemo(
    () => new Query(session, "list_players", { rules, after, limit: peopleAPage }),
    [rules, after],
  );
  // Other rules change only the ratings, so the list stays while they are on their way.
  const latest = useRef(query.answer.value);
  const page = (latest.current = query.answer.value ?? latest.current);
  const people = [...(page?.players ?? [])].sort((a, b) => a.player.name.localeCompare(b.player.name));
  return (
    <section class="panel online">
      <div class="row">
        <h2 class="caption grow">{tr("Online")}</h2>
        {buttons(query.answer.value?.next)}
      </div>
      <SteadyList
        key={`${after} ${!query.answer.value}`}
        items={people}
        keyOf={({ player }) => player.id}
        rowClass="person"
        blank={<Blank query={query} text={tr("Nobody.")} />}
      >
        {(entry) => <Person entry={entry} />}
      </SteadyList>
    </section>
  );
}
