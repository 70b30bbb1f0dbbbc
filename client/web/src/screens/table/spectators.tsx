import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";

import { session } from "../../app/session";
import type { RequestError } from "../../session/protocol";
import { Query } from "../../session/query";
import type { Room } from "../../session/room";
import { errorText } from "../../text/error_wording";
import { tr } from "../../text/tr";
import { Dialog } from "../../ui/dialog";
import { Button } from "../../ui/widgets";
import { PlayerName } from "../shared/player_name";

export function SpectatorsDialog({ room, onClose }: { room: Room; onClose: () => void }): JSX.Element {
  const code = room.code.value;
  const query = useMemo(() => new Query(session, "list_spectators", { room: code }), [code]);
  const [refusal, setRefusal] = useState<string | null>(null);
  const players = query.answer.value?.players;
  const problem = refusal ?? query.error.value;
  const { creator, removers = [creator] } = room.snapshot.value ?? {};
  const mayRemove = removers.includes(session.player.value?.id);
  const remove = (player: string): void => {
    session
      .ask("remove_spectator", { room: code, player })
      .catch((error: RequestError) => setRefusal(error.code));
  };
  return (
    <Dialog title={tr("Spectators")} onClose={onClose}>
      {players?.length === 0 && <p class="empty">{tr("Nobody is watching.")}</p>}
      <ul class="spectators">
        {players?.map((entry) => (
          <li key={entry.player.id} class="row">
            <span class="grow">
              <PlayerName of={entry} />
            </span>
            {mayRemove && <Button onClick={() => remove(entry.player.id)}>{tr("Remove")}</Button>}
          </li>
        ))}
      </ul>
      {problem && (
        <p class="error" role="alert">
          {errorText(problem, "remove_spectator")}
        </p>
      )}
    </Dialog>
  );
}
