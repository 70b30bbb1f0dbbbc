#include "client/session/tournaments/entrant_query.hpp"

#include <algorithm>
#include <utility>

namespace gomoku::client {

EntrantQuery::EntrantQuery(std::string code, proto::Standing row)
    : code_(std::move(code)), row_(std::move(row)), offset_((row_.place - 1) / rows_a_page * rows_a_page) {}

std::optional<Millis> EntrantQuery::keep_fresh(Session& session, Millis now) {
    if (query_.answer()) take(query_.answer()->tournament);
    return query_.keep_fresh(session, {code_, offset_, rows_a_page, true}, now);
}

void EntrantQuery::take(const proto::Tournament& tournament) {
    const auto found = std::ranges::find(tournament.standings, row_.player.id,
                                         [](const proto::Standing& row) { return row.player.id; });
    if (found != tournament.standings.end()) {
        row_ = *found;
        has_games_ = true;
        rows_searched_ = 0;
    } else if (rows_searched_ < tournament.entrants) {
        const int step = std::max(1, static_cast<int>(tournament.standings.size()));
        rows_searched_ += step;
        offset_ = offset_ + step < tournament.entrants ? offset_ + step : 0;
        query_.reset();
    }
}

}  // namespace gomoku::client
