#include "server/core/export/club_entries.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "server/core/export/json_object.hpp"
#include "server/core/ratings/absence.hpp"

namespace gomoku::server {
namespace {

using proto::mapping::Writer;

std::string short_games_entry(const std::vector<ShortGame>& games) {
    std::vector<std::string> entries;
    entries.reserve(games.size());
    for (const ShortGame& game : games) {
        entries.push_back(json_object([&](Writer& out) {
            out.required("against", game.opponent_id);
            out.required("at", iso_date(game.at));
        }));
    }
    return fmt::format("[{}]", fmt::join(entries, ","));
}

std::string rating_entry(const StoredRating& rating) {
    return json_object([&](Writer& out) {
        out.verbatim("rating", fmt::format("{:.2f}", rating.glicko.rating));
        out.verbatim("deviation", fmt::format("{:.2f}", rating.glicko.deviation));
        out.verbatim("volatility", fmt::format("{:.6f}", rating.glicko.volatility));
        out.required("games", rating.games);
        out.required("last_rated", iso_date(rating.rated_at));
        const auto settled = settled_until(rating);
        out.required("settled_until", settled ? std::optional(iso_date(*settled)) : std::nullopt);
        out.verbatim("short_games", short_games_entry(rating.short_games));
    });
}

}  // namespace

std::string ratings_entry(const PlayerRatings& ratings) {
    return json_object([&](Writer& out) {
        for (const auto& [rules, rating] : ratings) out.verbatim(rules, rating_entry(rating));
    });
}

std::string rating_step_entry(const RatingStep& step) {
    return json_object([&](Writer& out) {
        out.required("rules", step.rules);
        out.required("after_games", step.games);
        out.verbatim("rating", fmt::format("{:.2f}", step.rating));
    });
}

std::string followed_entry(const proto::PlayerInfo& player) {
    return json_object([&](Writer& out) { out.required("player", player); });
}

std::string score_entry(const ScoreRecord& record) {
    return json_object([&](Writer& out) {
        out.required("opponent", record.opponent);
        out.members_of(record.score);
    });
}

std::string invitation_entry(const StoredInvitation& invitation, const ExportAsker& asker) {
    return json_object([&](Writer& out) {
        out.required("id", invitation.id);
        out.required("from", invitation.maker);
        out.optional("to", invitation.challenged);
        out.required("waited_ms", std::max(Millis{0}, asker.now - invitation.made_at));
        out.required("settings", invitation.settings);
    });
}

std::string organised_entry(const std::string& code, const std::optional<TournamentHead>& head) {
    return json_object([&](Writer& out) {
        out.required("code", code);
        if (!head) return out.required("damaged", true);
        out.required("made", iso_date(head->created_at));
        out.members_of(head->plan);
        out.required("state", head->state);
    });
}

std::string entered_entry(const EntryRecord& record) {
    return json_object([&](Writer& out) {
        out.required("code", record.code);
        out.required("status", record.status);
        out.optional("rating_on_entering", record.rating);
    });
}

}  // namespace gomoku::server
