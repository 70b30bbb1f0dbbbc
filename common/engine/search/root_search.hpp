#pragma once

#include <atomic>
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
    /// For a helper on another thread. It skips depths, to stay `lead` plies ahead of the `main` search.
    Analysis run_ahead_of(const RootSearch& main, int lead);

    bool has_refuted(Point move) const;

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
    int last_depth() const;
    Analysis result();
    bool is_settled(const Pace& pace) const;
    std::vector<Point> expected_line();

    PatternBoard board_;
    Judge judge_;
    HashTable& table_;
    const Tuning& tuning_;
    Limits limits_;
    Budget budget_;
    Search search_;
    std::atomic<int> finished_ = 0;  ///< The last whole depth.
    bool threatened_;
    std::vector<RootMove> moves_;  ///< Best first.
};

}  // namespace gomoku::engine
