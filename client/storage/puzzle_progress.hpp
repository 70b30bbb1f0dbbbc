#pragma once

#include <set>
#include <string>
#include <vector>

namespace gomoku::client {

/// The user's puzzles, shared by all their windows. It only ever grows.
struct PuzzleProgress {
    std::vector<std::string> own;    ///< As coach::puzzle_text writes them, the oldest first.
    std::set<std::string> solved;    ///< By coach::position_text.
    std::set<std::string> searched;  ///< The games in the library that were searched for missed wins.

    void merge(const PuzzleProgress& other);
    bool operator==(const PuzzleProgress&) const = default;
};

}  // namespace gomoku::client
