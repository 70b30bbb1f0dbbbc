import type { ComponentChildren, JSX } from "preact";

import { session } from "../../app/session";
import { StatusCard } from "../../app/status_card";
import { tr } from "../../text/tr";
import { toast } from "../../ui/toast";
import { noEngineText } from "./study_wording";

/** Says why not, if the player has an unfinished game against a person. */
export function admitsEngine(): boolean {
  const allowed = session.games.mayUseEngine.value;
  if (!allowed) toast(noEngineText());
  return allowed;
}

/** Takes its children away, and their searches with them, for as long as such a game lasts. */
export function EngineGuard({ children }: { children: ComponentChildren }): JSX.Element {
  if (session.games.mayUseEngine.value) return <>{children}</>;
  const code = session.games.liveGame.value;
  if (!code) return <StatusCard title={tr("Waiting for the server…")} />;
  return (
    <StatusCard title={tr("Finish your game first.")} text={noEngineText()}>
      <a class="button primary" href={`./r/${code}`}>
        {tr("Back to the game")}
      </a>
    </StatusCard>
  );
}
