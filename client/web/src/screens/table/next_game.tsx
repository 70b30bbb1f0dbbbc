import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import { navigate } from "../../app/router";
import { session } from "../../app/session";
import type { Room } from "../../session/room";
import { tr } from "../../text/tr";
import { Icon } from "../../ui/icon";
import { useKeys } from "../../ui/keys";
import { Action, Button } from "../../ui/widgets";
import { openRegistration } from "../lobby/account_links";

/** How many other games wait for the player's move, and the way to the next of them. The key N takes it too. */
function useNextGame(room: Room): [count: number, go: () => void] {
  const code = room.code.value;
  const [isWanted, setWanted] = useState(false);
  // The player sees their move land before the next board comes.
  const isSending = room.pending.value !== null;
  useEffect(() => {
    if (!isWanted || isSending) return;
    setWanted(false);
    const next = session.games.nextAfter(code);
    if (next) navigate(`./r/${next.code}`, { replace: true });
  }, [isWanted, isSending]);
  const go = (): void => setWanted(true);
  const isOnTheClock = room.seat.value !== null && room.turn.value?.clock_ms;
  useKeys(isOnTheClock ? {} : { n: go, N: go });
  return [session.games.waiting.value.filter((game) => game.code !== code).length, go];
}

/** Under the prompt of a slow game, where the thumb is after a move. */
export function SlowGameRow({ room }: { room: Room }): JSX.Element {
  const [count, go] = useNextGame(room);
  return (
    <div class="slow-game">
      <Action
        look={count > 0 && !room.myTurn.value ? "primary" : "plain"}
        when={count > 0}
        aria-keyshortcuts="N"
        onClick={go}
      >
        {count > 0 ? tr("Next game ({0})", count) : tr("No other game waits for your move.")}
      </Action>
      {!session.player.value?.account && !room.result.value && (
        <p class="row">
          <span class="grow quiet small">{tr("This game lives in this browser, unless you register.")}</span>
          <Button look="quiet" onClick={openRegistration}>
            {tr("Register…")}
          </Button>
        </p>
      )}
    </div>
  );
}

/** In the top bar of any other table. */
export function NextGameTool({ room }: { room: Room }): JSX.Element | null {
  const [count, go] = useNextGame(room);
  const label = tr("Next game ({0})", count);
  if (count === 0) return null;
  return (
    <Button look="quiet" title={label} onClick={go}>
      <span class="unseen">{label}</span>
      <span class="count" aria-hidden="true">
        {count}
      </span>
      <Icon name="next" />
    </Button>
  );
}
