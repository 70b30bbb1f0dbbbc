import "./people.css";

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import { session } from "../../app/session";
import type { Rules } from "../../session/protocol";
import { Query } from "../../session/query";
import { ratingText } from "../../text/game_wording";
import { tr, trCount } from "../../text/tr";
import { Blank } from "../lobby/blank";
import { RulesChoice } from "../lobby/rules_choice";
import { lastPicked } from "../setup/new_game";
import { PlayerName } from "../shared/player_name";

const chosenRules = signal<Rules | null>(null);

export function Leaderboard(): JSX.Element {
  const rules = chosenRules.value ?? lastPicked.value.rules ?? "freestyle";
  const query = useMemo(() => new Query(session, "leaderboard", { rules, limit: 100 }), [rules]);
  const leaders = query.answer.value?.players;
  return (
    <>
      <RulesChoice value={rules} onChange={(id) => (chosenRules.value = id)} />
      {leaders?.length ? (
        <ol class="leaders">
          {leaders.map(({ player, rating }, i) => (
            <li key={player.id} class={player.id === session.player.value?.id ? "person own" : "person"}>
              <b class="rank">{i + 1}</b>
              <span class="grow">
                <PlayerName of={{ player }} />
              </span>
              <span class="quiet small">
                {trCount("{0} rated game", "{0} rated games", rating?.games ?? 0)}
              </span>
              <b class="figure">{rating && ratingText(rating)}</b>
            </li>
          ))}
        </ol>
      ) : (
        <Blank query={query} text={tr("No rated game under these rules yet.")} />
      )}
    </>
  );
}
