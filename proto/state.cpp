#include "proto/state.hpp"

namespace gomoku::proto {

std::optional<Variant> variant_of(const Settings& settings) {
    const auto rules = parse_rules(settings.rules);
    const auto opening = parse_opening(settings.opening);
    if (!rules || !opening) return std::nullopt;
    return Variant{*rules, settings.size.value_or(rule_set(*rules).default_size), *opening,
                   settings.setup.value_or(Setup{})};
}

}  // namespace gomoku::proto
