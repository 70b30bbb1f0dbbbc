// What a review says of a position, and draws on it.
import type { Assessment, Position, Review } from "../../engine/api";
import { noEngineText } from "../../text/error_wording";
import { colourName, moveText } from "../../text/game_wording";
import { tr } from "../../text/tr";
import { faultBefore } from "./findings";
import { chanceText, outcomeText } from "./study_wording";

export interface Remarks {
  title?: string;
  /** It colours the title. */
  verdict?: string;
  text?: string;
  /** The better move. */
  best?: string | null;
  /** A forced win, or else the play that the engine expects. */
  line?: readonly string[];
  isWin?: boolean;
}

export function moveRemarks(review: Review | null, position: number): Remarks {
  const move = review?.moves[position - 1];
  if (!move) return { text: tr("Step through the game, or choose a point to try a move.") };
  const decisive = review.wasLost
    ? tr("{0}: this lost the game", move.verdictName)
    : tr("The decisive mistake");
  const words = move.alreadyLost
    ? { title: tr("A lost position") }
    : { title: review.decisive === position - 1 ? decisive : move.verdictName, verdict: move.verdict };
  if (!faultBefore(review, position)) return { ...words, text: move.explanation };
  const win = move.had ?? move.allowed;
  return {
    ...words,
    text: move.explanation,
    best: move.best,
    line: win?.line ?? move.expected,
    isWin: !!win,
  };
}

/** Of a line of the player's own. */
export function trialRemarks(
  position: Position | null,
  seen: Assessment | null,
  mayAssess: boolean,
): Remarks {
  if (position?.result) return { title: outcomeText(position.result, position.size), verdict: "own" };
  if (!mayAssess) return { title: tr("Finish your game first."), text: noEngineText() };
  if (!position || !seen) return { title: tr("Thinking…") };
  const { colour, winChance, best, win } = seen;
  const mover = colourName(colour, position.size);
  return {
    title: chanceText(colour === "black" ? winChance : 1 - winChance, position.size),
    verdict: "own",
    text: win?.text ?? tr("{0} to play. The engine suggests {1}.", mover, moveText(best ?? "pass")),
    best,
    line: win?.line,
    isWin: win !== null,
  };
}
