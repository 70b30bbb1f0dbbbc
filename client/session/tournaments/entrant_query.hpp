#pragma once

#include <optional>
#include <string>

#include "client/session/requests/query.hpp"

namespace gomoku::client {

/// One entrant's row with its games. The server gives rows by their place, so this looks for the row again
/// when a result has moved it.
class EntrantQuery {
public:
    EntrantQuery(std::string code, proto::Standing row);

    /// As Query::keep_fresh().
    std::optional<Millis> keep_fresh(Session& session, Millis now);
    /// The latest that is known.
    const proto::Standing& row() const { return row_; }
    bool has_games() const { return has_games_; }

private:
    static constexpr int rows_a_page = 10;

    void take(const proto::Tournament& tournament);

    std::string code_;
    proto::Standing row_;
    bool has_games_ = false;
    int page_;
    int misses_ = 0;
    Query<proto::request::GetTournament> query_;
};

}  // namespace gomoku::client
