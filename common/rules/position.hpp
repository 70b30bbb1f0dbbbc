#pragma once

#include <optional>
#include <vector>

#include "common/rules/board.hpp"
#include "common/rules/renju.hpp"
#include "common/rules/rule_set.hpp"
#include "common/rules/win_table.hpp"

namespace gomoku {

struct ForbiddenPoint {
    Point at;
    Foul foul;

    friend bool operator==(const ForbiddenPoint&, const ForbiddenPoint&) = default;
};

/// The referee's view of some stones, placed in any order. Game keeps track of turns.
class Position {
public:
    Position(Rules rules, int size);

    const RuleSet& rules() const { return *rules_; }
    const Board& board() const { return board_; }
    const WinTable& win_table() const { return win_table_; }

    /// The point must be free.
    void place(Point at, Colour colour);
    /// The point must hold a stone.
    void remove(Point at);

    /// The winning row that `colour` has with a stone on `at`, placed already or not; empty if none.
    std::vector<Point> winning_line(Point at, Colour colour) const;

    /// Why `colour` may not play the free point `at`, if the rules forbid it.
    std::optional<Foul> foul(Point at, Colour colour) const;
    /// Every point forbidden to Black.
    std::vector<ForbiddenPoint> forbidden_points() const;
    /// Its threes depend on each other so deeply that the two functions above may not be exact.
    bool is_too_tangled() const;

    friend bool operator==(const Position&, const Position&) = default;

private:
    bool could_be_foul(Point at) const;
    std::vector<ForbiddenPoint> forbidden_points(int& trials) const;

    const RuleSet* rules_;
    Board board_;
    WinTable win_table_;
};

}  // namespace gomoku
