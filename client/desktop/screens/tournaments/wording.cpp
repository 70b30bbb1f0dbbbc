#include "client/desktop/screens/tournaments/wording.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>

#include "client/session/shown_text.hpp"
#include "client/text/tr.hpp"

namespace gomoku::client {
namespace {

using namespace std::chrono_literals;
using proto::TournamentFormat;
using proto::TournamentState;

constexpr std::string_view ai_id_prefix = "ai:";

std::string ending_text(const proto::Tournament& tournament) {
    switch (tournament.ended.value_or(proto::TournamentEnd::Unknown)) {
        case proto::TournamentEnd::Complete:
            return tournament.plan.format == TournamentFormat::Arena ? tr("Its time is up.")
                                                                     : tr("Every round has been played.");
        case proto::TournamentEnd::NoLegalRound:
            return tr("No further round could be paired without two players meeting again.");
        case proto::TournamentEnd::TooFewPlayers: return tr("Too few players were left.");
        case proto::TournamentEnd::ByOrganiser: return tr("The organiser ended it.");
        default: return {};
    }
}

std::string wait_text(proto::WaitReason reason, const proto::TournamentPlan& plan) {
    const TournamentFormat format = plan.format;
    if (plan.settings.days_per_move &&
        (reason == proto::WaitReason::Start || reason == proto::WaitReason::NextRound))
        return tr("You are in. Each game will appear in Your games.");
    switch (reason) {
        case proto::WaitReason::Start:
            return format == TournamentFormat::Arena
                       ? tr("You are in. Stay here to be paired when it starts.")
                       : tr("You are in. You will be taken to your board when it starts.");
        case proto::WaitReason::Bye:
            return format == TournamentFormat::Swiss ? tr("You have a bye this round, which scores 1.")
                                                     : tr("You rest this round.");
        case proto::WaitReason::NobodyFree:
            return tr("Nobody else is free. Stay here, and you will be paired as soon as someone is.");
        case proto::WaitReason::JustMet:
            return tr("You have just played the only one who is free, so you wait a moment for another.");
        case proto::WaitReason::OnHold: return tr("You will be paired when the organiser lets it go on.");
        case proto::WaitReason::OtherGame: return tr("You will be paired when your other game has ended.");
        case proto::WaitReason::PlayersAway: return tr("Too many players are away for the next round.");
        case proto::WaitReason::Closing:
            return tr("No more games begin. Those that are running still count.");
        default:
            return format == TournamentFormat::Arena
                       ? tr("Stay here to be paired.")
                       : tr("You will be taken to your board when your next game begins.");
    }
}

std::string running_title(const proto::Tournament& tournament, Millis age) {
    if (tournament.plan.format == TournamentFormat::Arena) {
        const Millis left = tournament.ends_in.value_or(0ms) - age;
        return left > 0ms ? tr("{0} left", countdown_text(left)) : tr("The last games");
    }
    if (tournament.round == 0) return tr("Starting…");
    return tournament.plan.rounds ? tr("Round {0} of {1}", tournament.round, *tournament.plan.rounds)
                                  : tr("Round {0}", tournament.round);
}

std::string sum_text(const std::vector<proto::RoundEntry>& games, double proto::RoundEntry::* term,
                     double total) {
    std::string terms;
    for (const proto::RoundEntry& entry : games) {
        if (entry.annulled || entry.outcome == proto::RoundOutcome::Playing) continue;
        terms += (terms.empty() ? "" : " + ") + points_text(entry.*term);
    }
    // A longer sum would not fit its line, and the table above it has the same terms.
    const auto signs = std::ranges::count(terms, '+');
    return signs == 0 || signs > 12 ? points_text(total) : terms + " = " + points_text(total);
}

}  // namespace

std::string points_text(double points) {
    constexpr std::array<const char*, 4> fractions{"", "¼", "½", "¾"};
    const double quarters = points * 4;
    if (points <= 0 || points > 1e6 || quarters != std::floor(quarters)) return fmt::format("{:g}", points);
    const auto count = static_cast<int>(quarters);
    return (count < 4 ? "" : std::to_string(count / 4)) + fractions.at(count % 4);
}

std::string countdown_text(Millis left) {
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(std::max(0ms, left));
    if (seconds >= 1h) return time_left_text(seconds);
    return fmt::format("{}:{:02}", seconds / 1min, seconds.count() % 60);
}

std::string span_text(Millis span) {
    return span >= 1min && span % 1min == 0ms ? tr("{0} min", span / 1min) : tr("{0} s", span / 1s);
}

std::string date_and_time_text(Millis since_1970) {
    return fmt::format("{:%F %R}", fmt::localtime(std::time_t{since_1970.count() / 1000}));
}

bool is_servers_ai(const proto::PlayerInfo& player) {
    return player.id.starts_with(ai_id_prefix);
}

std::string entrant_name(const proto::PlayerInfo& player) {
    return is_servers_ai(player)
               ? seat_name(proto::Seat{.bot = shown_text(player.id.substr(ai_id_prefix.size()))})
               : player.name;
}

Wording format_wording(TournamentFormat format) {
    switch (format) {
        case TournamentFormat::Swiss:
            return {tr("Swiss"),
                    tr("A set number of rounds. Players with like scores meet, and no two meet twice.")};
        case TournamentFormat::RoundRobin:
            return {tr("Round robin"), tr("Everyone plays everyone. Best for up to about ten players.")};
        case TournamentFormat::Arena:
            return {tr("Arena"), tr("A set time. Whoever finishes a game gets another, and players come and "
                                    "go as they like.")};
        default: return {tr("Tournament"), ""};
    }
}

std::string plan_summary(const proto::TournamentPlan& plan) {
    std::string summary = plan.twice ? tr("Double round robin") : format_wording(plan.format).name;
    if (plan.rounds) summary += " · " + tr_count("{0} round", "{0} rounds", *plan.rounds);
    if (plan.duration) summary += " · " + span_text(*plan.duration);
    return summary + " · " + settings_summary(plan.settings);
}

Wording progress_wording(const proto::Tournament& tournament, Millis age) {
    if (tournament.state == TournamentState::Finished) return {tr("Finished"), ending_text(tournament)};
    const std::string next = countdown_text(tournament.next_in.value_or(0ms) - age);
    if (tournament.state == TournamentState::Open) {
        if (!tournament.next_in) return {tr("Open for entries"), tr("The organiser starts it.")};
        return {tr("Starts in {0}", next),
                tournament.plan.starts_at ? date_and_time_text(*tournament.plan.starts_at) : ""};
    }
    const std::string title = running_title(tournament, age);
    if (tournament.on_hold) return {title, tr("On hold: no new games begin.")};
    if (tournament.awaits == proto::RoundWait::Game) return {title, tr("Waiting for a rated game to end.")};
    if (tournament.awaits == proto::RoundWait::Opponents)
        return {title, tr("No pairing until someone resumes.")};
    if (tournament.awaits)
        return {title, tournament.next_in ? tr("Waiting for players · {0}", next)
                                          : tr("Waiting for the players to come back.")};
    if (tournament.next_in)
        return {title, tournament.plan.format == TournamentFormat::Arena ? tr("Your next game in {0}", next)
                                                                         : tr("Next round in {0}", next)};
    return {title,
            tr_count("{0} game is being played.", "{0} games are being played.", tournament.games_running)};
}

std::string late_entry_text(const proto::Tournament& tournament) {
    if (tournament.state == TournamentState::Finished) return {};
    if (!tournament.joinable) return tr("Entries are closed.");
    if (tournament.plan.format == TournamentFormat::Arena) return tr("You can join until the time is up.");
    if (tournament.last_entry_round.value_or(1) == 1) return tr("You can join until it starts.");
    return tr("You can join until round {0} is paired. A missed round scores 0.",
              *tournament.last_entry_round);
}

std::string own_part_text(const proto::Tournament& tournament, const proto::PlayerInfo& player) {
    const auto& me = tournament.me;
    if (!me) {
        const bool is_barred = tournament.joinable && tournament.plan.settings.rated && !player.account;
        return is_barred ? tr("It is rated, so you need an account to play.") : late_entry_text(tournament);
    }
    if (me->status == proto::EntrantStatus::Removed) return tr("The organiser has removed you.");
    if (tournament.state == TournamentState::Finished)
        return tr("Your place: {0} of {1}. Your score: {2}.", me->rank, tournament.entrants,
                  points_text(me->score));
    if (me->room) return tr("Your game is on.");
    switch (me->status) {
        case proto::EntrantStatus::Paused:
            return tr("You are paused. You are not paired, and score nothing, until you resume.");
        case proto::EntrantStatus::NoShow:
            return tr("You missed a game, so you are paused. Resume to be paired again.");
        case proto::EntrantStatus::Withdrawn: return tr("You have withdrawn.");
        default: return wait_text(tournament.waiting.value_or(proto::WaitReason::NextRound), tournament.plan);
    }
}

std::string rated_game_goes_on_text() {
    return tr("A rated game in which both have moved is still played out, and rated as it ends.");
}

std::string status_tag(proto::EntrantStatus status) {
    switch (status) {
        case proto::EntrantStatus::Paused: return tr("paused");
        case proto::EntrantStatus::NoShow: return tr("absent");
        case proto::EntrantStatus::Withdrawn: return tr("withdrawn");
        case proto::EntrantStatus::Removed: return tr("removed");
        default: return {};
    }
}

std::string outcome_text(const proto::RoundEntry& entry) {
    if (entry.annulled) return tr("Not counted");
    switch (entry.outcome) {
        case proto::RoundOutcome::Playing: return tr("Playing");
        case proto::RoundOutcome::Win: return tr("Won");
        case proto::RoundOutcome::Draw: return tr("Draw");
        case proto::RoundOutcome::Loss: return tr("Lost");
        case proto::RoundOutcome::ForfeitWin: return tr("Won by forfeit");
        case proto::RoundOutcome::ForfeitLoss: return tr("Forfeited");
        case proto::RoundOutcome::Bye: return tr("Bye");
        case proto::RoundOutcome::Missed: return tr("Missed");
        default: return {};
    }
}

std::string board_result_text(proto::BoardResult result) {
    switch (result) {
        case proto::BoardResult::FirstWins: return "1 – 0";
        case proto::BoardResult::SecondWins: return "0 – 1";
        case proto::BoardResult::Draw: return "½ – ½";
        case proto::BoardResult::FirstForfeits: return "0F – 1";
        case proto::BoardResult::SecondForfeits: return "1 – 0F";
        case proto::BoardResult::BothForfeit: return "0F – 0F";
        default: return "? – ?";
    }
}

std::vector<Wording> scoring_wording(TournamentFormat format) {
    const Wording absence{tr("Forfeits"),
                          tr("Whoever does not make their first move in time forfeits the game, and is "
                             "paused until they resume. A forfeit is not rated.")};
    if (format == TournamentFormat::Arena) {
        return {{tr("Points"), tr("A win scores 2 and a draw 1. After two wins running, games count double "
                                  "until one is not won. A win by forfeit is never doubled.")},
                absence};
    }
    const bool is_swiss = format == TournamentFormat::Swiss;
    return {
        {tr("Points"), is_swiss ? tr("A win scores 1, a draw ½, a bye 1 and a missed round 0.")
                                : tr("A win scores 1 and a draw ½.")},
        {tr("Tie-breaks"),
         tr("First Buchholz, the sum of the opponents' scores. Then Sonneborn-Berger, the scores of those "
            "beaten and half the scores of those drawn with. Then the games between the tied players.")},
        {tr("Games that were not played"), unplayed_text(format)},
        absence};
}

std::string unplayed_text(TournamentFormat format) {
    if (format == TournamentFormat::Swiss) {
        return tr(
            "A bye or a win by forfeit counts as a win against someone with your own score. A round that you "
            "missed or forfeited adds nothing. An opponent who has left counts half a point for each round "
            "since.");
    }
    if (format == TournamentFormat::RoundRobin)
        return tr(
            "A forfeit counts as a game. The games of a player who leaves with under half of them played "
            "don't count.");
    return scoring_wording(TournamentFormat::Arena).front().detail;
}

std::vector<std::string> sums_of(const proto::Standing& row) {
    using Entry = proto::RoundEntry;
    std::vector<std::string> sums{tr("Points: {0}", sum_text(row.games, &Entry::points, row.score))};
    if (row.buchholz)
        sums.push_back(tr("Buchholz: {0}", sum_text(row.games, &Entry::buchholz, *row.buchholz)));
    if (row.sonneborn_berger)
        sums.push_back(tr("Sonneborn-Berger: {0}",
                          sum_text(row.games, &Entry::sonneborn_berger, *row.sonneborn_berger)));
    if (row.direct) sums.push_back(tr("Against those still tied: {0}", points_text(*row.direct)));
    return sums;
}

std::string tournament_refusal_text(const notice::Refused& refusal) {
    namespace asked = proto::request;
    const proto::RequestBody& request = refusal.request;
    if (refusal.code == proto::ErrorCode::NotAllowed) {
        if (std::holds_alternative<asked::JoinTournament>(request))
            return tr(
                "You cannot join: entries are closed, it is full, or the organiser does not admit you.");
        if (std::holds_alternative<asked::StartTournament>(request))
            return tr("It needs at least two players to start.");
        if (std::holds_alternative<asked::AddEntrant>(request))
            return tr("That player cannot be seated in this tournament now.");
        if (std::holds_alternative<asked::CreateTournament>(request))
            return tr("You cannot make another tournament just now. End one of yours first.");
    }
    return refusal_text(refusal.code, request);
}

}  // namespace gomoku::client
