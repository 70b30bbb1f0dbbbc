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
    const auto weights = [](const auto&... layers) {
        return (all_within(layers, Network::weight_limit) && ...);
    };
    const auto biases = [](const auto&... layers) {
        return (all_within(layers, Network::bias_limit) && ...);
    };
    return std::ranges::all_of(network.lines,
                               [](const LineRow& row) { return all_within(row, Network::line_limit); }) &&
           weights(network.first, network.second, network.focus, network.value) &&
           biases(network.first_bias[0], network.first_bias[1], network.second_bias, network.focus_bias,
                  std::array{network.value_bias});
}

}  // namespace

Network::Header Network::header_for(Rules rules) {
    Header header{};
    std::ranges::copy("gomoku-network 2 " + std::string(id_of(rules)) + '\n', header.begin());
    return header;
}

std::unique_ptr<Network> Network::read(const std::string& path, std::optional<Rules> rules) {
    std::ifstream file(path, std::ios::binary);
    if (!file) throw std::runtime_error("cannot read " + path);
    auto network = std::make_unique<Network>();
    file.read(reinterpret_cast<char*>(network.get()), sizeof(Network));
    const auto named = std::ranges::find(rule_sets(), network->header,
                                         [](const RuleSet& set) { return header_for(set.rules); });
    if (!file || file.peek() != EOF || named == rule_sets().end() || !is_sound(*network))
        throw std::runtime_error(path + " holds no network of version 2, or a damaged one");
    if (rules && rules_for(*rules) != named->rules) {
        throw std::runtime_error(path + " is a network for " + std::string(named->id) + ", not for " +
                                 std::string(id_of(*rules)));
    }
    return network;
}

}  // namespace gomoku::engine
