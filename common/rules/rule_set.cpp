#include "common/rules/rule_set.hpp"

namespace gomoku {
namespace {

// In the order of the enum.
constexpr std::array<RuleSet, 6> all_rule_sets{{
    {.rules = Rules::Freestyle, .id = "freestyle", .overline_wins = {true, true}, .gomocup_mask = 0},
    {.rules = Rules::Standard, .id = "standard", .gomocup_mask = 1},
    {.rules = Rules::Renju,
     .id = "renju",
     .overline_wins = {false, true},
     .black_is_restricted = true,
     .may_pass = true,
     .gomocup_mask = 4},
    {.rules = Rules::Caro, .id = "caro", .blocked_line_fails = true, .gomocup_mask = 9},
    {.rules = Rules::CaroOverline,
     .id = "caro-overline",
     .overline_wins = {true, true},
     .blocked_line_fails = true,
     .gomocup_mask = 8},
    {.rules = Rules::TicTacToe,
     .id = "tictactoe",
     .line_length = 3,
     .min_size = 3,
     .max_size = 3,
     .default_size = 3},
}};

}  // namespace

std::span<const RuleSet> rule_sets() {
    return all_rule_sets;
}

const RuleSet& rule_set(Rules rules) {
    return all_rule_sets[static_cast<int>(rules)];
}

std::string_view id_of(Rules rules) {
    return rule_set(rules).id;
}

std::optional<Rules> parse_rules(std::string_view id) {
    for (const RuleSet& set : all_rule_sets) {
        if (set.id == id) return set.rules;
    }
    return std::nullopt;
}

}  // namespace gomoku
