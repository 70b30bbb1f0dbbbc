import { effect, untracked } from "@preact/signals";
import type { Cancel } from "./environment";
import { isLiveBoard, type OpenGame } from "./open_games";
import type { Session } from "./session";

const mostRemembered = 16;

/** What the player is looking at. Its answers may read signals. */
export interface Whereabouts {
  isAtTable(code: string): boolean;
  mustStay(): boolean;
}

export interface Caller {
  /** Once for each board, whether or not the player can go there yet. */
  ring(game: OpenGame): void;
  take(game: OpenGame): void;
}

/** Leaving it would cost time on a clock, or let the opponent claim it. */
function holdsItsPlayer({ opponent, settings, tournament }: OpenGame): boolean {
  return Boolean(opponent && !settings.days_per_move && (settings.clock || tournament || opponent.player));
}

/**
 * Calls the player once to each of their boards. It goes by the games that they have, not by `paired`, since
 * that is lost with a link. Whoever sits at another game that can't wait is called when that is over.
 */
export function callToBoards(session: Session, where: Whereabouts, caller: Caller): Cancel {
  let called: string[] = [];
  let rung = "";
  return effect(() => {
    const games = session.games.list.value;
    const board = games.find((game) => isLiveBoard(game) && !called.includes(game.code));
    if (!board) return;
    const table = session.room.value;
    const isEntering = table && !table.view.value && !table.refusal.value && !table.delay.value;
    const isBusy = games.some((game) => where.isAtTable(game.code) && holdsItsPlayer(game));
    const isThere = where.isAtTable(board.code);
    if (!isThere && (isEntering || where.mustStay())) return;
    if (!isThere && rung !== board.code) untracked(() => caller.ring(board));
    rung = board.code;
    if (!isThere && isBusy) return;
    called = [...called, board.code].slice(-mostRemembered);
    if (!isThere) untracked(() => caller.take(board));
  });
}
