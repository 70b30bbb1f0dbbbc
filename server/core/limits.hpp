#pragma once

#include <chrono>
#include <set>
#include <string>

#include "common/rules/clock.hpp"

namespace gomoku::server {

/// Up to `burst` at once, refilled at `per_minute`.
struct Rate {
    int burst = 0;
    int per_minute = 0;

    bool operator==(const Rate&) const = default;
};

/// docs/server.md explains each, under its name in the config file.
struct Limits {
    /// Lifts the limits for one address and all rates but that of wrong passwords, never the sizes.
    bool trusted = false;

    int line_bytes = 16 * 1024;
    int json_depth = 16;
    int name_chars = 32;
    int chat_chars = 500;
    int chat_history = 100;
    int send_queue_bytes = 1024 * 1024;

    Rate requests{200, 3000};
    Rate work{10'000, 300'000};
    Rate chat{25, 60};
    Rate wrong_codes{100, 20};
    Rate new_players{100, 60};
    Rate new_rooms{100, 30};
    Rate passwords{200, 30};
    Rate wrong_passwords{10, 3};
    Rate reports{30, 2};

    int connections = 50'000;
    int connections_per_address = 64;
    int http_connections = 20'000;
    int http_connections_per_address = 512;
    int rooms = 100'000;
    int rooms_per_address = 256;
    int rooms_per_connection = 64;
    int spectators_per_room = 500;
    int slow_invitations = 20;  ///< A player's own seeks and challenges for slow games.
    int tournaments = 1000;     ///< This and the next count the unfinished ones.
    int tournaments_per_organiser = 10;
    int searches = 0;  ///< At once; 0 is two for each core.

    int ai_games = 0;  ///< At once, against the slow levels; 0 lets the Server choose by its cores.

    Millis hello = std::chrono::seconds(60);
    Millis idle = std::chrono::seconds(120);
    Millis claim_after = std::chrono::seconds(60);
    Millis first_move = std::chrono::seconds(30);
    Millis think = std::chrono::seconds(2);
    Millis seek_wait = std::chrono::seconds(15);
    Millis offline_after = std::chrono::minutes(2);
    int invitation_days = 14;
    int keep_days = 30;
    int forget_days = 90;

    /// Not a setting. A longer halt of the process or the disk is on nobody's clock.
    Millis stall{250};
    /// Not a setting. For so long after a start, a stopped clock waits for both players and not just for one.
    Millis return_grace{0};
    /// Not a setting. Running time stands from a failed commit until one succeeds, for a store whose failures
    /// keep players out. Its owner must then keep trying, by Hub::store_running_time().
    bool failure_stops_time = false;
    /// Not a setting. The codes of rooms that nobody enters or plays in until the host has sat down again.
    std::set<std::string> held_rooms;
};

}  // namespace gomoku::server
