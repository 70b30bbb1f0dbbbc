#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "common/lessons/lessons.hpp"

namespace gomoku::lessons {

/// One of Swap2's options, under the id that the protocol gives it.
struct Choice {
    std::string_view id;
    const char* name;
    Action action;
};

/// A point to look at and, if it has one, the row that it makes.
struct Mark {
    Point at;
    std::vector<Point> row;
};

/// A learner's work on one step. The referee judges each try, and one that misses leaves the board as it was.
class Exercise {
public:
    /// The step must outlast it.
    explicit Exercise(const Step& step) : step_(&step), game_(step.start) {}

    /// True if the game took the action. Tries after the goal is met are ignored.
    bool attempt(const Action& action);

    const Step& step() const { return *step_; }
    const Game& game() const { return game_; }
    bool is_done() const { return done_; }
    /// The explanation, or what was wrong with the last try. Null if there is nothing to say.
    const char* reply() const { return reply_; }
    /// The colour of the stone that the learner may place now.
    std::optional<Colour> stone_to_place() const;
    /// Empty unless the learner must choose now.
    std::span<const Choice> choices() const;
    /// The right points after a miss, and the rows that the right one makes once it is found.
    const std::vector<Mark>& marks() const { return marks_; }

private:
    bool serves_goal(const Action& action) const;
    void miss(const char* why);

    const Step* step_;
    Game game_;
    bool done_ = false;
    const char* reply_ = nullptr;
    std::vector<Mark> marks_;
};

}  // namespace gomoku::lessons
