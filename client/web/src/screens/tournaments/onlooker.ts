// Anyone may look at a tournament. The server speaks only to players, so the page comes in for them.
import { computed } from "@preact/signals";

import { session } from "../../app/session";
import { tr } from "../../text/tr";
import { stored } from "../../ui/stored";

/** The name under which the page came in, until the player has given their own. */
const onlooker = stored("onlooker", { name: "" });

/** The player is a guest who has yet to be asked for a name. */
export const isOnlooker = computed(() => {
  const player = session.player.value;
  return player?.name === onlooker.value.name && !player.account;
});

export function enterToLook(): Promise<void> {
  onlooker.value = { name: tr("Guest") };
  return session.account.enter(onlooker.value.name);
}

/** For a newcomer or an onlooker. */
export async function giveName(name: string): Promise<void> {
  await (isOnlooker.value ? session.account.rename(name) : session.account.enter(name));
  if (onlooker.value.name) onlooker.value = { name: "" };
}
