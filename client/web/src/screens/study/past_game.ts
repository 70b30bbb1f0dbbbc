import type { PlayedGame } from "../../engine/api";
import type { PastGame, Seat } from "../../session/protocol";
import { seatName } from "../../text/game_wording";
import type { Colour } from "../../ui/points";

/** A game that ended within a swap opening has no colours. */
export function seatOf({ seats }: PastGame, colour: Colour): Seat | undefined {
  return seats.find((seat) => seat?.colour === colour) ?? undefined;
}

export function sourceOf(game: PastGame): PlayedGame {
  const name = (colour: Colour): string => (seatOf(game, colour) ? seatName(seatOf(game, colour)) : "");
  const { settings, moves, result } = game;
  return { settings, moves, result, names: { black: name("black"), white: name("white") } };
}
