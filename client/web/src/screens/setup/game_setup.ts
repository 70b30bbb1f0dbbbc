import type { Opening, Player, Settings } from "../../session/protocol";

/** What limits a new game, whatever the player has picked. The server has the last word. */
export interface GameSetup {
  kind: "friend" | "computer" | "seek" | "challenge";
  /** Of a challenge. */
  opponent?: Player;
  /** A position to play on from. */
  start?: Pick<Settings, "rules" | "size" | "setup" | "moves">;
}

export const smallestBoard = 9;
export const largestBoard = 22;

export const clockPresets = [
  [1, 1],
  [3, 2],
  [5, 3],
  [10, 5],
  [30, 30],
].map(([minutes, seconds]) => ({ base_ms: minutes! * 60_000, increment_ms: seconds! * 1000 }));

export function allowsOpening(setup: GameSetup, { rules, size = 15 }: Settings, opening: Opening): boolean {
  if (opening === "free") return true;
  if (setup.start || setup.opponent?.engine || rules === "tictactoe") return false;
  return size % 2 === 1 || opening === "swap" || opening === "swap2";
}

export function whyUnrated(
  setup: GameSetup,
  player: Player | null,
): "computer" | "position" | "own_account" | "their_account" | null {
  if (setup.kind === "computer") return "computer";
  if (setup.start) return "position";
  if (!player?.account) return "own_account";
  return setup.opponent && !setup.opponent.account ? "their_account" : null;
}

/** The nearest settings to those picked that make a game. */
export function fit(setup: GameSetup, picked: Settings, player: Player | null): Settings {
  const settings = { ...picked, ...setup.start };
  if (settings.rules === "tictactoe") settings.size = 3;
  if (!allowsOpening(setup, settings, settings.opening ?? "free")) settings.opening = "free";
  if (setup.kind !== "computer") delete settings.bot;
  if (setup.kind === "seek") Object.assign(settings, { colour: "random", listed: true });
  settings.rated &&= !whyUnrated(setup, player);
  return settings;
}
