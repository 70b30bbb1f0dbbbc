#pragma once

#include <map>

#include "tools/training/layers.hpp"
#include "tools/training/positions.hpp"

namespace gomoku::training {

/// Cross entropies, summed over positions. The value's is what lies beyond the least possible.
struct Loss {
    /// What the policy counts for in the training, beside the value.
    static constexpr float policy_share = 0.15F;

    double value = 0;
    double policy = 0;
    std::int64_t values = 0;  ///< These two count the positions.
    std::int64_t policies = 0;

    Loss& operator+=(const Loss& more);
};

/// Takes positions through a network as the engine does, and their losses back to its weights.
class Pass {
public:
    /// Both must outlive it, and the weights must not change meanwhile.
    Pass(const Layers& weights, const Positions& positions) : weights_(weights), positions_(positions) {}

    struct Opinion {
        float value;                 ///< The log-odds that the mover wins.
        std::vector<float> ratings;  ///< For each of the position's points, in logits.
    };

    /// Also adds to loss().
    const Opinion& judge(const Position& position);
    /// Judges the position, and adds its gradient but for the part that finish() adds.
    void study(const Position& position, Layers& gradient);
    /// The sums count from an empty board's, so each size of board that was studied owes a gradient too.
    void finish(Layers& gradient);

    const Loss& loss() const { return loss_; }

private:
    using Channels = Vector<channel_count>;
    using Hidden = Vector<hidden_count>;

    struct EmptyBoard {
        Position position;
        Channels sums{};
        Channels by_sums{};
    };

    EmptyBoard& empty_board(int size);
    Channels find_features(const Position& position);
    void rate(const Position& position);
    void add_losses(const Position& position);
    Channels back_through_ratings(const Position& position, Layers& gradient);
    void back_through_features(const Position& position, const Channels& by_sums, Layers& gradient) const;

    const Layers& weights_;
    const Positions& positions_;
    std::map<int, EmptyBoard> empty_boards_;
    Loss loss_;

    // Of the last position. A name with `by_` is the loss's gradient by that.
    std::vector<Channels> features_;
    Channels sums_{};  ///< The mover's half first.
    Hidden first_{};
    Hidden second_{};
    Channels focus_{};  ///< Black's half first.
    Opinion opinion_{};
    float by_value_ = 0;
    std::vector<float> by_ratings_;
};

}  // namespace gomoku::training
