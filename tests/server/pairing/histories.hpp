#pragma once

#include <algorithm>
#include <numeric>
#include <random>
#include <vector>

#include "server/core/tournaments/pairing/standings.hpp"

namespace gomoku::pairing {

using proto::BoardResult;
using proto::EntrantStatus;
using proto::RoundOutcome;
using proto::TournamentFormat;
using enum proto::BoardResult;

/// Those whom nothing else parts are placed in the order of their numbers.
inline History event_of(TournamentFormat format, int players, std::uint64_t seed = 1) {
    History history{.format = format, .seed = seed};
    for (int player = 0; player < players; ++player) history.entrants.push_back({.rating = 3000 - player});
    if (format == TournamentFormat::RoundRobin) {
        history.field.resize(players);
        std::iota(history.field.begin(), history.field.end(), 0);
    }
    return history;
}

struct Played {
    int first = 0;
    int second = 0;
    std::optional<BoardResult> result = FirstWins;
};

inline void add_round(History& history, const std::vector<Played>& games, std::optional<int> bye = {}) {
    if (history.format != TournamentFormat::Arena) ++history.round;
    for (const Played& game : games)
        history.boards.push_back({history.round, {game.first, game.second}, game.result});
    if (bye) history.byes.push_back({history.round, *bye, bye_points(history.format)});
}

inline void add_paired_round(History& history, const Round& round) {
    ++history.round;
    history.boards.insert(history.boards.end(), round.boards.begin(), round.boards.end());
    if (round.bye) history.byes.push_back(*round.bye);
}

inline bool meet(const std::vector<Board>& boards, int one, int other) {
    return std::ranges::any_of(boards, [&](const Board& board) {
        return board.players == std::array{one, other} || board.players == std::array{other, one};
    });
}

inline std::vector<int> order_of(const Standings& standings) {
    std::vector<int> entrants;
    entrants.reserve(standings.rows.size());
    for (const Row& row : standings.rows) entrants.push_back(row.entrant);
    return entrants;
}

class Dice {
public:
    explicit Dice(unsigned seed) : bits_(seed) {}

    int below(int bound) { return static_cast<int>(bits_() % bound); }
    bool one_in(int chances) { return below(chances) == 0; }
    BoardResult result() {
        if (one_in(15)) return std::array{FirstForfeits, SecondForfeits, BothForfeit}[below(3)];
        return std::array{FirstWins, FirstWins, FirstWins, SecondWins, SecondWins, Draw}[below(6)];
    }

private:
    std::mt19937 bits_;
};

}  // namespace gomoku::pairing
