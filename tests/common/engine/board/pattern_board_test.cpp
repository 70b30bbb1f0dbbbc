#include "common/engine/board/pattern_board.hpp"

#include "common/engine/levels/simple_players.hpp"
#include "common/engine/search/root_search.hpp"
#include "common/engine/search/tactics.hpp"
#include "tests/common/engine/games.hpp"
#include "tests/support/public_data.hpp"
#include "tools/engine-bench/puzzle_line.hpp"

// The engine's tables, held against the referee on random crowded boards.

namespace gomoku::engine {
namespace {

bool wins_at(const Position& position, Point at, Colour colour) {
    return !position.winning_line(at, colour).empty();
}

bool can_win_at_once(const Position& position, Colour colour) {
    return std::ranges::any_of(position.board().free_points(),
                               [&](Point at) { return wins_at(position, at, colour); });
}

/// Whether a stone on `at` would open a new way to win, on one of its own lines.
bool makes_four(Position& position, Point at, Colour colour) {
    position.place(at, colour);
    bool four = false;
    for (const Point step : line_directions) {
        for (int offset = -5; offset <= 5 && !four; ++offset) {
            const Point next = at + step * offset;
            four = position.board().is_free(next) && wins_at(position, next, colour);
        }
    }
    position.remove(at);
    return four;
}

class AgainstTheReferee : public ::testing::TestWithParam<Rules> {
protected:
    /// Crowds a corner or an edge with stones, mostly of one colour, and calls `check` every so often.
    template <typename Check>
    void for_random_positions(int games, Check check) {
        Random random(static_cast<std::uint64_t>(GetParam()));
        for (int round = 0; round < games && !HasFailure(); ++round) {
            const int size = round % 4 == 0 ? max_board_size : 9;
            const Point corner{random.percent(50) ? size - 9 : 0, random.percent(50) ? size - 9 : 0};
            const Colour rare = round % 3 == 0 ? Colour::Black : Colour::White;
            Position position(GetParam(), size);
            PatternBoard board(Knowledge::of(GetParam()), position.board(), Colour::Black);
            for (int turn = 1; turn <= 84; ++turn) {
                const Point at = corner + Point{random.below(9), random.below(9)};
                const bool passes = !position.board().is_free(at) || wins_at(position, at, board.mover()) ||
                                    (board.mover() == rare && random.percent(50));
                if (!passes) position.place(at, board.mover());
                board.play(passes ? no_cell : cell_of(at));
                if (turn % 21 == 0) check(position, board);
            }
        }
    }
};

INSTANTIATE_TEST_SUITE_P(PatternBoard, AgainstTheReferee,
                         ::testing::Values(Rules::Freestyle, Rules::Standard, Rules::Renju, Rules::Caro,
                                           Rules::CaroOverline));

TEST_P(AgainstTheReferee, AgreesOnFivesAndForbiddenPoints) {
    int fives = 0;
    int fouls = 0;
    for_random_positions(40, [&](const Position& position, const PatternBoard& board) {
        for (const Colour colour : {Colour::Black, Colour::White}) {
            int count = 0;
            for (const Point at : position.board().free_points()) {
                const bool five = wins_at(position, at, colour);
                const bool foul = position.foul(at, colour).has_value();
                ASSERT_EQ(board.threat(cell_of(at), colour) == Threat::Five, five) << to_text(at);
                ASSERT_EQ(board.is_forbidden(cell_of(at), colour), foul) << to_text(at);
                count += five ? 1 : 0;
                fouls += foul ? 1 : 0;
            }
            ASSERT_EQ(board.threats(colour).count(Threat::Five), count);
            fives += count;
        }
    });
    EXPECT_GT(fives, 20);
    EXPECT_EQ(fouls > 20, GetParam() == Rules::Renju);
}

TEST_P(AgainstTheReferee, AgreesOnFours) {
    int fours = 0;
    for_random_positions(4, [&](Position& position, const PatternBoard& board) {
        for (const Colour colour : {Colour::Black, Colour::White}) {
            if (can_win_at_once(position, colour)) continue;
            for (const Point at : position.board().free_points()) {
                if (position.foul(at, colour)) continue;
                const bool four = makes_four(position, at, colour);
                ASSERT_EQ(board.four_cells(colour).has(cell_of(at)), four) << to_text(at);
                fours += four ? 1 : 0;
            }
        }
    });
    EXPECT_GT(fours, 10);
}

TEST_P(AgainstTheReferee, AgreesOnWhatStopsAFive) {
    int checked = 0;
    for_random_positions(16, [&](Position& position, const PatternBoard& board) {
        if (board.size() > 9 || !board.threats(board.waiter()).has(Threat::Five)) return;
        const Blocks blocks = blocks_of_five(board);
        for (const Point at : position.board().free_points()) {
            if (position.foul(at, board.mover())) continue;
            position.place(at, board.mover());
            ASSERT_EQ(std::ranges::count(blocks, cell_of(at)) == 0,
                      can_win_at_once(position, board.waiter()));
            position.remove(at);
        }
        ++checked;
    });
    EXPECT_GT(checked, 0);
}

TEST_P(AgainstTheReferee, LeavesOutOnlyDefencesThatLose) {
    int checked = 0;
    for_random_positions(40, [&](const Position& /*position*/, PatternBoard& board) {
        const bool five =
            board.threats(board.mover()).has(Threat::Five) || board.threats(board.waiter()).has(Threat::Five);
        const std::optional<CellSet> forced = defences(board);
        if (five || !forced) return;
        for (const Cell cell : board.free_cells()) {
            if (forced->has(cell) || board.is_forbidden(cell, board.mover())) continue;
            board.play(cell);
            const int plies = plies_to_plain_win(board);
            board.undo();
            ASSERT_NE(plies, 0) << to_text(point_of(cell));
        }
        ++checked;
    });
    EXPECT_GT(checked, 5);
}

TEST_P(AgainstTheReferee, ComesToTheSameStateByMovesUndosOrAfresh) {
    for_random_positions(8, [&](const Position& position, PatternBoard& board) {
        for (int i = 0; i < 3; ++i) board.play(*board.cells_near_stones().begin());
        for (int i = 0; i < 3; ++i) board.undo();
        const PatternBoard fresh(board.knowledge(), position.board(), board.mover());
        ASSERT_EQ(board.hash(), fresh.hash());
        for (const Colour colour : {Colour::Black, Colour::White}) {
            for (const Cell cell : fresh.free_cells()) {
                const Threat exact = fresh.facts(cell, colour).threat;
                ASSERT_EQ(board.threat(cell, colour), exact == Threat::FourPlus ? Threat::Four : exact);
                for (int direction = 0; direction < direction_count; ++direction)
                    ASSERT_EQ(board.sharp_shape(cell, direction, colour),
                              fresh.sharp_shape(cell, direction, colour));
            }
            for (int i = 1; i < threat_count; ++i) {
                const auto threat = static_cast<Threat>(i);
                ASSERT_EQ(board.threats(colour).count(threat), fresh.threats(colour).count(threat));
                ASSERT_EQ(board.threats(colour).presence() >> (i - 1) & 1, board.threats(colour).has(threat));
            }
        }
    });
}

TEST(PatternBoard, KnowsThatUnderCaroAFourWithRoomAtBothEndsCanBeShutIn) {
    const std::string moves = "e8 c8 f8 a1 g8 a15";
    const auto threat_on_h8 = [&](Rules rules) {
        return board_of(game_after(moves, rules), Knowledge::of(rules))
            .threat(cell_of({7, 7}), Colour::Black);
    };
    EXPECT_EQ(threat_on_h8(Rules::Standard), Threat::OpenFour);
    EXPECT_EQ(threat_on_h8(Rules::Caro), Threat::Four);
}

class EngineFouls : public testing::PublicData {};

TEST_F(EngineFouls, AreThePublishedOnes) {
    for (const nlohmann::json& example : json_lines("rules/renju_forbidden.jsonl")) {
        Board stones(example["size"].get<int>());
        for (const Point at : points_in(example["black"])) stones.place(at, Colour::Black);
        for (const Point at : points_in(example["white"])) stones.place(at, Colour::White);
        const PatternBoard board(Knowledge::of(Rules::Renju), stones, Colour::Black);
        for (const Point at : stones.free_points()) {
            ASSERT_EQ(board.is_forbidden(cell_of(at), Colour::Black),
                      example["forbidden"].contains(to_text(at)))
                << example["name"] << ' ' << to_text(at);
        }
    }
}

TEST(PatternBoard, KnowsEachPointsThreat) {
    const auto points_with = [](const Game& game, Threat threat) {
        const PatternBoard board(Knowledge::of(game.variant().rules), game.board(), Colour::Black);
        std::string texts;
        for (const Cell cell : board.free_cells()) {
            if (board.threat(cell, Colour::Black) == threat && !board.is_forbidden(cell, Colour::Black))
                texts += to_text(point_of(cell)) + ' ';
        }
        return texts;
    };
    EXPECT_EQ(points_with(game_after("h8 a1 i8 a15 j8"), Threat::OpenFour), "g8 k8 ");
    const std::string two_twos = "h8 a1 i8 a15 j9 o1 j10";
    EXPECT_EQ(points_with(game_after(two_twos), Threat::DoubleThree), "j8 ");
    EXPECT_EQ(points_with(game_after(two_twos, Rules::Renju), Threat::DoubleThree), "");
}

}  // namespace
}  // namespace gomoku::engine
