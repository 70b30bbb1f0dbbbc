import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { session } from "../../app/session";
import type { Player, RequestError } from "../../session/protocol";
import { errorText } from "../../text/error_wording";
import { tr } from "../../text/tr";
import { Button } from "../../ui/widgets";
import { SteadyList } from "../lobby/steady_list";
import { PlayerName } from "../shared/player_name";

export function PardonRow({
  player,
  state,
  onPardon,
}: {
  player: Player;
  state: string;
  onPardon: () => void;
}): JSX.Element {
  return (
    <>
      <span class="grow">
        <PlayerName of={{ player }} />
      </span>
      <span class="quiet small">{state}</span>
      <Button aria-label={tr("Pardon {0}", player.name)} onClick={onPardon}>
        {tr("Pardon")}
      </Button>
    </>
  );
}

/** Those whom the player has muted or blocked. */
export function IgnoredList(): JSX.Element {
  const [refusal, setRefusal] = useState<string | null>(null);
  const pardon = (player: Player): void => {
    setRefusal(null);
    session.account.ignore(player, "none").catch((error: RequestError) => setRefusal(error.code));
  };
  return (
    <div class="pardons">
      <SteadyList
        items={session.welcome.value?.ignored ?? []}
        keyOf={({ player }) => player.id}
        rowClass="person"
        blank={<p class="empty">{tr("Nobody. To mute or block someone, click their name.")}</p>}
      >
        {({ player, level }) => (
          <PardonRow
            player={player}
            state={level === "block" ? tr("blocked") : tr("muted")}
            onPardon={() => pardon(player)}
          />
        )}
      </SteadyList>
      <p class="error small" role="alert">
        {refusal && errorText(refusal, "ignore")}
      </p>
    </div>
  );
}
