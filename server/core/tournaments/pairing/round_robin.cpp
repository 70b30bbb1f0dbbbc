#include "server/core/tournaments/pairing/round_robin.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "server/core/tournaments/pairing/lot.hpp"

namespace gomoku::pairing {
namespace {

std::optional<proto::BoardResult> forfeit_of(const History& history, std::array<int, 2> players) {
    using enum proto::BoardResult;
    const bool first_plays = history.entrants[players[0]].status == proto::EntrantStatus::Active;
    const bool second_plays = history.entrants[players[1]].status == proto::EntrantStatus::Active;
    if (first_plays && second_plays) return std::nullopt;
    if (first_plays) return SecondForfeits;
    return second_plays ? FirstForfeits : BothForfeit;
}

/// The table's line for a round. The first of two cycles has its last two lines exchanged, or somebody would
/// have one side three times running as the second begins.
int line_of(int round, int cycle, bool twice) {
    if (round > cycle) return round - cycle;
    return twice && cycle > 1 && round >= cycle - 1 ? 2 * cycle - 1 - round : round;
}

}  // namespace

int round_robin_rounds(int players, bool twice) {
    if (players < 2) return 0;
    return (players - 1 + players % 2) * (twice ? 2 : 1);
}

std::vector<std::array<int, 2>> berger_round(int players, int round) {
    // All but the last player stand in a ring, which turns half way round from one line to the next.
    const int ring = players - 1;
    const int pivot = (round - 1) * (players / 2) % ring;
    std::vector<std::array<int, 2>> pairs{round % 2 == 1 ? std::array{pivot + 1, players}
                                                         : std::array{players, pivot + 1}};
    for (int step = 1; step < players / 2; ++step) {
        pairs.push_back({(pivot + step) % ring + 1, (pivot + ring - step) % ring + 1});
    }
    return pairs;
}

Round pair_round_robin(const History& history) {
    std::vector<int> drawn = history.field;
    std::ranges::sort(drawn, {}, [&](int entrant) { return lot(history.seed, entrant); });
    const int players = static_cast<int>(drawn.size());
    const int cycle = round_robin_rounds(players, false);
    const int number = history.round + 1;

    Round round;
    for (auto [first, second] : berger_round(cycle + 1, line_of(number, cycle, history.twice))) {
        if (number > cycle) std::swap(first, second);
        if (std::max(first, second) > players) {
            round.bye = Bye{number, drawn[std::min(first, second) - 1], bye_points(history.format)};
            continue;
        }
        const std::array pair{drawn[first - 1], drawn[second - 1]};
        round.boards.push_back({number, pair, forfeit_of(history, pair)});
    }
    return round;
}

}  // namespace gomoku::pairing
