#pragma once

#include <optional>
#include <string>

#include "common/records/record.hpp"
#include "common/rules/clock.hpp"

namespace gomoku::records {

/// Where, when and how a game was played. What is empty or 0 is left out.
struct Occasion {
    std::string event;
    int round = 0;
    std::string date;  ///< YYYY-MM-DD.
    std::optional<TimeControl> clock;
    int days_per_move = 0;
};

/// Adds SGF's EV, RO, DT, TM and OT to a record that has none of them.
void add_occasion(Record& record, const Occasion& occasion);

}  // namespace gomoku::records
