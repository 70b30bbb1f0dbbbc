import type { Player } from "../../session/protocol";

export function profilePath({ id }: Player): string {
  return `/player/${encodeURIComponent(id)}`;
}
