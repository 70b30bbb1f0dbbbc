#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tests/sim/promises/promise.hpp"

/// Puts requests and writes into the same terms, so that each can be held against the other.
namespace gomoku::sim {

/// An empty field agrees with any value.
struct Change {
    bool agrees_with(const Change& other) const;
    std::string text() const;

    std::string_view what;
    std::string player;
    std::string place;
    std::string detail;
    std::optional<proto::Rev> rev;
};

/// What an `ok` to this request says is stored, and then what else the request may store. Empty if the
/// request stores nothing. `reply` is null for one that a crash left unanswered.
std::vector<Change> changes_asked(const proto::RequestBody& request, const std::string& player,
                                  const proto::ReplyBody* reply);

/// Whether the request would have nothing left to change.
bool is_already_so(const proto::RequestBody& request, const std::string& player, const History& history);

/// The change that a request would have asked for, if there is one. The history must not hold the write yet.
std::optional<Change> change_made(const server::Write& write, const History& history);

}  // namespace gomoku::sim
