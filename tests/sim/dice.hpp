#pragma once

#include <cstdint>
#include <iterator>
#include <random>

#include "common/rules/clock.hpp"

namespace gomoku::sim {

/// All of a run's chance. It uses none of the standard distributions, which differ between libraries.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : random_(seed) {}

    std::uint64_t bits() { return random_(); }
    std::size_t below(std::size_t count) { return random_() % count; }
    bool one_in(std::size_t count) { return below(count) == 0; }
    Millis between(Millis least, Millis most) { return least + Millis(below((most - least).count() + 1)); }

    /// The range must not be empty.
    template <class Range>
    auto& pick(Range& range) {
        return *std::next(std::begin(range), below(std::size(range)));
    }

private:
    std::mt19937_64 random_;
};

}  // namespace gomoku::sim
