import { effect, untracked } from "@preact/signals";

import { resultWording } from "../screens/table/table_wording";
import { toast } from "../ui/toast";
import { isAtTable, route } from "./router";
import { session } from "./session";

/**
 * Whoever takes the other seat starts a game, so a finished table is left as soon as it is out of sight. Only
 * during the review of its game, and while the opponent stays, is the seat kept for a rematch.
 */
export function leaveFinishedTables(): void {
  let wasPlaying = false;
  effect(() => {
    const view = session.room.value?.view.value;
    const game = view?.snapshot.game;
    const hasJustEnded = wasPlaying;
    wasPlaying = Boolean(game?.turn);
    const result = game?.result;
    if (!view || !result || view.seat === null || isAtTable(view.snapshot.code)) return;
    if (route.value === `/g/${game.id}` && view.snapshot.seats.every(Boolean)) return;
    untracked(() => {
      const { name, detail } = resultWording(view, result);
      if (hasJustEnded) toast(`${name} · ${detail}`);
      session.leave();
    });
  });
}
