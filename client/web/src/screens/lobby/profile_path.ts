import type { Link } from "../../app/router";
import type { Player } from "../../session/protocol";

export function profilePath({ id }: Player): Link {
  return `./player/${encodeURIComponent(id)}`;
}
