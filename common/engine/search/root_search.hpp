#pragma once

#include <vector>

#include "common/engine/engine.hpp"
#include "common/engine/search/pace.hpp"
#include "common/engine/search/search.hpp"

namespace gomoku::engine {

/// The game's position, with its last few moves.
PatternBoard board_of(const Game& game, const Knowledge& knowledge);

/// Deepens one thread's search, ply by ply, until a limit is met.
class RootSearch {
public:
    /// There must be a move.
    RootSearch(PatternBoard board, const Network* network, const CellSet& moves, HashTable& table,
               Corrections& corrections, const Tuning& tuning, const Limits& limits, const StopToken& stop);

    Analysis run();

private:
    struct RootMove {
        Cell cell;
        int rating_gap;
        int bonus;
        int score = 0;
        bool lost = false;
        std::int64_t nodes = 0;
    };

    void search_depth(int depth);
    int search_window(int alpha, int beta, int depth);
    bool is_settled(const Pace& pace) const;
    std::vector<Point> expected_line();

    PatternBoard board_;
    Judge judge_;
    HashTable& table_;
    const Tuning& tuning_;
    Limits limits_;
    Budget budget_;
    Search search_;
    bool threatened_;
    std::vector<RootMove> moves_;  ///< Best first.
};

}  // namespace gomoku::engine
