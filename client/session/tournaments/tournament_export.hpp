#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "client/session/client.hpp"
#include "client/session/requests/query.hpp"

namespace gomoku::client {

/// Fetches a tournament's results as CSV, or its games as one SGF, piece by piece. It waits out the server's
/// limits and lost links.
class TournamentExport {
public:
    enum class Kind : std::uint8_t { Results, Games };

    TournamentExport(std::string code, Kind kind) : code_(std::move(code)), kind_(kind) {}

    /// Takes what has come, and asks for more. If the server was busy, returns when to call again.
    std::optional<Millis> advance(Client& client, Millis now);

    bool is_whole() const { return is_whole_; }
    const std::string& text() const { return text_; }
    /// Why it has stopped for good.
    std::optional<proto::ErrorCode> failure() const { return failure_; }

private:
    template <class Request>
    std::optional<Millis> advance(Query<Request>& query, Client& client, Millis now);

    std::string code_;
    Kind kind_;
    Query<proto::request::ExportResults> results_;
    Query<proto::request::ExportGames> games_;
    std::optional<std::string> after_;
    std::string text_;
    bool is_whole_ = false;
    std::optional<proto::ErrorCode> failure_;
};

}  // namespace gomoku::client
