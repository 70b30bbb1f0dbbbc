import type { JSX } from "preact";

import { PlayerName } from "../screens/shared/player_name";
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
  const start = { black: tr("They start"), white: tr("You start"), random: "" }[
    asked.settings.colour ?? "random"
  ];
  return (
    <Settling class="call" key={asked.challenge}>
      <p class="grow">
        <span class="unseen">{tr("{0} challenges you.", asked.from.name)}</span>
        <PlayerName of={{ player: asked.from, rating: asked.rating }} plain />
        <span class="quiet small">
          {[tr("A challenge"), settingsSummary(asked.settings), start].filter(Boolean).join(" · ")}
        </span>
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
  // The lobby has a strip of its own for a turn.
  if (!offer && (!isPressing || address.value.pathname === "/")) return null;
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
