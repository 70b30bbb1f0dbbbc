import type { JSX } from "preact";

import { session } from "../../app/session";
import type { SlowChallenge } from "../../session/protocol";
import { settingsSummary } from "../../text/game_wording";
import { tr } from "../../text/tr";
import { Button } from "../../ui/widgets";
import { PlayerName } from "../shared/player_name";
import { OwnGame, RowText, SeekRow, type ListedRow } from "./rows";
import { SteadyList } from "./steady_list";

function ChallengeToAnswer({ challenge, from, settings }: SlowChallenge): JSX.Element {
  const start = { black: tr("They start"), white: tr("You start"), random: "" }[settings.colour ?? "random"];
  return (
    <>
      <RowText id={challenge} terms={[settingsSummary(settings), start].filter(Boolean).join(" · ")}>
        <PlayerName of={{ player: from }} /> <span class="small to-move">{tr("challenges you")}</span>
      </RowText>
      <div class="answers">
        <Button
          aria-describedby={`row-${challenge}`}
          onClick={() => session.pairing.answer(challenge, false)}
        >
          {tr("Decline")}
        </Button>
        <Button
          look="primary"
          aria-describedby={`row-${challenge}`}
          onClick={() => session.pairing.answer(challenge, true)}
        >
          {tr("Accept")}
        </Button>
      </div>
    </>
  );
}

function OwnChallenge({ challenge, to, settings }: SlowChallenge): JSX.Element {
  return (
    <>
      <RowText id={challenge} terms={settingsSummary(settings)}>
        <PlayerName of={{ player: to }} /> <span class="quiet small">{tr("has yet to answer")}</span>
      </RowText>
      <Button
        aria-describedby={`row-${challenge}`}
        onClick={() => session.pairing.withdrawInvitation(challenge)}
      >
        {tr("Cancel")}
      </Button>
    </>
  );
}

/** What waits for the player comes first, and then what they wait for. */
export function YourGames(): JSX.Element {
  const { list, seeks, challenges, isComplete } = session.games;
  const isOwn = ({ from }: SlowChallenge): boolean => from.id === session.player.value?.id;
  const gameRows = (myTurn: boolean): ListedRow[] =>
    list.value.filter((game) => game.myTurn === myTurn).map((game) => [game.code, <OwnGame game={game} />]);
  const rows: ListedRow[] = [
    ...gameRows(true),
    ...challenges.value
      .filter((each) => !isOwn(each))
      .map((each): ListedRow => [each.challenge, <ChallengeToAnswer {...each} />]),
    ...gameRows(false),
    ...challenges.value.filter(isOwn).map((each): ListedRow => [each.challenge, <OwnChallenge {...each} />]),
    ...seeks.value.map((entry): ListedRow => [entry.seek, <SeekRow entry={entry} />]),
  ];
  const blank = (
    <p class="empty">{isComplete.value ? tr("You have no unfinished games here.") : tr("Loading…")}</p>
  );
  return (
    <SteadyList items={rows} keyOf={([key]) => key} rowClass="entry room" blank={blank}>
      {([, row]) => row}
    </SteadyList>
  );
}
