#pragma once

#include <span>

namespace gomoku::server {

/// A Glicko-2 rating on the familiar scale (Mark Glickman, "Example of the Glicko-2 system").
struct Glicko {
    double rating = 1500;
    double deviation = 350;
    double volatility = 0.06;
};

struct GlickoResult {
    Glicko opponent;
    double score = 0;  ///< 1, 0.5 or 0.
};

/// The rating after a period with one result or more.
Glicko after_period(const Glicko& player, std::span<const GlickoResult> results);

/// The deviation grows while the player stays away, up to a newcomer's.
Glicko after_idling(Glicko player, double periods);

/// How long the player must stay away to have this deviation. It is negative if theirs is greater.
double idle_periods_until(const Glicko& player, double deviation);

}  // namespace gomoku::server
