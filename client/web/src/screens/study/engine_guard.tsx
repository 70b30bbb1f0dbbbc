import type { ComponentChildren, JSX } from "preact";

import { session } from "../../app/session";
import { StatusCard } from "../../app/status_card";
import type { Line } from "../../session/live_positions";
import { noEngineText } from "../../text/error_wording";
import { tr } from "../../text/tr";
import { toast } from "../../ui/toast";

/** Says why not, if an unfinished game of the player's bars it. */
export function admitsEngine(line?: Line): boolean {
  const allowed = session.mayUseEngine(line);
  if (!allowed) toast(noEngineText());
  return allowed;
}

/** Takes its children away, and their searches with them, for as long as such a game lasts. */
export function EngineGuard({ line, children }: { line?: Line; children: ComponentChildren }): JSX.Element {
  if (session.mayUseEngine(line)) return <>{children}</>;
  const game = session.games.barringEngine(line);
  if (!game) return <StatusCard title={tr("Waiting for the server…")} />;
  return (
    <StatusCard title={tr("Finish your game first.")} text={noEngineText()}>
      <a class="button primary" href={`./r/${game.code}`}>
        {tr("Back to the game")}
      </a>
    </StatusCard>
  );
}
