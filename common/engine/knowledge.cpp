#include "common/engine/knowledge.hpp"

#include <map>
#include <mutex>

namespace gomoku::engine {

Knowledge::Knowledge(Rules played, const Weights& black, const Weights& white)
    : rules(rule_set(played)),
      shapes(ShapeTable::of(played)),
      combos(combo_index()),
      weights{black, white},
      evaluation(black, white) {
    for (Combo combo = 0; combo < combo_count; ++combo) {
        const std::vector<int> features = combo_features(combo);
        const auto sum = [&](Colour mover, int start) {
            int total = 0;
            for (const int feature : features) total += weights[index_of(mover)][start + feature];
            return static_cast<std::int16_t>(total);
        };
        const ComboShapes& lines = combos.shapes[combo];
        for (const Colour colour : {Colour::Black, Colour::White}) {
            const Threat threat = threat_of(lines, restricts(colour));
            counts[index_of(colour)][combo] = ThreatCounts(threat);
            facts[index_of(colour)][combo] = {.attack = sum(colour, block::attack),
                                              .defence = sum(other(colour), block::defence),
                                              .threat = threat,
                                              .legality = legality_of(lines, restricts(colour)),
                                              .best = lines[0]};
        }
    }
    distance_classes_.fill(distance_class_count - 1);
    for (int row = -4; row <= 4; ++row) {
        for (int column = -4; column <= 4; ++column) {
            const Point offset{column, row};
            distance_classes_[cell_of(offset) + no_cell] = static_cast<std::uint8_t>(distance_class(offset));
        }
    }
}

const Knowledge& Knowledge::of(Rules rules) {
    static std::mutex mutex;
    static std::map<Rules, Knowledge> by_rules;
    const std::lock_guard lock(mutex);
    const Weights& black = fitted_weights(role_of(rules, Colour::Black));
    const Weights& white = fitted_weights(role_of(rules, Colour::White));
    return by_rules.try_emplace(rules, rules, black, white).first->second;
}

}  // namespace gomoku::engine
