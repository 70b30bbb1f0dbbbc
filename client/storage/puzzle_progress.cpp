#include "client/storage/puzzle_progress.hpp"

#include <algorithm>

namespace gomoku::client {

void PuzzleProgress::merge(const PuzzleProgress& other) {
    for (const std::string& puzzle : other.own) {
        if (std::ranges::count(own, puzzle) == 0) own.push_back(puzzle);
    }
    solved.insert(other.solved.begin(), other.solved.end());
    searched.insert(other.searched.begin(), other.searched.end());
}

}  // namespace gomoku::client
