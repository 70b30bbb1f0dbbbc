#pragma once

#include <cstdint>
#include <iterator>

namespace gomoku::engine {

/// Scrambles a number (SplitMix64's last step).
constexpr std::uint64_t mixed(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
}

/// Unlike <random>'s distributions, this gives a seed the same games with every standard library.
class Random {
public:
    explicit constexpr Random(std::uint64_t seed) : state_(mixed(seed)) {}

    constexpr std::uint64_t next() { return mixed(state_ += 0x9e3779b97f4a7c15); }
    int below(int bound) { return static_cast<int>(next() % static_cast<std::uint64_t>(bound)); }
    int between(int low, int high) { return low + below(high - low + 1); }
    bool percent(int chance) { return below(100) < chance; }

    /// There must be an item.
    template <typename Items>
    auto pick(const Items& items) {
        return items[below(static_cast<int>(std::size(items)))];
    }

private:
    std::uint64_t state_;
};

}  // namespace gomoku::engine
