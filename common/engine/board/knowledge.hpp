#pragma once

#include "common/engine/eval/evaluation.hpp"

namespace gomoku::engine {

/// Everything that the engine looks up under one rule set. It never changes, so threads share it.
struct Knowledge {
    /// What a combo means to its colour.
    struct alignas(8) ComboFacts {
        std::int16_t attack = 0;   ///< For ordering its own moves.
        std::int16_t defence = 0;  ///< For ordering the opponent's.
        Threat threat = Threat::None;
        Shape best = Shape::Dead;
    };

    struct alignas(2) Verdict {
        Threat threat = Threat::None;
        Legality legality = Legality::Legal;
    };

    /// The parts of a move's rating that do not go by one combo.
    struct Ordering {
        /// By no_cell plus the step from an earlier move, which may be no_cell.
        using ByStep = std::array<std::int16_t, no_cell + cell_count>;

        explicit Ordering(const Weights& weights);

        std::array<std::int16_t, pressure_count * best_shapes_count> best_shapes{};
        ByStep near_their_last;
        ByStep near_own_last;
    };

    /// With the fitted weights, built on first use. The rules must be for five in a row.
    static const Knowledge& of(Rules rules);
    Knowledge(Rules played, const Weights& black, const Weights& white);

    bool restricts(Colour colour) const { return rules.black_is_restricted && colour == Colour::Black; }

    /// Whether an open three of this colour always becomes an open four, and a four has one answer.
    bool threats_are_plain(Colour colour) const { return !rules.blocked_line_fails && !restricts(colour); }

    Verdict verdict(Colour colour, SharpShapes sharp) const {
        return verdicts[index_of(colour)][sharp.number()];
    }

    const RuleSet& rules;
    const ShapeTable& shapes;
    const ComboIndex& combos;
    std::array<Ordering, 2> ordering;  ///< By the colour to move.
    std::array<std::array<ComboFacts, combo_count>, 2> facts;
    std::array<std::array<Verdict, SharpShapes::count>, 2> verdicts;
    Evaluation evaluation;
};

/// Spreads out weights that go by distance_class().
Knowledge::Ordering::ByStep weights_by_step(const auto& by_class) {
    Knowledge::Ordering::ByStep by_step{};
    by_step.fill(static_cast<std::int16_t>(by_class[distance_class_count - 1]));
    for (int row = -4; row <= 4; ++row) {
        for (int column = -4; column <= 4; ++column) {
            const Point step{column, row};
            by_step[no_cell + cell_of(step)] = static_cast<std::int16_t>(by_class[distance_class(step)]);
        }
    }
    return by_step;
}

}  // namespace gomoku::engine
