#include "server/core/ratings/glicko.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

// The letters are the paper's.
namespace gomoku::server {
namespace {

constexpr double glicko_scale = 173.7178;
constexpr double tau = 0.5;

double squared(double x) {
    return x * x;
}

double new_volatility(double sigma, double phi, double v, double delta) {
    constexpr double tolerance = 1e-6;
    const double a = std::log(squared(sigma));
    const auto f = [&](double x) {
        const double spread = squared(phi) + v + std::exp(x);
        return std::exp(x) * (squared(delta) - spread) / (2 * squared(spread)) - (x - a) / squared(tau);
    };
    double kept = a;
    double latest = a - tau;
    if (squared(delta) > squared(phi) + v) {
        latest = std::log(squared(delta) - squared(phi) - v);
    } else {
        while (f(latest) < 0) latest -= tau;
    }
    double f_kept = f(kept);
    double f_latest = f(latest);
    while (std::abs(latest - kept) > tolerance) {
        const double next = kept + (kept - latest) * f_kept / (f_latest - f_kept);
        const double f_next = f(next);
        if (f_next * f_latest <= 0) {
            kept = latest;
            f_kept = f_latest;
        } else {
            f_kept /= 2;
        }
        latest = next;
        f_latest = f_next;
    }
    return std::exp(kept / 2);
}

}  // namespace

Glicko after_period(const Glicko& player, std::span<const GlickoResult> results) {
    // Two accounts that throw games to each other could otherwise drive it, and their ratings, without bound.
    constexpr double most_volatility = 0.1;
    double information = 0;
    double surprise = 0;
    for (const auto& [opponent, score] : results) {
        const double g = 1 / std::sqrt(1 + 3 * squared(opponent.deviation / glicko_scale / std::numbers::pi));
        const double lead = std::clamp(g * (player.rating - opponent.rating) / glicko_scale, -20.0, 20.0);
        const double expected = 1 / (1 + std::exp(-lead));
        information += squared(g) * expected * (1 - expected);
        surprise += g * (score - expected);
    }
    const double phi = player.deviation / glicko_scale;
    const double sigma = std::min(
        new_volatility(player.volatility, phi, 1 / information, surprise / information), most_volatility);
    const double new_phi = 1 / std::sqrt(1 / (squared(phi) + squared(sigma)) + information);
    return {player.rating + glicko_scale * squared(new_phi) * surprise,
            std::min(glicko_scale * new_phi, Glicko{}.deviation), sigma};
}

Glicko after_idling(Glicko player, double periods) {
    const double grown =
        std::sqrt(squared(player.deviation) + periods * squared(glicko_scale * player.volatility));
    player.deviation = std::min(grown, Glicko{}.deviation);
    return player;
}

double idle_periods_until(const Glicko& player, double deviation) {
    return (squared(deviation) - squared(player.deviation)) / squared(glicko_scale * player.volatility);
}

}  // namespace gomoku::server
