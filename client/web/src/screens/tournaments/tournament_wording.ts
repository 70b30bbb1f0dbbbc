// A tournament and its progress, in the player's words.
import type { Player, Request, Tournament } from "../../session/protocol";
import { minuteMs, timeLeftText } from "../../text/clock_wording";
import { errorText } from "../../text/error_wording";
import { settingsSummary, type Wording } from "../../text/game_wording";
import { language, tr, trCount } from "../../text/tr";
import { pointsText } from "./score_wording";

export type Format = Tournament["format"];
export type Plan = Pick<
  Request<"create_tournament">,
  "format" | "double" | "rounds" | "duration_ms" | "settings"
>;

export function countdownText(ms: number): string {
  const seconds = Math.ceil(Math.max(0, ms) / 1000);
  if (seconds >= 3600) return timeLeftText(seconds * 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function spanText(ms: number): string {
  return ms >= minuteMs && ms % minuteMs === 0 ? tr("{0} min", ms / minuteMs) : tr("{0} s", ms / 1000);
}

export function dateAndTimeText(msSince1970: number): string {
  return new Date(msSince1970).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
}

export function formatWording(format: Format): Wording {
  switch (format) {
    case "swiss":
      return {
        name: tr("Swiss"),
        detail: tr("A set number of rounds. Players with like scores meet, and no two meet twice."),
      };
    case "round_robin":
      return {
        name: tr("Round robin"),
        detail: tr("Everyone plays everyone. Best for up to about ten players."),
      };
    case "arena":
      return {
        name: tr("Arena"),
        detail: tr("A set time. Whoever finishes a game gets another, and players come and go as they like."),
      };
    default:
      return { name: tr("Tournament"), detail: "" };
  }
}

/** Such as "Swiss · 5 rounds · Renju · 15×15 · 5+3". */
export function planSummary(plan: Plan): string {
  return [
    plan.double ? tr("Double round robin") : formatWording(plan.format).name,
    plan.rounds && trCount("{0} round", "{0} rounds", plan.rounds),
    plan.duration_ms && spanText(plan.duration_ms),
    settingsSummary(plan.settings ?? {}),
  ]
    .filter(Boolean)
    .join(" · ");
}

export function entrantsText(count: number): string {
  return trCount("{0} player", "{0} players", count);
}

function endingText({ ended, format }: Tournament): string {
  switch (ended) {
    case "complete":
      return format === "arena" ? tr("Its time is up.") : tr("Every round has been played.");
    case "no_legal_round":
      return tr("No further round could be paired without two players meeting again.");
    case "too_few_players":
      return tr("Too few players were left.");
    case "by_organiser":
      return tr("The organiser ended it.");
    default:
      return "";
  }
}

function runningTitle({ format, ends_in_ms = 0, round, rounds }: Tournament, age: number): string {
  if (format === "arena")
    return ends_in_ms > age ? tr("{0} left", countdownText(ends_in_ms - age)) : tr("The last games");
  if (round === 0) return tr("Starting…");
  return rounds ? tr("Round {0} of {1}", round, rounds) : tr("Round {0}", round);
}

/** `age` is how long ago the server sent the tournament, in milliseconds. */
export function progressWording(tournament: Tournament, age: number): Wording {
  const { state, next_in_ms, starts_at_ms } = tournament;
  if (state === "finished") return { name: tr("Finished"), detail: endingText(tournament) };
  const next = next_in_ms === undefined ? null : countdownText(next_in_ms - age);
  if (state === "open") {
    if (!next) return { name: tr("Open for entries"), detail: tr("The organiser starts it.") };
    return { name: tr("Starts in {0}", next), detail: starts_at_ms ? dateAndTimeText(starts_at_ms) : "" };
  }
  const name = runningTitle(tournament, age);
  if (tournament.on_hold) return { name, detail: tr("On hold: no new games begin.") };
  if (tournament.awaits === "game") return { name, detail: tr("Waiting for a rated game to end.") };
  if (tournament.awaits === "opponents") return { name, detail: tr("No pairing until someone resumes.") };
  if (tournament.awaits)
    return {
      name,
      detail: next ? tr("Waiting for players · {0}", next) : tr("Waiting for the players to come back."),
    };
  if (next && tournament.format === "arena") return { name, detail: tr("Your next game in {0}", next) };
  if (next) return { name, detail: tr("Next round in {0}", next) };
  return {
    name,
    detail: trCount("{0} game is being played.", "{0} games are being played.", tournament.games_running),
  };
}

export function lateEntryText({ state, joinable, format, last_entry_round = 1 }: Tournament): string {
  if (state === "finished") return "";
  if (!joinable) return tr("Entries are closed.");
  if (format === "arena") return tr("You can join until the time is up.");
  if (last_entry_round === 1) return tr("You can join until it starts.");
  return tr("You can join until round {0} is paired. A missed round scores 0.", last_entry_round);
}

function waitText({ waiting, format }: Tournament): string {
  switch (waiting) {
    case "start":
      return format === "arena"
        ? tr("You are in. Stay here to be paired when it starts.")
        : tr("You are in. You will be taken to your board when it starts.");
    case "bye":
      return format === "swiss"
        ? tr("You have a bye this round, which scores 1.")
        : tr("You rest this round.");
    case "nobody_free":
      return tr("Nobody else is free. Stay here, and you will be paired as soon as someone is.");
    case "just_met":
      return tr("You have just played the only one who is free, so you wait a moment for another.");
    case "on_hold":
      return tr("You will be paired when the organiser lets it go on.");
    case "other_game":
      return tr("You will be paired when your other game has ended.");
    case "players_away":
      return tr("Too many players are away for the next round.");
    case "closing":
      return tr("No more games begin. Those that are running still count.");
    default:
      return format === "arena"
        ? tr("Stay here to be paired.")
        : tr("You will be taken to your board when your next game begins.");
  }
}

/** Where this player stands, and why they wait. */
export function ownPartText(tournament: Tournament, player: Player): string {
  const { me, state, waiting, settings } = tournament;
  if (!me) {
    const isBarred = tournament.joinable && settings.rated && !player.account;
    return isBarred ? tr("It is rated, so you need an account to play.") : lateEntryText(tournament);
  }
  if (me.status === "removed") return tr("The organiser has removed you.");
  if (state === "finished")
    return tr("Your place: {0} of {1}. Your score: {2}.", me.rank, tournament.entrants, pointsText(me.score));
  if (me.room) return tr("Your game is on.");
  if (me.status === "paused")
    return tr("You are paused. You are not paired, and score nothing, until you resume.");
  if (me.status === "no_show") return tr("You missed a game, so you are paused. Resume to be paired again.");
  if (me.status === "withdrawn") return tr("You have withdrawn.");
  if (settings.days_per_move && (waiting === "start" || waiting === "next_round"))
    return tr("You are in. Each game will appear in Your games.");
  return waitText(tournament);
}

export function ratedGameGoesOnText(): string {
  return tr("A rated game in which both have moved is still played out, and rated as it ends.");
}

export function refusalText(code: string, request: string): string {
  const texts: Record<string, string> = {
    join_tournament: tr(
      "You cannot join: entries are closed, it is full, or the organiser does not admit you.",
    ),
    start_tournament: tr("It needs at least two players to start."),
    add_entrant: tr("That player cannot be seated in this tournament now."),
    create_tournament: tr("You cannot make another tournament just now. End one of yours first."),
  };
  return (code === "not_allowed" && texts[request]) || errorText(code, request);
}
