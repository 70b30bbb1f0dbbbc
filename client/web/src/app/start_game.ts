import { effect, untracked } from "@preact/signals";

import type { Settings } from "../session/protocol";
import type { Room } from "../session/room";
import { errorText } from "../text/error_wording";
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
      untracked(() => (refusal ? toast(errorText(refusal, "create_room")) : navigate(`/r/${code}`)));
  });
}

/** Makes a room and goes there. Someone who is not in yet is taken to the entrance first. */
export function startGame(settings: Settings): void {
  if (!session.welcome.value) navigate("/");
  goToTable(session.create(settings));
}
