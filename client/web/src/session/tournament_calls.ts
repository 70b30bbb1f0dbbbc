import { effect, untracked } from "@preact/signals";
import type { Cancel } from "./environment";
import type { OpenGame } from "./open_games";
import type { Session } from "./session";

const mostRemembered = 16;

/** A tournament's game that is forfeited unless its player comes now. */
export function isLiveBoard({ tournament, settings }: OpenGame): boolean {
  return tournament !== undefined && !settings.days_per_move;
}

/** What the player is looking at. Its answers may read signals. */
export interface Whereabouts {
  isAtTable(code: string): boolean;
  mustStay(): boolean;
}

/**
 * Calls the player once to each of their boards. It goes by the games that they have, not by `paired`, since
 * that is lost with a link. Whoever sits at another game that can't wait is called when that is over.
 */
export function callToBoards(session: Session, where: Whereabouts, call: (game: OpenGame) => void): Cancel {
  let called: string[] = [];
  return effect(() => {
    const games = session.games.list.value;
    const board = games.find((game) => isLiveBoard(game) && !called.includes(game.code));
    if (!board) return;
    const table = session.room.value;
    const isEntering = table && !table.view.value && !table.refusal.value && !table.delay.value;
    const isBusy = games.some(
      (game) => where.isAtTable(game.code) && game.opponent && (game.settings.clock || isLiveBoard(game)),
    );
    const isThere = where.isAtTable(board.code);
    if (!isThere && (isBusy || isEntering || where.mustStay())) return;
    called = [...called, board.code].slice(-mostRemembered);
    if (!isThere) untracked(() => call(board));
  });
}
