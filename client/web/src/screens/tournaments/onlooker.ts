// Anyone may look at a tournament. The server speaks only to players, so the page comes in for them.
import { computed } from "@preact/signals";

import { session } from "../../app/session";
import { tr } from "../../text/tr";
import { stored } from "../../ui/stored";

const onlooker = stored("onlooker", { id: "", name: "" });

/** The player is a guest who has yet to be asked for a name. */
export const isOnlooker = computed(() => {
  const player = session.player.value;
  return player?.id === onlooker.value.id && player.name === onlooker.value.name && !player.account;
});

export async function enterToLook(): Promise<void> {
  await session.enter(tr("Guest"));
  const player = session.player.value;
  if (player) onlooker.value = { id: player.id, name: player.name };
}

/** For a newcomer or an onlooker. */
export async function giveName(name: string): Promise<void> {
  await (isOnlooker.value ? session.rename(name) : session.enter(name));
  onlooker.value = { id: "", name: "" };
}
