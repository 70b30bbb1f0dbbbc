#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "common/rules/board.hpp"

namespace gomoku {

enum class Rules : std::uint8_t { Freestyle, Standard, Renju, Caro, CaroOverline, TicTacToe };

/// What tells one set of rules from another.
struct RuleSet {
    Rules rules;
    std::string_view id;
    int line_length = 5;
    std::array<bool, 2> overline_wins{};  ///< By colour: whether a longer line wins too.
    bool blocked_line_fails = false;      ///< An exact line with opposing stones at both ends wins nothing.
    bool black_is_restricted = false;     ///< Renju's forbidden points.
    bool may_pass = false;
    int min_size = 9;
    int max_size = max_board_size;
    int default_size = 15;
    std::optional<int> gomocup_mask;

    bool allows_size(int size) const { return size >= min_size && size <= max_size; }
};

std::span<const RuleSet> rule_sets();
const RuleSet& rule_set(Rules rules);
std::string_view id_of(Rules rules);
std::optional<Rules> parse_rules(std::string_view id);

}  // namespace gomoku
