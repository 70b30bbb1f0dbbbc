import { effect, untracked } from "@preact/signals";

import type { Settings } from "../session/protocol";
import type { Room } from "../session/room";
import { errorText } from "../text/error_wording";
import { tr } from "../text/tr";
import { askFirst } from "../ui/dialog";
import { toast } from "../ui/toast";
import { navigate } from "./router";
import { session } from "./session";

/** Goes to a room's table as soon as the server has named it. */
export function goToTable(room: Room): void {
  effect(function (this: { dispose(): void }) {
    const [code, refusal] = [room.code.value, room.refusal.value];
    const isCurrent = session.room.value === room;
    if (isCurrent && !code && !refusal) return;
    this.dispose();
    if (isCurrent)
      untracked(() => (refusal ? toast(errorText(refusal, "create_room")) : navigate(`./r/${code}`)));
  });
}

/** For whatever may start another game. */
export function afterAskingAboutClocks(action: () => void): void {
  if (!session.games.list.value.some((game) => game.opponent && game.settings.clock)) return action();
  const text = tr(
    "Your seat is kept, but any clock runs on, and an opponent who is left waiting may claim the game.",
  );
  askFirst({ title: tr("You have left a game open"), text, yes: tr("Continue") }, action);
}

/** Makes a room and goes there. Someone who is not in yet is taken to the entrance first. */
export function startGame(settings: Settings): void {
  if (!session.welcome.value) navigate("./");
  afterAskingAboutClocks(() => {
    if (session.status.value === "lost") toast(tr("Waiting for the server…"));
    goToTable(session.create(settings));
  });
}
