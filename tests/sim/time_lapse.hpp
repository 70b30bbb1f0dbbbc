#pragma once

#include "tests/sim/machine.hpp"

namespace gomoku::sim {

/// Brings a world to the things that take minutes or days.
class TimeLapse {
public:
    TimeLapse(Machine& machine, Observer& observer, Dice& dice, TrueTime& time)
        : machine_(machine), observer_(observer), dice_(dice), time_(time) {}

    /// Goes to just before the deadline of some slow game, or on by a day.
    void skip_to_a_deadline();
    /// Everyone sits idle and then goes home, and the server is left to end all that has an end. There must
    /// be no more faults.
    void leave_the_server_alone();

private:
    std::vector<std::string> running_slow_games() const;
    bool has_minutes_to_go() const;
    bool has_days_to_go() const;

    Machine& machine_;
    Observer& observer_;
    Dice& dice_;
    TrueTime& time_;
};

}  // namespace gomoku::sim
