#include "tools/training/gradient.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "common/engine/nnue/network_judge.hpp"

namespace gomoku::training {
namespace {

using engine::as_seen_by;

template <int Size>
float dot(const Vector<Size>& left, const float* right) {
    float sum = 0;
    for (int i = 0; i < Size; ++i) sum += left[i] * right[i];
    return sum;
}

template <int Outputs, int Inputs>
Vector<Outputs> dense(const Vector<Inputs>& inputs, const float* weights, const float* bias) {
    Vector<Outputs> outputs;
    std::copy_n(bias, Outputs, outputs.begin());
    for (int input = 0; input < Inputs; ++input) {
        for (int i = 0; i < Outputs; ++i) outputs[i] += inputs[input] * weights[input * Outputs + i];
    }
    return outputs;
}

/// Adds to the gradients of the weights and the bias, and returns that of the inputs.
template <int Inputs, int Outputs>
Vector<Inputs> back_through_dense(const Vector<Inputs>& inputs, const Vector<Outputs>& by_outputs,
                                  const float* weights, float* by_weights, float* by_bias) {
    add_to(by_bias, by_outputs);
    Vector<Inputs> by_inputs;
    for (int input = 0; input < Inputs; ++input) {
        add_to(by_weights + input * Outputs, by_outputs, inputs[input]);
        by_inputs[input] = dot(by_outputs, weights + input * Outputs);
    }
    return by_inputs;
}

template <int Size>
Vector<Size> cut(Vector<Size> values, float least, float most) {
    for (float& value : values) value = std::min(std::max(value, least), most);
    return values;
}

/// No gradient passes where cut() changed a value.
template <int Size>
Vector<Size> back_through_cut(const Vector<Size>& values, Vector<Size> by_values, float least, float most) {
    for (int i = 0; i < Size; ++i) by_values[i] = (values[i] > least) & (values[i] < most) ? by_values[i] : 0;
    return by_values;
}

constexpr float hidden_limit = INT16_MAX / hidden_units;

const Part& first_bias_of(Colour mover) {
    return mover == Colour::Black ? part::black_bias : part::white_bias;
}

double cross_entropy(double truth, double said) {
    constexpr double least = 1e-7;
    return -truth * std::log(std::max(said, least)) - (1 - truth) * std::log(std::max(1 - said, least));
}

}  // namespace

Loss& Loss::operator+=(const Loss& more) {
    value += more.value;
    policy += more.policy;
    values += more.values;
    policies += more.policies;
    return *this;
}

Pass::EmptyBoard& Pass::empty_board(int size) {
    const auto [entry, is_new] = empty_boards_.try_emplace(size);
    if (is_new) {
        entry->second.position = positions_.empty_board(size);
        entry->second.sums = find_features(entry->second.position);
    }
    return entry->second;
}

/// Returns their sum.
Pass::Channels Pass::find_features(const Position& position) {
    if (features_.size() < position.points.size()) features_.resize(position.points.size());
    const Channels* lines = weights_.lines.data();
    Channels sums{};
    for (Channels* features = features_.data(); const Position::FreePoint& point : position.points) {
        const auto [across, down, rising, falling] = point.rows;
        Channels found;
        for (int i = 0; i < channel_count; ++i) {
            const float sum = lines[across][i] + lines[down][i] + lines[rising][i] + lines[falling][i];
            found[i] = std::min(std::max(sum, 0.0F), feature_limit);
            sums[i] += found[i];
        }
        *features++ = found;
    }
    return sums;
}

const Pass::Opinion& Pass::judge(const Position& position) {
    const Channels empty = empty_board(position.size).sums;
    Channels sums = find_features(position);
    for (int i = 0; i < channel_count; ++i) sums[i] = (sums[i] - empty[i]) * sum_scale;
    sums_ = as_seen_by(position.mover, sums);
    const Layers& weights = weights_;
    first_ = cut(dense<hidden_count>(sums_, weights[part::first], weights[first_bias_of(position.mover)]), 0,
                 hidden_limit);
    second_ =
        cut(dense<hidden_count>(first_, weights[part::second], weights[part::second_bias]), 0, hidden_limit);
    opinion_.value = dot(second_, weights[part::value]) + *weights[part::value_bias];
    rate(position);
    add_losses(position);
    return opinion_;
}

void Pass::rate(const Position& position) {
    const Channels focus = dense<channel_count>(first_, weights_[part::focus], weights_[part::focus_bias]);
    focus_ = as_seen_by(position.mover, cut(focus, -focus_limit, focus_limit));
    opinion_.ratings.resize(position.points.size());
    for (std::size_t i = 0; i < position.points.size(); ++i) {
        opinion_.ratings[i] = dot(focus_, features_[i].data()) +
                              weights_[part::near_their_last][position.points[i].from_last] +
                              weights_[part::near_own_last][position.points[i].from_before_last];
    }
}

void Pass::add_losses(const Position& position) {
    const float chance = 1 / (1 + std::exp(-std::clamp(opinion_.value, -30.0F, 30.0F)));
    by_value_ = chance - position.chance;
    loss_.value += cross_entropy(position.chance, chance) - cross_entropy(position.chance, position.chance);
    ++loss_.values;

    by_ratings_.assign(position.points.size(), 0);
    if (position.best < 0) return;
    const float highest = std::ranges::max(opinion_.ratings);
    float total = 0;
    for (std::size_t i = 0; i < by_ratings_.size(); ++i) {
        by_ratings_[i] = std::exp(std::max(opinion_.ratings[i] - highest, -30.0F));
        total += by_ratings_[i];
    }
    loss_.policy -= std::log(by_ratings_[position.best] / total);
    ++loss_.policies;
    for (float& share : by_ratings_) share *= Loss::policy_share / total;
    by_ratings_[position.best] -= Loss::policy_share;
}

/// Returns the gradient by the dense layer that gives the focus.
Pass::Channels Pass::back_through_ratings(const Position& position, Layers& gradient) {
    Channels by_focus{};
    for (std::size_t i = 0; i < position.points.size(); ++i) {
        add_to(by_focus.data(), features_[i], by_ratings_[i]);
        gradient[part::near_their_last][position.points[i].from_last] += by_ratings_[i];
        gradient[part::near_own_last][position.points[i].from_before_last] += by_ratings_[i];
    }
    return as_seen_by(position.mover, back_through_cut(focus_, by_focus, -focus_limit, focus_limit));
}

void Pass::back_through_features(const Position& position, const Channels& by_sums, Layers& gradient) const {
    for (std::size_t i = 0; i < position.points.size(); ++i) {
        Channels by_features = by_sums;
        add_to(by_features.data(), focus_, by_ratings_[i]);
        const Channels by_rows = back_through_cut(features_[i], by_features, 0, feature_limit);
        for (const int row : position.points[i].rows) add_to(gradient.lines[row].data(), by_rows);
    }
}

void Pass::study(const Position& position, Layers& gradient) {
    judge(position);
    const Hidden by_second = back_through_dense(second_, Vector<1>{by_value_}, weights_[part::value],
                                                gradient[part::value], gradient[part::value_bias]);
    Hidden by_first =
        back_through_dense(first_, back_through_cut(second_, by_second, 0, hidden_limit),
                           weights_[part::second], gradient[part::second], gradient[part::second_bias]);
    add_to(by_first.data(),
           back_through_dense(first_, back_through_ratings(position, gradient), weights_[part::focus],
                              gradient[part::focus], gradient[part::focus_bias]));
    Channels by_sums = as_seen_by(
        position.mover,
        back_through_dense(sums_, back_through_cut(first_, by_first, 0, hidden_limit), weights_[part::first],
                           gradient[part::first], gradient[first_bias_of(position.mover)]));
    for (float& each : by_sums) each *= sum_scale;
    back_through_features(position, by_sums, gradient);
    add_to(empty_board(position.size).by_sums.data(), by_sums, -1);
}

void Pass::finish(Layers& gradient) {
    for (auto& [size, board] : empty_boards_) {
        find_features(board.position);
        by_ratings_.assign(board.position.points.size(), 0);
        back_through_features(board.position, std::exchange(board.by_sums, {}), gradient);
    }
}

}  // namespace gomoku::training
