#include <fstream>

#include "common/engine/eval/judge.hpp"
#include "common/engine/search/root_search.hpp"
#include "tests/common/engine/games.hpp"
#include "tests/support/scratch_folder.hpp"

namespace gomoku::engine {
namespace {

const Network& built_in(Rules rules = Rules::Freestyle) {
    return *Network::of(rules, 15);
}

/// The score, then every free point's rating.
std::vector<int> numbers_of(Judge& judge, const PatternBoard& board) {
    std::vector<int> numbers{judge.evaluate()};
    judge.rate(board.free_cells(), [&](Cell /*cell*/, int rating) { numbers.push_back(rating); });
    return numbers;
}

int score_of(const Board& stones, Colour mover, Rules rules = Rules::Freestyle) {
    const PatternBoard board(Knowledge::of(rules), stones, mover);
    return NetworkJudge(built_in(rules), board).evaluate();
}

/// Weights at and within the limits that a file may have, which saturate every layer.
std::unique_ptr<Network> wild_network() {
    auto network = std::make_unique<Network>(built_in());
    Random random(1);
    const auto fill = [&]<typename Value, std::size_t Size>(std::array<Value, Size>& values, int limit) {
        for (Value& value : values)
            value = static_cast<Value>(std::clamp(random.between(-2 * limit, 2 * limit), -limit, limit));
    };
    for (LineRow& row : network->lines) fill(row, 63);
    fill(network->first, 511);
    fill(network->second, 511);
    fill(network->focus, 511);
    fill(network->first_bias[1], 1 << 27);
    return network;
}

/// Plays and takes back at random, asking only now and then, as a search does. Each answer must be what the
/// portable kernels make of that position from scratch.
void wander(const Network* network, const Kernels& kernels, Rules rules, int size) {
    Random random(size);
    Board stones(size);
    PatternBoard board(Knowledge::of(rules), stones, Colour::Black);
    Judge judge(board, network, kernels);
    for (int step = 0; step < 3 * size * size; ++step) {
        if (board.full() || (board.stone_count() > 0 && random.percent(35))) {
            judge.undo();
        } else if (const Cell cell = cell_of({random.below(size), random.below(size)}); board.is_free(cell)) {
            judge.play(cell);
        }
        if (random.percent(40)) judge.evaluate();
        if (!random.percent(3)) continue;
        Judge fresh(board, network, usable_kernels().back());
        ASSERT_EQ(numbers_of(judge, board), numbers_of(fresh, board)) << "step " << step;
    }
}

TEST(Network, EveryInstructionSetGivesThePortableNumbersMoveByMove) {
    ASSERT_EQ(usable_kernels().back().name, "portable");
    const auto wild = wild_network();
    for (const Kernels& kernels : usable_kernels()) {
        SCOPED_TRACE(kernels.name);
        std::cout << "checking " << kernels.name << '\n';
        wander(&built_in(), kernels, Rules::Freestyle, 15);
        wander(&built_in(Rules::Renju), kernels, Rules::Renju, 9);
        wander(wild.get(), kernels, Rules::Standard, max_board_size);
    }
}

TEST(Judge, GivesTheTablesNumbersMoveByMoveAsFromScratch) {
    for (const Rules rules : {Rules::Freestyle, Rules::Renju, Rules::Caro})
        wander(nullptr, usable_kernels().front(), rules, 15);
}

Board moved(const Board& stones, int size, auto place) {
    Board board(size);
    for (int i = 0; i < stones.size() * stones.size(); ++i) {
        const Point at = stones.point_at(i);
        if (const auto colour = stones.at(at)) board.place(place(at), *colour);
    }
    return board;
}

TEST(Network, JudgesMirrorsTurnsAndLargerBoardsAlike) {
    const Board stones = game_after("h8 i9 j8 i7 g9 f7").board();
    const int score = score_of(stones, Colour::Black);
    const auto score_after = [&](int size, auto place) {
        return score_of(moved(stones, size, place), Colour::Black);
    };
    EXPECT_EQ(score_after(15, [](Point at) { return Point{14 - at.column, at.row}; }), score);
    EXPECT_EQ(score_after(15, [](Point at) { return Point{at.row, 14 - at.column}; }), score);
    EXPECT_NEAR(score_after(max_board_size, [](Point at) { return at + Point{3, 3}; }), score, 40);
}

TEST(Network, CountsFromTheEmptyBoardOfEachSize) {
    const auto wild = wild_network();
    for (int size = 9; size <= max_board_size; ++size) {
        const PatternBoard board(Knowledge::of(Rules::Renju), Board(size), Colour::Black);
        EXPECT_EQ(FeatureMap(*wild, usable_kernels().front(), board).sums(), FeatureSums{}) << size;
    }
}

TEST(Network, KnowsWhoStandsBetter) {
    const Board stones = game_after("h8 a1 i9 o15 j8 a15").board();
    for (const Rules rules : {Rules::Freestyle, Rules::Standard, Rules::Renju, Rules::Caro}) {
        EXPECT_GT(win_chance(score_of(stones, Colour::Black, rules)), 0.9);
        EXPECT_LT(win_chance(score_of(stones, Colour::White, rules)), 0.25);
    }
}

TEST(Network, KnowsThatRenjuHoldsBlackBack) {
    const Board stones = game_after("h8 h9 i9 i8").board();
    EXPECT_LT(score_of(stones, Colour::Black, Rules::Renju), score_of(stones, Colour::Black));
}

TEST(Network, LeavesSmallBoardsToTheTablesAndPlaysBothKindsOfCaro) {
    EXPECT_NE(Network::of(Rules::Freestyle, 12), nullptr);
    EXPECT_EQ(Network::of(Rules::Freestyle, 11), nullptr);
    EXPECT_EQ(Network::of(Rules::CaroOverline, 15), Network::of(Rules::Caro, 15));
    for (const Rules rules : {Rules::Freestyle, Rules::Standard, Rules::Renju, Rules::Caro})
        EXPECT_EQ(built_in(rules).header, Network::header_for(rules));
}

TEST(Network, ReadsOnlyAWholeSoundFile) {
    const testing::ScratchFolder folder;
    const auto read = [&](const std::string& bytes, Rules rules = Rules::Freestyle) {
        const std::string path = folder / "test.network";
        std::ofstream(path, std::ios::binary) << bytes;
        return Network::read(path, rules);
    };
    const auto bytes_of = [](const Network& network) {
        return std::string(reinterpret_cast<const char*>(&network), sizeof network);
    };
    for (const Rules rules : {Rules::Freestyle, Rules::Standard, Rules::Renju, Rules::CaroOverline})
        EXPECT_TRUE(bytes_of(*read(bytes_of(built_in(rules)), rules)) == bytes_of(built_in(rules)));

    const std::string sound = bytes_of(built_in());
    const auto with = [&](std::size_t at, char byte) { return std::string(sound).replace(at, 1, 1, byte); };
    for (const std::string& bad : {std::string(), sound.substr(0, sound.size() - 1), sound + ' ',
                                   with(15, '1'), bytes_of(built_in(Rules::Renju)),
                                   with(offsetof(Network, lines), 64), with(offsetof(Network, first) + 1, 2)})
        EXPECT_THROW(read(bad), std::runtime_error);
    EXPECT_THROW(Network::read(folder / "missing"), std::runtime_error);
}

}  // namespace
}  // namespace gomoku::engine
