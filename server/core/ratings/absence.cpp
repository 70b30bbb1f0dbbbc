#include "server/core/ratings/absence.hpp"

#include <algorithm>
#include <cmath>

namespace gomoku::server {
namespace {

/// What is shown goes by whole quarters, so that a holiday changes nothing.
constexpr int weeks_in_a_quarter = 13;

int in_whole_quarters(double weeks) {
    return static_cast<int>(std::clamp(weeks, 0.0, 100'000.0)) / weeks_in_a_quarter * weeks_in_a_quarter;
}

}  // namespace

StoredRating aged(StoredRating stored, Date now) {
    const auto away = std::chrono::floor<std::chrono::weeks>(now - stored.rated_at);
    stored.weeks_away = in_whole_quarters(static_cast<double>(away.count()));
    return stored;
}

proto::Rating shown_rating(const StoredRating& stored) {
    const Glicko now = after_idling(stored.glicko, stored.weeks_away);
    return {static_cast<int>(std::lround(now.rating)), static_cast<int>(std::lround(now.deviation)),
            stored.games};
}

std::optional<Date> settled_until(const StoredRating& stored) {
    const double weeks = idle_periods_until(stored.glicko, settled_deviation + 0.5);
    if (weeks <= 0) return std::nullopt;
    return stored.rated_at + std::chrono::weeks(in_whole_quarters(weeks) + weeks_in_a_quarter);
}

}  // namespace gomoku::server
