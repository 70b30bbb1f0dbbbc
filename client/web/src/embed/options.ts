import { misreadingText } from "../screens/study/link_wording";
import { readBoardKind, type BoardKind } from "../screens/study/position_link";
import { levelWording } from "../text/game_wording";
import { tr } from "../text/tr";
import type { Colour } from "../ui/points";

export interface Options {
  settings: BoardKind;
  level: string;
  /** The player's. */
  colour: Colour | "random";
}

/** Or else a sentence for whoever wrote the address. */
export function readOptions(query: URLSearchParams): Options | string {
  const settings = readBoardKind(query);
  const level = query.get("level") || "beginner";
  const colour = query.get("colour");
  if ("bad" in settings) return misreadingText(settings);
  if (!levelWording(level).detail) return tr("The computer has no level called {0}.", level.slice(0, 24));
  return { settings, level, colour: colour === "white" || colour === "random" ? colour : "black" };
}
