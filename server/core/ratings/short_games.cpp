#include "server/core/ratings/short_games.hpp"

#include <algorithm>

namespace gomoku::server {
namespace {

constexpr int stones_in_a_full_game = 14;
constexpr int short_games_of_a_pair = 2;
constexpr std::chrono::days short_games_remembered_for{30};
constexpr std::ptrdiff_t most_short_games_remembered = 50;

bool still_matters(const ShortGame& game, Date now) {
    return std::chrono::abs(now - game.at) < short_games_remembered_for;
}

}  // namespace

bool is_short(const StoredGame& game) {
    const int points = *game.settings.size * *game.settings.size;
    const auto stones = std::ranges::count_if(game.moves, [](const Move& move) { return move.has_value(); });
    return stones < std::min(stones_in_a_full_game, points * 2 / 3);
}

bool has_had_enough(const std::vector<ShortGame>& counted, const std::string& opponent_id, Date now) {
    return std::ranges::count_if(counted, [&](const ShortGame& game) {
               return game.opponent_id == opponent_id && still_matters(game, now);
           }) >= short_games_of_a_pair;
}

void forget_old(std::vector<ShortGame>& counted, Date now) {
    std::erase_if(counted, [&](const ShortGame& game) { return !still_matters(game, now); });
    if (std::ssize(counted) > most_short_games_remembered)
        counted.erase(counted.begin(), counted.end() - most_short_games_remembered);
}

}  // namespace gomoku::server
