#include "common/engine/board/knowledge.hpp"

#include <map>

#include "common/platform.hpp"

namespace gomoku::engine {

Knowledge::Ordering::Ordering(const Weights& weights)
    : near_their_last(weights_by_step(std::span(weights).subspan(block::near_their_last))),
      near_own_last(weights_by_step(std::span(weights).subspan(block::near_own_last))) {
    for (std::size_t i = 0; i < best_shapes.size(); ++i) {
        best_shapes[i] = static_cast<std::int16_t>(weights[block::best_shapes + i]);
    }
}

Knowledge::Knowledge(Rules played, const Weights& black, const Weights& white)
    : rules(rule_set(played)),
      shapes(ShapeTable::of(played)),
      combos(combo_index()),
      ordering{Ordering(black), Ordering(white)},
      evaluation(black, white) {
    for (Combo combo = 0; combo < combo_count; ++combo) {
        const std::vector<int> features = combo_features(combo);
        const auto sum = [&](Colour mover, int start) {
            return static_cast<std::int16_t>(
                combo_weight(mover == Colour::Black ? black : white, start, features));
        };
        const ComboShapes& lines = combos.shapes[combo];
        for (const Colour colour : {Colour::Black, Colour::White}) {
            facts[index_of(colour)][combo] = {.attack = sum(colour, block::attack),
                                              .defence = sum(other(colour), block::defence),
                                              .threat = threat_of(lines, restricts(colour)),
                                              .best = lines[0]};
        }
    }
    for (int number = 0; number < SharpShapes::count; ++number) {
        ComboShapes lines;
        for (int direction = 0; direction < direction_count; ++direction)
            lines[direction] = SharpShapes(number).on(direction);
        std::ranges::sort(lines, std::greater{});
        for (const Colour colour : {Colour::Black, Colour::White})
            verdicts[index_of(colour)][number] = {threat_of(lines, restricts(colour)),
                                                  legality_of(lines, restricts(colour))};
    }
}

const Knowledge& Knowledge::of(Rules rules) {
    static Mutex mutex;
    static std::map<Rules, Knowledge> by_rules;
    const Lock lock(mutex);
    const Weights& black = fitted_weights(role_of(rules, Colour::Black));
    const Weights& white = fitted_weights(role_of(rules, Colour::White));
    return by_rules.try_emplace(rules, rules, black, white).first->second;
}

}  // namespace gomoku::engine
