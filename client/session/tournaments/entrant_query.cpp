#include "client/session/tournaments/entrant_query.hpp"

#include <algorithm>
#include <utility>

namespace gomoku::client {

EntrantQuery::EntrantQuery(std::string code, proto::Standing row)
    : code_(std::move(code)), row_(std::move(row)), page_((row_.place - 1) / rows_a_page) {}

std::optional<Millis> EntrantQuery::keep_fresh(Session& session, Millis now) {
    if (query_.answer()) take(query_.answer()->tournament);
    return query_.keep_fresh(session, {code_, page_ * rows_a_page, rows_a_page, true}, now);
}

void EntrantQuery::take(const proto::Tournament& tournament) {
    const auto found = std::ranges::find(tournament.standings, row_.player.id,
                                         [](const proto::Standing& row) { return row.player.id; });
    const int pages = (tournament.entrants + rows_a_page - 1) / rows_a_page;
    if (found != tournament.standings.end()) {
        row_ = *found;
        has_games_ = true;
        misses_ = 0;
    } else if (misses_ + 1 < pages) {
        // A row seldom moves far, so the search swings out to either side.
        ++misses_;
        page_ = (page_ + pages + (misses_ % 2 == 1 ? -misses_ : misses_)) % pages;
        query_.reset();
    }
}

}  // namespace gomoku::client
