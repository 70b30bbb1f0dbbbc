#include "common/engine/nnue/network.hpp"

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <stdexcept>

namespace gomoku::engine {
namespace {

bool all_within(const auto& values, int limit) {
    return std::ranges::all_of(values, [&](std::int64_t value) { return std::abs(value) <= limit; });
}

bool is_sound(const Network& network) {
    constexpr std::array<char, 64> header{"gomoku-network 1\n"};
    const auto weights = [](const auto&... layers) { return (all_within(layers, 511) && ...); };
    const auto biases = [](const auto&... layers) { return (all_within(layers, 1 << 29) && ...); };
    return network.header == header &&
           std::ranges::all_of(network.lines, [](const LineRow& row) { return all_within(row, 63); }) &&
           weights(network.first, network.second, network.focus, network.value) &&
           biases(network.first_bias[0], network.first_bias[1], network.second_bias, network.focus_bias,
                  std::array{network.value_bias});
}

}  // namespace

std::unique_ptr<Network> Network::read(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    if (!file) throw std::runtime_error("cannot read " + path);
    auto network = std::make_unique<Network>();
    file.read(reinterpret_cast<char*>(network.get()), sizeof(Network));
    if (!file || file.peek() != EOF || !is_sound(*network))
        throw std::runtime_error(path + " holds no network of version 1, or a damaged one");
    return network;
}

}  // namespace gomoku::engine
