// Results and how they add up, in the player's words.
import type { RoundEntry, Standing, Tournament, TournamentBoard } from "../../session/protocol";
import type { Wording } from "../../text/game_wording";
import { tr } from "../../text/tr";

export type BoardResult = NonNullable<TournamentBoard["result"]>;

/** Such as "2½". */
export function pointsText(points: number): string {
  const fraction = ["", "¼", "½", "¾"][(points % 1) * 4];
  return fraction ? `${Math.floor(points) || ""}${fraction}` : String(points);
}

/** What each player of a board has from it. F marks a forfeit. */
export const boardPoints: Record<BoardResult, [string, string]> = {
  first_wins: ["1", "0"],
  draw: ["½", "½"],
  second_wins: ["0", "1"],
  second_forfeits: ["1", "0F"],
  both_forfeit: ["0F", "0F"],
  first_forfeits: ["0F", "1"],
};

export function statusTag(status: Standing["status"]): string | undefined {
  const tags = {
    paused: tr("paused"),
    no_show: tr("absent"),
    withdrawn: tr("withdrawn"),
    removed: tr("removed"),
  };
  return status === "active" ? undefined : tags[status];
}

export function outcomeText({ annulled, outcome }: RoundEntry): string {
  if (annulled) return tr("Not counted");
  return {
    playing: tr("Playing"),
    win: tr("Won"),
    draw: tr("Draw"),
    loss: tr("Lost"),
    forfeit_win: tr("Won by forfeit"),
    forfeit_loss: tr("Forfeited"),
    bye: tr("Bye"),
    missed: tr("Missed"),
  }[outcome];
}

/** The row's figures, each spelled out as a sum. */
export function sumsOf({ games = [], score, buchholz, sonneborn_berger, direct }: Standing): string[] {
  const counted = games.filter(({ annulled, outcome }) => !annulled && outcome !== "playing");
  // A long arena's row has only its latest games.
  const earlier = (games[0]?.round ?? 1) > 1 ? ["…"] : [];
  const sum = (term: "points" | "buchholz" | "sonneborn_berger", total: number): string => {
    const terms = [...earlier, ...counted.map((entry) => pointsText(entry[term]))];
    return terms.length > 1 ? `${terms.join(" + ")} = ${pointsText(total)}` : pointsText(total);
  };
  return [
    tr("Points: {0}", sum("points", score)),
    buchholz !== undefined && tr("Buchholz: {0}", sum("buchholz", buchholz)),
    sonneborn_berger !== undefined && tr("Sonneborn-Berger: {0}", sum("sonneborn_berger", sonneborn_berger)),
    direct !== undefined && tr("Against those still tied: {0}", pointsText(direct)),
  ].filter((line) => line !== false);
}

export function unplayedText(format: Tournament["format"]): string {
  if (format === "arena") return "";
  return format === "swiss"
    ? tr(
        "A bye or a win by forfeit counts as a win against someone with your own score. A round that you missed or forfeited adds nothing. An opponent who has left counts half a point for each round since.",
      )
    : tr(
        "A forfeit counts as a game. The games of a player who leaves with under half of them played don't count.",
      );
}

export function scoringWording(format: Tournament["format"]): Wording[] {
  const points = {
    swiss: tr("A win scores 1, a draw ½, a bye 1 and a missed round 0."),
    round_robin: tr("A win scores 1 and a draw ½."),
    arena: tr(
      "A win scores 2 and a draw 1. After two wins running, games count double until one is not won. A win by forfeit is never doubled.",
    ),
  }[format];
  const tieBreaks = tr(
    "First Buchholz, the sum of the opponents' scores. Then Sonneborn-Berger, the scores of those beaten and half the scores of those drawn with. Then the games between the tied players.",
  );
  return [
    { name: tr("Points"), detail: points },
    ...(format === "arena" ? [] : [{ name: tr("Tie-breaks"), detail: tieBreaks }]),
    { name: tr("Games that were not played"), detail: unplayedText(format) },
    {
      name: tr("Forfeits"),
      detail: tr(
        "Whoever does not make their first move in time forfeits the game, and is paused until they resume. A forfeit is not rated.",
      ),
    },
  ];
}
