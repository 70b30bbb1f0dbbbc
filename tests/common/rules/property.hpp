#pragma once

#include <rapidcheck.h>

#include <cstdlib>
#include <utility>

#include "common/rules/game.hpp"

namespace gomoku::testing {

/// Checks a RapidCheck property on a fixed seed. RC_PARAMS overrides the seed and the number of cases.
template <typename Property>
bool always(Property property) {
    ::setenv("RC_PARAMS", "seed=15150 max_success=100", 0);
    return rc::check(std::move(property));
}

/// From `low` to `high` inclusive, over the whole range from the first case on.
inline int pick(int low, int high) {
    return *rc::gen::resize(100, rc::gen::inRange(low, high + 1));
}

template <typename List>
auto pick_from(const List& list) {
    return list[pick(0, static_cast<int>(std::size(list)) - 1)];
}

/// Any rules on a board that they allow, with a free opening.
inline Variant pick_variant() {
    const RuleSet rules = pick_from(rule_sets());
    return {.rules = rules.rules, .size = pick(rules.min_size, rules.max_size)};
}

}  // namespace gomoku::testing
