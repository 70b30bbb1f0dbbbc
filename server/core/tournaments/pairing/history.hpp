#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "proto/ids.hpp"

/// Pairing and scoring, as pure functions of what has happened so far. An entrant is named by their index.
namespace gomoku::pairing {

struct Entrant {
    proto::EntrantStatus status = proto::EntrantStatus::Active;
    int rating = 0;  ///< It orders those whom nothing else parts. 0 is no rating.
};

struct Board {
    int round = 0;                             ///< 0 in an arena.
    std::array<int, 2> players{};              ///< The one who opens is first.
    std::optional<proto::BoardResult> result;  ///< Absent while the game runs.

    bool operator==(const Board&) const = default;
};

struct Bye {
    int round = 0;
    int player = 0;
    double points = 0;

    bool operator==(const Bye&) const = default;
};

constexpr double bye_points(proto::TournamentFormat format) {
    return format == proto::TournamentFormat::Swiss ? 1 : 0;
}

struct History {
    proto::TournamentFormat format = proto::TournamentFormat::Swiss;
    std::uint64_t seed = 0;  ///< Draws every lot.
    int round = 0;           ///< The latest that was paired. It is 0 before the start, and in an arena.
    bool finished = false;
    std::vector<Entrant> entrants;
    std::vector<Board> boards;  ///< In the order of their pairing.
    std::vector<Bye> byes;
    std::vector<int> field;  ///< Of a round robin: the entrants with whom it started, in any order.
    bool twice = false;      ///< A double round robin.
};

struct Round {
    std::vector<Board> boards;  ///< The top board first.
    std::optional<Bye> bye;

    bool operator==(const Round&) const = default;
};

}  // namespace gomoku::pairing
