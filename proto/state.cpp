#include "proto/state.hpp"

#include <algorithm>

#include "common/rules/renju.hpp"

namespace gomoku::proto {

std::vector<std::string_view> rule_ids() {
    std::vector<std::string_view> ids;
    for (const RuleSet& rules : rule_sets()) ids.push_back(rules.id);
    return ids;
}

std::vector<std::string_view> opening_ids() {
    std::vector<std::string_view> ids;
    for (const Opening opening : openings()) ids.push_back(id_of(opening));
    return ids;
}

std::vector<std::string_view> foul_ids() {
    return {id_of(Foul::Overline), id_of(Foul::DoubleFour), id_of(Foul::DoubleThree)};
}

std::vector<std::string_view> room_scope_ids() {
    return {wire_name(ChatScope::Players), wire_name(ChatScope::Spectators)};
}

std::vector<std::string_view> lobby_scope_ids() {
    return {wire_name(ChatScope::Lobby), wire_name(ChatScope::Announcement)};
}

std::optional<Variant> variant_of(const Settings& settings) {
    const auto rules = parse_rules(settings.rules);
    const auto opening = parse_opening(settings.opening);
    if (!rules || !opening) return std::nullopt;
    return Variant{*rules, settings.size.value_or(rule_set(*rules).default_size), *opening,
                   settings.setup.value_or(Setup{})};
}

bool Snapshot::may_remove_spectators(const std::string& player_id) const {
    return removers ? std::ranges::count(*removers, player_id) > 0 : player_id == creator;
}

}  // namespace gomoku::proto
