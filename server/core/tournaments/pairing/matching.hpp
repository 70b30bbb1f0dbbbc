#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace gomoku::pairing {

struct PossiblePair {
    std::array<int, 2> nodes{};
    std::int64_t cost = 0;
};

/// The cheapest pairs that hold each of the nodes once, in the order given, if there are any such.
std::optional<std::vector<std::array<int, 2>>> cheapest_matching(int nodes,
                                                                 const std::vector<PossiblePair>& pairs);

}  // namespace gomoku::pairing
