// The way to a tournament's board and back. A whole event leaves one step in the browser's history.
import { signal } from "@preact/signals";

import { address, isAtTable, navigate, route } from "../../app/router";
import { session } from "../../app/session";
import type { OpenGame } from "../../session/open_games";
import type { TournamentRef } from "../../session/protocol";
import { callToBoards } from "../../session/tournament_calls";
import { tr } from "../../text/tr";
import { closeDialogs } from "../../ui/dialog";
import { playSound } from "../../ui/sounds";
import { toast } from "../../ui/toast";

/** What the browser's history keeps of a board. */
interface Arrival {
  /** The step before this one is the screen of the tournament with this code. */
  standings?: string;
}

/** A step back takes a moment, and would undo a step to the next board that was made meanwhile. */
const isSteppingBack = signal(false);

export function isAtTournament(code: string): boolean {
  return route.value.toUpperCase().startsWith(`/T/${code}`);
}

export function isAtWall(): boolean {
  return route.value.startsWith("/t/") && address.value.searchParams.has("wall");
}

/** Such as "Club night · Round 2". */
export function roundTitle({ name, round }: TournamentRef): string {
  return round ? `${name} · ${tr("Round {0}", round)}` : name;
}

export function goToBoard(room: string, tournament: string): void {
  const table = session.room.value;
  const isAtLastBoard = table?.snapshot.value?.tournament?.code === tournament && isAtTable(table.code.value);
  const earlier = isAtLastBoard ? (history.state as Arrival | null)?.standings : undefined;
  const state: Arrival = { standings: isAtTournament(tournament) ? tournament : earlier };
  closeDialogs();
  navigate(`./r/${room}`, { replace: isAtLastBoard, state });
}

export function returnToStandings(tournament: string): void {
  if (isSteppingBack.value) return;
  if ((history.state as Arrival | null)?.standings !== tournament)
    return navigate(`./t/${tournament}`, { replace: true });
  isSteppingBack.value = true;
  addEventListener("popstate", () => (isSteppingBack.value = false), { once: true });
  history.back();
}

export function takePlayersToBoards(): void {
  const mustStay = (): boolean => isAtWall() || isSteppingBack.value;
  const ring = ({ tournament }: OpenGame): void => {
    playSound("start");
    toast(
      tournament?.round
        ? tr("Round {0} has begun.", tournament.round)
        : tr("Your tournament game has begun."),
    );
  };
  const take = ({ code, tournament }: OpenGame): void => tournament && goToBoard(code, tournament.code);
  callToBoards(session, { isAtTable, mustStay }, { ring, take });
}
