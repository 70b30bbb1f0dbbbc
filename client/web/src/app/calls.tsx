import type { JSX } from "preact";

import { offerText } from "../screens/table/table_wording";
import { seatName, settingsSummary } from "../text/game_wording";
import { tr } from "../text/tr";
import { Settling } from "../ui/settling";
import { Button } from "../ui/widgets";
import { address } from "./router";
import { session } from "./session";

function ChallengeCall(): JSX.Element | null {
  const [asked] = session.pairing.challenges.value;
  if (!asked) return null;
  return (
    <Settling class="call" key={asked.challenge}>
      <p class="grow">
        <b>{tr("{0} challenges you.", seatName({ player: asked.from }))}</b>
        <span class="quiet small">{settingsSummary(asked.settings)}</span>
      </p>
      <Button onClick={() => session.pairing.answer(asked.challenge, false)}>{tr("Decline")}</Button>
      <Button look="primary" onClick={() => session.pairing.answer(asked.challenge, true)}>
        {tr("Accept")}
      </Button>
    </Settling>
  );
}

/** A player who looks at another screen stays at their table, and must not miss what happens there. */
function TableCall(): JSX.Element | null {
  const room = session.room.value;
  const seat = room?.seat.value ?? null;
  if (!room || seat === null || address.value.pathname.startsWith("/r/")) return null;
  const opponent = room.snapshot.value?.seats[1 - seat];
  const offer = room.offerToAnswer.value;
  const isPressing = room.myTurn.value && (opponent?.player || room.turn.value?.clock_ms);
  if (!offer && !isPressing) return null;
  return (
    <div class="call">
      <b class="grow">{offer ? offerText(offer, seatName(opponent)) : tr("Your move")}</b>
      <a class="button primary" href={`/r/${room.code.value}`}>
        {tr("Back to the game")}
      </a>
    </div>
  );
}

/** What awaits the player's answer, on whatever screen they are. */
export function Calls(): JSX.Element {
  return (
    <aside class="calls" aria-live="polite">
      <ChallengeCall />
      <TableCall />
    </aside>
  );
}
