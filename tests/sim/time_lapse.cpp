#include "tests/sim/time_lapse.hpp"

namespace gomoku::sim {

using namespace std::chrono_literals;

std::vector<std::string> TimeLapse::running_slow_games() const {
    std::vector<std::string> codes = observer_.history().open_rooms;
    std::erase_if(codes, [&](const std::string& code) {
        const server::Room& room = observer_.history().find_room(code)->room;
        return !room.is_slow() || !room.is_playing();
    });
    return codes;
}

bool TimeLapse::has_minutes_to_go() const {
    const History& history = observer_.history();
    // A game that is played on after a ruling holds up the next round.
    const auto is_running = [&](const server::Pairing& one) {
        return history.has_a_running_game(one) && !history.find_room(*one.room)->room.is_slow();
    };
    return std::ranges::any_of(history.tournaments, [&](const auto& entry) {
        return entry.second.has_minutes_to_go() || std::ranges::any_of(entry.second.pairings, is_running);
    });
}

bool TimeLapse::has_days_to_go() const {
    return !running_slow_games().empty() ||
           std::ranges::any_of(observer_.history().tournaments,
                               [](const auto& entry) { return !entry.second.is_finished(); });
}

void TimeLapse::skip_to_a_deadline() {
    const std::vector<std::string> codes = running_slow_games();
    const std::string code = codes.empty() ? "" : dice_.pick(codes);
    machine_.skip_time(code, dice_.between(0s, 4s));
}

void TimeLapse::leave_the_server_alone() {
    // At first there is no restart, which might set going again a tournament that is stuck.
    machine_.run_for(1min);
    observer_.left_alone(Wait::Seconds);
    for (const auto& link : std::vector(machine_.links())) machine_.drop(*link);
    for (const auto& [code, tournament] : observer_.history().tournaments) {
        if (const auto& start = tournament.head.plan.starts_at)
            time_.date_offset += std::max(0ms, server::Date(*start) - time_.date());
    }

    machine_.run_for(5s);
    for (Millis waited{}; waited < 30min && has_minutes_to_go(); waited += 5s) machine_.run_for(5s);
    observer_.left_alone(Wait::Minutes);

    for (int skips = 0; skips < 60 && has_days_to_go(); ++skips) {
        skip_to_a_deadline();
        machine_.run_for(10s);
        // Each restart begins afresh a round's wait for its players.
        if (running_slow_games().empty()) machine_.run_for(1min);
        observer_.left_alone(Wait::Seconds);
    }
    observer_.left_alone(Wait::Weeks);
}

}  // namespace gomoku::sim
