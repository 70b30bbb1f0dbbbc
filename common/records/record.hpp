#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "common/records/tree.hpp"
#include "common/rules/game.hpp"

namespace gomoku::records {

/// The result as the file states it. Cursor says what happened on the board.
struct Result {
    enum class Outcome : std::uint8_t { BlackWins, WhiteWins, Draw, Void };
    /// How a game was won away from the board.
    enum class Cause : std::uint8_t { Unstated, Resignation, Time, Forfeit };

    Outcome outcome = Outcome::Void;
    Cause cause = Cause::Unstated;

    friend bool operator==(const Result&, const Result&) = default;
};

Result win_for(Colour winner, Result::Cause cause = Result::Cause::Unstated);

struct Names {
    std::string black;
    std::string white;

    friend bool operator==(const Names&, const Names&) = default;
};

/// One game, or one library of variations. Where a file's words for the rules, the opening or the result say
/// more than these fields, the root keeps them too, as the property RU, ON or RE.
struct Record {
    std::optional<Rules> rules;  ///< Empty where the file doesn't say.
    int size = 15;
    Opening opening = Opening::Free;
    Names names;
    std::optional<Result> result;
    Tree tree;

    friend bool operator==(const Record&, const Record&) = default;
};

/// The stated rules; failing that tictactoe on 3x3, and freestyle on any other board.
Rules rules_of(const Record& record);

/// The moves along each node's first child.
std::vector<Play> main_line(const Record& record);

/// The record of a game whose colours alternate from the variant's set-up.
Record make_record(const Variant& variant, std::span<const Move> moves, Names names = {},
                   std::optional<Result> result = {});

}  // namespace gomoku::records
