import type { PlayedGame } from "../../engine/api";
import type { Seat } from "../../session/protocol";
import { seatName } from "../../text/game_wording";
import type { Colour } from "../../ui/points";

/** A game of the server's, finished or not. */
type Seated = Omit<PlayedGame, "names"> & { seats: readonly (Seat | null)[] };

/** A game that ended within a swap opening has no colours. */
export function seatOf({ seats }: Seated, colour: Colour): Seat | undefined {
  return seats.find((seat) => seat?.colour === colour) ?? undefined;
}

export function sourceOf(game: Seated): PlayedGame {
  const name = (colour: Colour): string => (seatOf(game, colour) ? seatName(seatOf(game, colour)) : "");
  const { settings, moves, result } = game;
  return { settings, moves, result, names: { black: name("black"), white: name("white") } };
}
