#pragma once

#include <optional>
#include <string>

#include "server/core/export/entries.hpp"

/// The entries of a player's document that tell of their ratings, and of how they stand with others.
namespace gomoku::server {

std::string ratings_entry(const PlayerRatings& ratings);
std::string rating_step_entry(const RatingStep& step);
std::string followed_entry(const proto::PlayerInfo& player);
std::string score_entry(const ScoreRecord& record);
std::string invitation_entry(const StoredInvitation& invitation, const ExportAsker& asker);
/// `head` is empty if it is damaged.
std::string organised_entry(const std::string& code, const std::optional<TournamentHead>& head);
std::string entered_entry(const EntryRecord& record);

}  // namespace gomoku::server
