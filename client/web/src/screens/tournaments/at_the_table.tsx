// What a table has when its game is a tournament's. It comes with the first script, so it stays small.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import { isAtTable, navigate } from "../../app/router";
import { session } from "../../app/session";
import { isLiveBoard } from "../../session/open_games";
import type { TournamentRef } from "../../session/protocol";
import { seatName } from "../../text/game_wording";
import { tr } from "../../text/tr";
import { useCountdown } from "../../ui/countdown";
import { Settling } from "../../ui/settling";
import { Action, Button } from "../../ui/widgets";
import type { TableProps } from "../table/table_props";
import { goToBoard, isAtTournament, returnToStandings, roundTitle } from "./to_the_board";

const lingerMs = 8000;

/** The latest room whose result the player has seen. Coming back to it starts no countdown. */
let seenRoom = "";

/** The buttons under a result. A player is taken back to the standings, unless they show an interest. */
export function AfterTournamentGame(props: TableProps & { tournament: TournamentRef }): JSX.Element {
  const { room, view, input, tournament } = props;
  const { code, game, settings, seats } = view.snapshot;
  const hasPlayed = seats.some((seat) => seat?.player?.id === session.player.value?.id);
  const [leavesAt, setLeavesAt] = useState(() =>
    hasPlayed && !settings.days_per_move && seenRoom !== code ? session.now() + lingerMs : null,
  );
  const left = leavesAt === null ? null : Math.max(0, leavesAt - session.now());
  const isLookingBack = input.lookingAt.value !== null;
  // The server may keep no record of such a game.
  const wasImposed = game?.result?.reason === "forfeit" || game?.result?.reason === "organiser";
  const stay = (): void => setLeavesAt(null);
  useCountdown(left);
  useEffect(() => {
    if (hasPlayed) seenRoom = code;
    addEventListener("input", stay);
    return () => removeEventListener("input", stay);
  }, []);
  useEffect(() => {
    if (isLookingBack) stay();
    else if (left === 0) returnToStandings(tournament.code);
  }, [isLookingBack, left === 0]);
  return (
    <>
      <Button look="primary" style={{ flexGrow: 1.6 }} onClick={() => returnToStandings(tournament.code)}>
        {left ? tr("Standings in {0} s", Math.ceil(left / 1000)) : tr("Standings")}
      </Button>
      {hasPlayed && (
        <Action when={left !== null} onClick={stay}>
          {tr("Stay here")}
        </Action>
      )}
      <Action
        when={!wasImposed && room.moves.value.length > 1}
        onClick={() => navigate(`./g/${game?.id}?review`)}
      >
        {tr("Review")}
      </Action>
    </>
  );
}

/** In the place of "Without a first move, the game is off". */
export function forfeitCountdownText({ room, view }: TableProps, seconds: number): string {
  const mover = view.snapshot.seats[room.turn.value?.seat ?? 0];
  return room.myTurn.value
    ? tr("Move within {0} s, or you forfeit.", seconds)
    : tr("{0} forfeits in {1} s.", seatName(mover), seconds);
}

/** For a player who has left their board, or could not be taken there. */
export function BoardCall(): JSX.Element | null {
  const game = session.games.list.value.find((open) => isLiveBoard(open) && !isAtTable(open.code));
  const tournament = game?.tournament;
  if (!tournament || isAtTournament(tournament.code)) return null;
  return (
    <Settling class="call" key={game.code}>
      <p class="grow">
        <b>{game.myTurn ? tr("Your move") : tr("Against {0}", seatName(game.opponent))}</b>
        <span class="quiet small clip">{roundTitle(tournament)}</span>
      </p>
      <Button look="primary" onClick={() => goToBoard(game.code, tournament.code)}>
        {tr("Go to your board")}
      </Button>
    </Settling>
  );
}

/** A code that is no room's may be a tournament's, which then opens. True until the server has said. */
export function useTournamentInstead(code: string, isNoRoom: boolean): boolean {
  const [isRuledOut, setRuledOut] = useState(false);
  useEffect(() => {
    if (!isNoRoom) return;
    session.ask("get_tournament", { tournament: code, limit: 1 }).then(
      () => isAtTable(code) && navigate(`./t/${code}`, { replace: true }),
      () => setRuledOut(true),
    );
  }, [isNoRoom]);
  return isNoRoom && !isRuledOut;
}
