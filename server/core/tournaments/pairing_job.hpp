#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "server/core/tournaments/pairing/history.hpp"

namespace gomoku::server {

/// The pairing of a Swiss round, or of an arena's free players, which is done off the network thread.
struct PairingJob {
    /// May be called on any thread.
    void run();

    std::string tournament;
    std::uint64_t revision = 0;  ///< These two are the tournament's, as the history was copied.
    std::uint64_t rollbacks = 0;
    pairing::History history;
    std::vector<int> free;  ///< In an arena. The first has waited longest.
    bool may_repeat = false;

    std::optional<pairing::Round> answer;  ///< Empty if there is no legal round.
};

}  // namespace gomoku::server
