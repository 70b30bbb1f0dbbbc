#include "tools/training/line_factors.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "common/engine/board/shape.hpp"
#include "common/engine/nnue/pattern_index.hpp"

namespace gomoku::training {
namespace {

using engine::pattern_reach;

/// A point's neighbours on a line as one colour sees them.
class Neighbours {
public:
    /// The sides are as possible_halves() gives them, the nearest first.
    Neighbours(unsigned one_side, unsigned other_side, Colour viewer) {
        const auto seen = [&](unsigned side, int distance) {
            const unsigned code = side >> 2 * distance & 3;
            const bool is_stone = code != free && code != engine::edge_code;
            return is_stone ? (code == engine::stone_code(viewer) ? own : theirs) : code;
        };
        for (int distance = 0; distance < pattern_reach; ++distance) {
            codes_[pattern_reach - 1 - distance] = seen(one_side, distance);
            codes_[pattern_reach + distance] = seen(other_side, distance);
        }
    }

    static constexpr unsigned free = 0;
    static constexpr unsigned own = 1;
    static constexpr unsigned theirs = 2;

    /// The same from either end.
    unsigned key_within(int reach) const {
        unsigned forwards = 0;
        unsigned backwards = 0;
        for (int i = -reach; i < reach; ++i) {
            forwards = 4 * forwards + codes_[pattern_reach + i];
            backwards = 4 * backwards + codes_[pattern_reach - 1 - i];
        }
        return std::min(forwards, backwards);
    }

    /// How many rows of five through the point are open to `player` with 0, 1, ... 4 of its stones.
    unsigned key_of_fives(unsigned player) const {
        unsigned key = 0;
        for (int start = 0; start <= pattern_reach; ++start) {
            const auto others = std::span(codes_).subspan(start, pattern_reach);
            const auto stones = std::ranges::count(others, player);
            if (stones + std::ranges::count(others, free) == pattern_reach) key += 1U << 3 * stones;
        }
        return key;
    }

private:
    std::array<unsigned, 2 * pattern_reach> codes_{};
};

Vector<LineFactors::half> half_at(const float* start) {
    Vector<LineFactors::half> values;
    std::copy_n(start, values.size(), values.begin());
    return values;
}

}  // namespace

LineFactors::LineFactors(Rules rules) {
    const bool colours_differ = rule_set(rules).black_is_restricted;
    const std::vector<unsigned> sides = engine::possible_halves(pattern_reach, true);
    std::array<std::map<std::array<unsigned, 3>, std::vector<std::size_t>>, kind_count> halves_by_key;
    for (int high = 0; high < std::ssize(sides); ++high) {
        for (int low = 0; low <= high; ++low) {
            for (unsigned variant = 0; variant < 4; ++variant) {
                const unsigned slant = variant / 2;
                const unsigned colour = variant % 2;
                const unsigned role = colours_differ ? colour : 0;
                const Neighbours line(sides[high], sides[low], colour == 0 ? Colour::Black : Colour::White);
                const unsigned own = line.key_of_fives(Neighbours::own);
                const unsigned theirs = line.key_of_fives(Neighbours::theirs);
                const std::array<std::array<unsigned, 3>, kind_count> keys{{{own},
                                                                            {theirs},
                                                                            {own, slant, role},
                                                                            {own, theirs, role},
                                                                            {line.key_within(2), slant, role},
                                                                            {line.key_within(3), slant},
                                                                            {line.key_within(4), role}}};
                const std::size_t row = slant * engine::pattern_count + engine::pair_index(high, low);
                for (int kind = 0; kind < kind_count; ++kind)
                    halves_by_key[kind][keys[kind]].push_back(2 * row + colour);
            }
        }
    }
    std::uint32_t factor = 0;
    for (int kind = 0; kind < kind_count; ++kind) {
        for (const auto& [key, halves] : halves_by_key[kind]) {
            for (const std::size_t index : halves) factors_of_[index][kind] = factor;
            ++factor;
        }
        first_factors_[kind + 1] = factor;
    }
}

void LineFactors::compose(std::span<const float> factors, const Layers& start, Layers& weights) const {
    for (std::size_t index = 0; index < factors_of_.size(); ++index) {
        Vector<half> sums = half_at(&start.lines[index / 2][index % 2 * half]);
        for (const std::size_t factor : factors_of_[index])
            add_to(sums.data(), half_at(&factors[factor * half]));
        for (float& sum : sums)
            sum = std::nearbyint(std::min(std::max(sum, -line_limit), line_limit) * feature_units) /
                  feature_units;
        std::ranges::copy(sums, &weights.lines[index / 2][index % 2 * half]);
    }
}

void LineFactors::take_gradient(const Layers& weights, Layers& gradient, std::span<float> by_factors) const {
    for (std::size_t index = 0; index < factors_of_.size(); ++index) {
        const float* values = &weights.lines[index / 2][index % 2 * half];
        float* by_values = &gradient.lines[index / 2][index % 2 * half];
        Vector<half> passed;
        for (int i = 0; i < half; ++i) {
            // A weight at its limit may only be drawn back.
            const bool is_held = (std::abs(values[i]) >= line_limit) & (values[i] * by_values[i] < 0);
            passed[i] = is_held ? 0 : by_values[i];
        }
        std::fill_n(by_values, half, 0);
        for (const std::size_t factor : factors_of_[index]) add_to(&by_factors[factor * half], passed);
    }
}

}  // namespace gomoku::training
