#include "common/engine/nnue/network_judge.hpp"

namespace gomoku::engine {

NetworkJudge::NetworkJudge(const Network& network, const PatternBoard& board, const Kernels& kernels)
    : network_(network),
      kernels_(kernels),
      board_(board),
      features_(network, kernels, board),
      near_their_last_(weights_by_step(network.near_their_last)),
      near_own_last_(weights_by_step(network.near_own_last)) {
    opinions_.push_back(form_opinion());
}

void NetworkJudge::add(std::span<const Cell> stones) {
    features_.add(board_, stones);
    opinions_.push_back(form_opinion());
}

NetworkJudge::Opinion NetworkJudge::form_opinion() const {
    const Colour mover = board_.mover();
    Hidden first;
    kernels_.dense(as_seen_by(mover, features_.sums()), network_.first.data(),
                   network_.first_bias[index_of(mover)].data(), Network::first_shift, first);
    for (std::int16_t& unit : first) unit = std::max<std::int16_t>(unit, 0);
    Hidden second;
    kernels_.dense(first, network_.second.data(), network_.second_bias.data(), Network::second_shift, second);
    int value = network_.value_bias;
    for (int i = 0; i < hidden_count; ++i) value += std::max<std::int16_t>(second[i], 0) * network_.value[i];
    const auto score = static_cast<int>(std::int64_t{value} * score_per_logit / Network::value_per_logit);
    return {first, std::clamp(score, -max_evaluation, max_evaluation)};
}

Features NetworkJudge::focus_of(const Opinion& opinion) const {
    std::array<std::int16_t, channel_count> wide;
    kernels_.dense(opinion.hidden, network_.focus.data(), network_.focus_bias.data(), Network::focus_shift,
                   wide);
    Features focus;
    for (int i = 0; i < channel_count; ++i)
        focus[i] =
            static_cast<std::int8_t>(std::min<std::int16_t>(std::max<std::int16_t>(wide[i], -127), 127));
    return as_seen_by(board_.mover(), focus);
}

}  // namespace gomoku::engine
