#include <fstream>

#include "common/engine/nnue/network_judge.hpp"
#include "common/engine/search/root_search.hpp"
#include "tests/common/engine/games.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tools/training/student.hpp"

namespace gomoku::training {
namespace {

using namespace engine;

const char* const long_opening = "h8 i9 j8 i7 g9 f7 b2 m13 i8";

/// Every position is quiet and scores `score`, and its best move is the next one.
std::vector<Lesson> lessons_of(const std::string& moves, int size, int score = 100) {
    std::vector<Lesson> lessons;
    for (const Move& move : game_after(moves).moves()) {
        const auto cell = static_cast<std::int16_t>(cell_of(*move));
        if (!lessons.empty()) lessons.back().best = cell;
        lessons.push_back({.cell = cell,
                           .ply = static_cast<std::int16_t>(lessons.size()),
                           .score = static_cast<std::int16_t>(score),
                           .size = static_cast<std::uint8_t>(size),
                           .flags = Lesson::Quiet});
    }
    return lessons;
}

Positions positions_of(const std::vector<Lesson>& lessons, Rules rules) {
    Positions positions(rules);
    positions.add(lessons);
    return positions;
}

bool are_same(const Network& one, const Network& other) {
    return std::ranges::equal(std::as_bytes(std::span(&one, 1)).first(offsetof(Network, value_bias) + 4),
                              std::as_bytes(std::span(&other, 1)).first(offsetof(Network, value_bias) + 4));
}

TEST(Training, ANetworkSurvivesFloatingPoint) {
    const Network& network = *Network::of(Rules::Renju, 15);
    EXPECT_TRUE(are_same(*Layers(network).as_network(Rules::Renju), network));
}

TEST(Training, ComputesWhatTheEngineDoes) {
    for (const auto& [rules, size] : {std::pair{Rules::Renju, 15}, {Rules::Freestyle, 20}}) {
        const std::vector<Lesson> lessons = lessons_of(long_opening, size);
        const Positions positions = positions_of(lessons, rules);
        const Network& network = *Network::of(rules, size);
        const Layers weights(network);
        Pass pass(weights, positions);
        Game game({.rules = rules, .size = size});
        for (const Lesson& lesson : lessons) {
            ASSERT_FALSE(game.play(Place{point_of(lesson.cell)}));
            const Pass::Opinion& opinion = pass.judge(positions[lessons.size() - 1 - lesson.ply]);
            const PatternBoard board = board_of(game, Knowledge::of(rules));
            const NetworkJudge judge(network, board);
            // The engine rounds its hidden layers.
            EXPECT_NEAR(judge.evaluate(), opinion.value * score_per_logit, 10);
            std::size_t point = 0;
            judge.rate(board.free_cells(), [&](Cell /*cell*/, int rating) {
                EXPECT_NEAR(rating, opinion.ratings.at(point++) * ordering_per_logit, 32);
            });
        }
    }
}

TEST(Training, TheGradientIsTheSlopeOfTheLoss) {
    const Positions positions = positions_of(lessons_of(long_opening, 15), Rules::Renju);
    Layers weights(*Network::of(Rules::Renju, 15));
    // Whole units would leave many features just where they are cut off.
    for (auto& row : weights.lines) {
        for (float& weight : row) weight += 0.125F / feature_units;
    }
    const auto study = [&](Layers& gradient) {
        Pass pass(weights, positions);
        for (const std::size_t i : {1, 2}) pass.study(positions[i], gradient);
        pass.finish(gradient);
        return pass.loss().value + Loss::policy_share * pass.loss().policy;
    };
    Layers gradient;
    Layers unused;
    study(gradient);
    const auto check_steepest = [&](float* values, const float* slopes, int count) {
        const auto by_size = [](float slope) { return std::abs(slope); };
        const auto i = std::ranges::max_element(slopes, slopes + count, {}, by_size) - slopes;
        constexpr float nudge = 0.0005F;
        values[i] += nudge;
        const double above = study(unused);
        values[i] -= 2 * nudge;
        const double slope = (above - study(unused)) / (2 * nudge);
        values[i] += nudge;
        EXPECT_NE(slopes[i], 0);
        EXPECT_NEAR(slope, slopes[i], 0.002 + 0.03 * std::abs(slope));
    };
    for (const Part& each :
         {part::first, part::black_bias, part::white_bias, part::second, part::second_bias, part::focus,
          part::focus_bias, part::near_their_last, part::near_own_last, part::value, part::value_bias})
        check_steepest(weights[each], gradient[each], each.inputs * each.outputs);
    // The first is an empty line, and the second runs through the stones.
    for (const int row : {0, int{positions[1].points[positions[1].best].rows[0]}})
        check_steepest(weights.lines[row].data(), gradient.lines[row].data(), channel_count);
}

TEST(Training, BlendsAChanceWithTheLaterOnesUpToAProvedResult) {
    std::vector<Lesson> lessons = lessons_of("h8 i9 j8", 15, 0);
    lessons.back().score = 4 - win_score;
    lessons.push_back({.cell = 0, .ply = 1, .size = 15, .flags = Lesson::Detour | Lesson::Quiet});
    const Positions positions = positions_of(lessons, Rules::Freestyle);
    ASSERT_EQ(positions.size(), 4);
    EXPECT_FLOAT_EQ(positions[0].chance, 0.5F);
    EXPECT_EQ(positions[0].points.size(), 223);
    EXPECT_NEAR(positions[1].chance, 0, 1e-9);
    EXPECT_FLOAT_EQ(positions[2].chance, 0.875F);
    EXPECT_FLOAT_EQ(positions[3].chance, 0.21875F);
}

TEST(Training, LearnsAndKeepsTheColoursAlike) {
    const Positions positions = positions_of(lessons_of(long_opening, 15, 600), Rules::Caro);
    Student student(Rules::Caro, nullptr, 1, 2);
    const Loss before = student.examine(positions);
    for (int step = 0; step < 4; ++step) student.study(positions, 9, 0.005F);
    const Loss after = student.examine(positions);
    EXPECT_LT(after.value, before.value);
    EXPECT_LT(after.policy, before.policy);

    Board stones(15);
    Board swapped(15);
    for (const Lesson& lesson : lessons_of(long_opening, 15)) {
        stones.place(point_of(lesson.cell), lesson.ply % 2 == 0 ? Colour::Black : Colour::White);
        swapped.place(point_of(lesson.cell), lesson.ply % 2 == 0 ? Colour::White : Colour::Black);
    }
    const auto network = student.network();
    const auto score = [&](const Board& board, Colour mover) {
        return NetworkJudge(*network, PatternBoard(Knowledge::of(Rules::Caro), board, mover)).evaluate();
    };
    EXPECT_EQ(score(stones, Colour::White), score(swapped, Colour::Black));
}

TEST(Training, RefusesDamagedLessons) {
    const testing::ScratchFolder folder;
    const std::string path = folder / "test.lessons";
    const auto read = [&](const std::vector<Lesson>& lessons, Rules rules = Rules::Caro,
                          const char* more = "") {
        std::ofstream(path, std::ios::binary)
            << lesson_header(rules)
            << std::string_view(reinterpret_cast<const char*>(lessons.data()),
                                lessons.size() * sizeof(Lesson))
            << more;
        return read_lessons(path, Rules::Caro);
    };
    const std::vector<Lesson> sound = lessons_of("h8 i9 j8", 15);
    EXPECT_EQ(read(sound).size(), 3);
    EXPECT_THROW(read({}), std::runtime_error);
    EXPECT_THROW(read(sound, Rules::Renju), std::runtime_error);
    EXPECT_THROW(read(sound, Rules::Caro, "x"), std::runtime_error);
    EXPECT_THROW(read({sound.begin() + 1, sound.end()}), std::runtime_error);
    for (const Lesson& bad : std::vector<Lesson>{{.cell = 15, .ply = 3, .size = 15},
                                                 {.cell = -1, .ply = 3, .size = 15},
                                                 {.cell = sound[0].cell, .ply = 3, .size = 15},
                                                 {.ply = 3, .best = sound[1].cell, .size = 15},
                                                 {.ply = 3, .size = 16},
                                                 {.ply = 4, .size = 15},
                                                 {.ply = 4, .size = 15, .flags = Lesson::Detour},
                                                 {.ply = 0, .size = 23}}) {
        std::vector<Lesson> lessons = sound;
        lessons.push_back(bad);
        EXPECT_THROW(read(lessons), std::runtime_error) << bad.cell << ' ' << bad.ply;
    }
}

}  // namespace
}  // namespace gomoku::training
