#pragma once

#include <algorithm>
#include <compare>
#include <cstdlib>
#include <optional>
#include <set>
#include <vector>

#include "tests/server/pairing/histories.hpp"

namespace gomoku::pairing {

/// What is wrong with a legal pairing, the gravest first.
struct Faults {
    int three_running = 0;
    int lopsided = 0;
    int squared_gaps = 0;

    auto operator<=>(const Faults&) const = default;
    Faults operator+(const Faults& other) const {
        return {three_running + other.three_running, lopsided + other.lopsided,
                squared_gaps + other.squared_gaps};
    }
};

/// Keeps its own cards of a Swiss, and judges pairings by brute force. It shares no code with the library.
class SwissArbiter {
public:
    struct Card {
        int half_points = 0;
        bool had_bye = false;
        std::set<int> met;
        int side_sum = 0;  ///< A side is 1 for the opener, and -1 for the other.
        int last_side = 0;
        int side_before = 0;
    };

    std::vector<Card> cards;

    void record(const Round& round) {
        for (const Board& board : round.boards) {
            const auto result = *board.result;
            Card& first = cards[board.players[0]];
            Card& second = cards[board.players[1]];
            first.met.insert(board.players[1]);
            second.met.insert(board.players[0]);
            first.half_points += result == FirstWins || result == SecondForfeits ? 2 : int{result == Draw};
            second.half_points += result == SecondWins || result == FirstForfeits ? 2 : int{result == Draw};
            if (result != FirstWins && result != SecondWins && result != Draw) continue;
            give_side(first, 1);
            give_side(second, -1);
        }
        if (!round.bye) return;
        cards[round.bye->player].had_bye = true;
        cards[round.bye->player].half_points += 2;
    }

    Faults faults_of(int first, int second) const {
        const int gap = cards[first].half_points - cards[second].half_points;
        return faults_of_side(cards[first], 1) + faults_of_side(cards[second], -1) + Faults{0, 0, gap * gap};
    }

    /// Empty if there is no legal way to pair them all.
    std::optional<Faults> fewest_faults(const std::vector<int>& players) const {
        if (players.empty()) return Faults{};
        std::optional<Faults> fewest;
        const int one = players.front();
        for (std::size_t index = 1; index < players.size(); ++index) {
            const int other = players[index];
            if (cards[one].met.contains(other)) continue;
            std::vector<int> rest(players.begin() + 1, players.end());
            std::erase(rest, other);
            const auto of_the_rest = fewest_faults(rest);
            if (!of_the_rest) continue;
            const Faults faults = *of_the_rest + std::min(faults_of(one, other), faults_of(other, one));
            if (!fewest || faults < *fewest) fewest = faults;
        }
        return fewest;
    }

private:
    static void give_side(Card& card, int side) {
        card.side_sum += side;
        card.side_before = card.last_side;
        card.last_side = side;
    }

    static Faults faults_of_side(const Card& card, int side) {
        return {card.last_side == side && card.side_before == side, (card.side_sum + side) * side > 2, 0};
    }
};

}  // namespace gomoku::pairing
