#pragma once

#include "common/engine/board/knowledge.hpp"
#include "tools/engine-bench/learning/regression.hpp"
#include "tools/engine-bench/self_play.hpp"

namespace gomoku::bench {

/// What the positions of one role teach.
struct Lessons {
    std::vector<Sample> values;
    std::vector<Sample> moves;
};

/// Which of engine::Weights each term adds up, for the samples of values and of moves.
std::vector<std::vector<int>> value_terms();
std::vector<std::vector<int>> move_terms();

using LessonsByRole = std::array<Lessons, engine::role_count>;

void learn_from(const PlayedGame& played, const engine::Knowledge& knowledge, LessonsByRole& by_role);

/// Has `teacher` judge a move beside each of the game's.
void learn_from_detours(const PlayedGame& played, const engine::Knowledge& knowledge, engine::Engine& teacher,
                        std::int64_t nodes, engine::Random& random, LessonsByRole& by_role);

}  // namespace gomoku::bench
