#pragma once

#include "common/engine/evaluation.hpp"

namespace gomoku::engine {

/// Everything that the engine looks up under one rule set. It never changes, so threads share it.
struct Knowledge {
    /// What a combo means to its colour.
    struct alignas(8) ComboFacts {
        std::int16_t attack = 0;   ///< For ordering its own moves.
        std::int16_t defence = 0;  ///< For ordering the opponent's.
        Threat threat = Threat::None;
        Legality legality = Legality::Legal;
        Shape best = Shape::Dead;
    };

    /// With the fitted weights, built on first use. The rules must be for five in a row.
    static const Knowledge& of(Rules rules);
    Knowledge(Rules played, const Weights& black, const Weights& white);

    bool restricts(Colour colour) const { return rules.black_is_restricted && colour == Colour::Black; }

    /// Whether an open three of this colour always becomes an open four, and a four has one answer.
    bool threats_are_plain(Colour colour) const { return !rules.blocked_line_fails && !restricts(colour); }

    /// `from` may be no_cell.
    int distance_class_between(Cell from, Cell to) const { return distance_classes_[to - from + no_cell]; }

    const RuleSet& rules;
    const ShapeTable& shapes;
    const ComboIndex& combos;
    std::array<Weights, 2> weights;  ///< By the colour to move.
    std::array<std::array<ComboFacts, combo_count>, 2> facts;
    std::array<std::array<ThreatCounts, combo_count>, 2> counts;
    Evaluation evaluation;

private:
    std::array<std::uint8_t, no_cell + cell_count> distance_classes_{};
};

}  // namespace gomoku::engine
