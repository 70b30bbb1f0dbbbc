#pragma once

#include <string>
#include <vector>

#include "client/desktop/screens/wording.hpp"

/// Tournaments in the player's words.
namespace gomoku::client {

/// Such as "2½".
std::string points_text(double points);
/// Such as "1:05", or days and hours.
std::string countdown_text(Millis left);
/// Such as "30 s" or "45 min".
std::string span_text(Millis span);
std::string date_and_time_text(Millis since_1970);

/// The server names its AI in English.
std::string entrant_name(const proto::PlayerInfo& player);
bool is_servers_ai(const proto::PlayerInfo& player);

Wording format_wording(proto::TournamentFormat format);
/// Such as "Swiss · 5 rounds · Renju · 15×15 · 5+3".
std::string plan_summary(const proto::TournamentPlan& plan);
/// Where the tournament stands and what comes next. `age` is how long ago the server said so.
Wording progress_wording(const proto::Tournament& tournament, Millis age);
/// The player's own part: whether they can join, or why they wait.
std::string own_part_text(const proto::Tournament& tournament, const proto::PlayerInfo& player);
/// Until when a newcomer can join, and what that costs.
std::string late_entry_text(const proto::Tournament& tournament);
/// For an organiser who is about to rule on a game that is running.
std::string rated_game_goes_on_text();
/// Empty for an active entrant.
std::string status_tag(proto::EntrantStatus status);
std::string outcome_text(const proto::RoundEntry& entry);
std::string board_result_text(proto::BoardResult result);
/// How points and tie-breaks are counted.
std::vector<Wording> scoring_wording(proto::TournamentFormat format);
/// How byes and forfeits count in a player's sums.
std::string unplayed_text(proto::TournamentFormat format);
/// Such as "Buchholz: 2 + 1½ + 3 = 6½".
std::vector<std::string> sums_of(const proto::Standing& row);
std::string tournament_refusal_text(const notice::Refused& refusal);

}  // namespace gomoku::client
