#pragma once

#include <unordered_map>

#include "common/engine/board/pattern_board.hpp"
#include "common/engine/search/budget.hpp"
#include "common/engine/search/hash_table.hpp"

namespace gomoku::engine {

/// The mover's legal moves that might be threats, and that do not lose at once.
CellSet threat_candidates(const PatternBoard& board);

/// Proves wins for the board's mover. Unlike Search it prunes no defence, so a win that it finds is certain.
/// Each search returns the first move of a win, or no_cell, and leaves the board as it was.
class Prover {
public:
    static constexpr int any_length = HashTable::max_depth;

    Prover(PatternBoard& board, Budget& budget) : board_(board), budget_(budget) {}

    /// Tries every order of up to `length` fours.
    Cell win_by_fours(int length);
    /// Tries only fours that each build on the last.
    Cell win_by_linked_fours() { return linked_fours(no_cell, max_linked_fours); }
    /// The waiter's win by linked fours after the mover's `defence`, which may be no_cell for a pass.
    Cell fours_after(Cell defence);
    /// `effort` is spent by each threat, and faster by unlikely ones.
    Cell win_by_threats(int effort);

    /// How often a search was cut short by its length or effort. If it doesn't grow, more would not help.
    std::int64_t cutoffs() const { return cutoffs_; }

    /// The next move of a win that has been proved, by whichever search.
    Cell proved_move();
    /// For a win that another search has proved. Returns false if there is no more room.
    bool remember_win(Cell move);

private:
    static constexpr int max_linked_fours = 12;
    static constexpr std::size_t max_remembered_wins = 500'000;

    template <typename Continue>
    Cell first_winning_four(Cell linked_to, Threat least, Continue goes_on);
    template <typename Continue>
    bool four_wins(Cell four, Continue goes_on);
    template <typename Find>
    Cell remembered(std::uint64_t kind, int depth, Find find);

    Cell win_at_hand() const;
    Cell linked_fours(Cell last, int length);
    Cell first_winning_threat(int effort);
    bool threat_wins(Cell cell, int effort);
    bool every_defence_fails(int effort);
    void play(Cell cell);

    PatternBoard& board_;
    Budget& budget_;
    /// A collision here can only hide a win. Wins are keyed by the whole hash.
    HashTable failures_{std::size_t{16} << 20};
    std::unordered_map<std::uint64_t, Cell> wins_;
    std::int64_t cutoffs_ = 0;
};

}  // namespace gomoku::engine
