import type { Player, Tournament, Welcome } from "./protocol";

/** What a player may do about their own entry. `register`: it is rated, and they are a guest. */
export interface EntrantActions {
  wayIn?: "join" | "register" | "resume";
  pause?: boolean;
  withdraw?: boolean;
}

export function entrantActions(
  { state, me, joinable, settings }: Tournament,
  player: Player,
): EntrantActions {
  if (state === "finished") return {};
  if (!me) return joinable ? { wayIn: settings.rated && !player.account ? "register" : "join" } : {};
  switch (me.status) {
    case "active":
      return { pause: state === "running", withdraw: true };
    case "paused":
    case "no_show":
      return { wayIn: "resume", withdraw: true };
    case "withdrawn":
      return { wayIn: "resume" };
    default:
      return {};
  }
}

/** A host may do all that the organiser may. */
export function organises({ organiser }: Tournament, welcome: Welcome | null): boolean {
  return welcome?.host === true || organiser.id === welcome?.player.id;
}
