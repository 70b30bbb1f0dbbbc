#pragma once

#include <cstdint>

namespace gomoku::pairing {

/// What `subject` draws. It is a hash (SplitMix64's), so that no lot depends on who else draws one.
constexpr std::uint64_t lot(std::uint64_t seed, std::uint64_t subject) {
    std::uint64_t bits = seed + (subject + 1) * 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
}

}  // namespace gomoku::pairing
