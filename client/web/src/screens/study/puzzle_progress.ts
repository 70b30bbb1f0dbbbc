import { missedWins } from "../../engine/api";
import type { PastGame } from "../../session/protocol";
import { stored } from "../../ui/stored";
import { seatOf, sourceOf } from "../shared/played_game";

interface Progress {
  /** Puzzles' ids. */
  solved: string[];
  /** The texts of the puzzles from the player's games. */
  own: string[];
  /** The ids of the games that have been searched for them. */
  searched: string[];
}

/** The oldest are forgotten first. */
const mostKept: Record<keyof Progress, number> = { solved: 1000, own: 200, searched: 500 };

const progress = stored<Progress>("puzzles", { solved: [], own: [], searched: [] });

export function kept(list: keyof Progress): string[] {
  const items: unknown = progress.value[list];
  return Array.isArray(items) ? items.filter((item) => typeof item === "string") : [];
}

export function keep(list: keyof Progress, items: string[]): void {
  progress.value = {
    ...progress.value,
    [list]: [...new Set([...kept(list), ...items])].slice(-mostKept[list]),
  };
}

/** Keeps the wins that the player missed in a game as puzzles. Returns how many there are. */
export async function searchGame(game: PastGame, playerId: string, signal: AbortSignal): Promise<number> {
  const colour = (["black", "white"] as const).find((own) => seatOf(game, own)?.player?.id === playerId);
  if (!colour || game.settings.size === 3 || game.moves.length === 0) return 0;
  const found = await missedWins(sourceOf(game), colour, { signal });
  keep(
    "own",
    found.map(({ text }) => text),
  );
  keep("searched", [game.id]);
  return found.length;
}
