#include "tools/training/layers.hpp"

#include <algorithm>
#include <cmath>

namespace gomoku::training {
namespace {

using engine::Network;

/// Calls `visit(part, index, integer)` for each weight after the lines; `index` is the one in Layers::head.
void for_each_weight(auto& network, auto visit) {
    const auto visit_part = [&](const Part& part, auto&& integers) {
        for (int input = 0; input < part.inputs; ++input) {
            for (int output = 0; output < part.outputs; ++output) {
                const int paired = (input / 2 * part.outputs + output) * 2 + input % 2;
                visit(part, part.start + input * part.outputs + output,
                      integers[part.is_matrix() ? paired : output]);
            }
        }
    };
    visit_part(part::first, network.first);
    visit_part(part::black_bias, network.first_bias[0]);
    visit_part(part::white_bias, network.first_bias[1]);
    visit_part(part::second, network.second);
    visit_part(part::second_bias, network.second_bias);
    visit_part(part::focus, network.focus);
    visit_part(part::focus_bias, network.focus_bias);
    visit_part(part::near_their_last, network.near_their_last);
    visit_part(part::near_own_last, network.near_own_last);
    visit_part(part::value, network.value);
    visit_part(part::value_bias, &network.value_bias);
}

/// The engine rounds a focus down, so its bias holds half a unit more.
float offset_of(const Part& part) {
    return part.start == part::focus_bias.start ? 0.5F / focus_units : 0;
}

template <typename Integer>
void round_into(Integer& integer, float value, int limit) {
    integer = static_cast<Integer>(std::lround(std::clamp<double>(value, -limit, limit)));
}

}  // namespace

Layers::Layers(const Network& network) {
    for (std::size_t row = 0; row < lines.size(); ++row) {
        for (int i = 0; i < channel_count; ++i)
            lines[row][i] = static_cast<float>(network.lines[row][i]) / feature_units;
    }
    for_each_weight(network, [&](const Part& part, int index, auto integer) {
        head[index] = static_cast<float>(integer) / part.units - offset_of(part);
    });
}

std::unique_ptr<Network> Layers::as_network(Rules rules) const {
    auto network = std::make_unique<Network>();
    network->header = Network::header_for(rules);
    for (std::size_t row = 0; row < lines.size(); ++row) {
        for (int i = 0; i < channel_count; ++i)
            round_into(network->lines[row][i], lines[row][i] * feature_units, Network::line_limit);
    }
    for_each_weight(*network, [&](const Part& part, int index, auto& integer) {
        const int limit = sizeof integer == sizeof(std::int16_t) ? INT16_MAX : Network::bias_limit;
        round_into(integer, (head[index] + offset_of(part)) * part.units,
                   part.is_matrix() ? Network::weight_limit : limit);
    });
    return network;
}

}  // namespace gomoku::training
