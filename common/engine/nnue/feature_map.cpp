#include "common/engine/nnue/feature_map.hpp"

namespace gomoku::engine {
namespace {

/// On an empty board only the edges tell points apart, so a corner has every kind of point.
constexpr int corner_side = pattern_reach + 1;
using Corner = std::array<PointFeatures, corner_side * corner_side>;

/// It is the same under all rules.
const Corner& empty_corner(const ShapeTable& shapes) {
    static const Corner corner = [&] {
        const Lines lines(shapes, max_board_size);
        Corner points{};
        for (int i = 0; i < std::ssize(points); ++i)
            points[i].rows = PatternIndex::get().rows(lines, cell_of({i % corner_side, i / corner_side}));
        return points;
    }();
    return corner;
}

}  // namespace

FeatureMap::FeatureMap(const Network& network, const Kernels& kernels, const PatternBoard& board)
    : network_(network), kernels_(kernels) {
    make_room(max_points);
    subtract_empty_board(board);
    std::array<PointFeatures, max_points> points;
    std::uint32_t count = 0;
    for (const Cell cell : board.free_cells()) {
        points[count] = {patterns_.rows(board.lines(), cell), 0};
        points_[cell] = {points[count].rows, steps_[0].slots_used + count};
        ++count;
    }
    refresh({points.data(), count});
}

void FeatureMap::subtract_empty_board(const PatternBoard& board) {
    const int size = board.size();
    std::array<Features, corner_side * corner_side> features;
    FeatureSums sums{};
    kernels_.refresh(network_.lines.data(), empty_corner(board.knowledge().shapes), pool_.data(),
                     features.data(), sums);
    const auto how_many = [&](int from_edge) {
        return from_edge < pattern_reach ? 2 : size - 2 * pattern_reach;
    };
    sums = {};
    for (int point = 0; point < std::ssize(features); ++point) {
        const int count = how_many(point % corner_side) * how_many(point / corner_side);
        for (int i = 0; i < channel_count; ++i)
            sums[i] = static_cast<std::int16_t>(sums[i] - count * features[point][i]);
    }
    steps_[0].sums = sums;
}

void FeatureMap::make_room(std::size_t points) {
    const Step& step = steps_[step_count_ - 1];
    if (pool_.size() < step.slots_used + points) pool_.resize(2 * (step.slots_used + points));
    if (changes_.size() < step.changes_made + points) changes_.resize(2 * (step.changes_made + points));
}

void FeatureMap::refresh(std::span<const PointFeatures> points) {
    Step& step = steps_[step_count_ - 1];
    kernels_.refresh(network_.lines.data(), points, pool_.data(), &pool_[step.slots_used], step.sums);
    step.slots_used += static_cast<std::uint32_t>(points.size());
}

void FeatureMap::add(const PatternBoard& board, std::span<const Cell> stones) {
    constexpr int points_around = 2 * pattern_reach * direction_count;
    make_room(stones.size() * points_around + 1);
    if (step_count_ == steps_.size()) steps_.emplace_back();
    Step& step = steps_[step_count_] = steps_[step_count_ - 1];
    ++step_count_;
    for (const Cell stone : stones) {
        const Features& covered = pool_[points_[stone].slot];
        FeatureSums sums = step.sums;
        for (int i = 0; i < channel_count; ++i) sums[i] = static_cast<std::int16_t>(sums[i] - covered[i]);
        step.sums = sums;

        std::array<PointFeatures, points_around> points;
        Change* changes = &changes_[step.changes_made];
        const std::uint32_t first_slot = step.slots_used;
        std::uint32_t count = 0;
#pragma GCC unroll 4
        for (int direction = 0; direction < direction_count; ++direction) {
            const std::uint64_t line = board.lines().word(stone, direction);
            const int stone_bit = Lines::bit_of(stone, direction);
            const Cell line_start = stone - stone_bit / 2 * cell_steps[direction];
            for (auto free = Lines::free_bits_around(line, stone_bit, pattern_reach); free != 0;
                 free &= free - 1) {
                const int bit = std::countr_zero(free);
                const Cell cell = line_start + (bit >> 1) * cell_steps[direction];
                const std::uint16_t row = patterns_.row(line, bit, direction);
                PointFeatures& point = points_[cell];
                changes[count] = {cell, point};
                points[count] = point;
                points[count].rows[direction] = point.rows[direction] = row;
                point.slot = first_slot + count++;
            }
        }
        step.changes_made += count;
        refresh({points.data(), count});
    }
}

void FeatureMap::take_back() {
    const Change* first = changes_.data() + steps_[step_count_ - 2].changes_made;
    for (const Change* change = changes_.data() + steps_[--step_count_].changes_made; change != first;) {
        --change;
        points_[change->cell] = change->before;
    }
}

}  // namespace gomoku::engine
