#include "common/engine/levels/simple_players.hpp"

#include <algorithm>
#include <array>
#include <limits>

namespace gomoku::engine {
namespace {

struct RatedPoint {
    Point at;
    int worth = std::numeric_limits<int>::min();
};

/// The point that `worth_of` rates highest, with ties broken at random.
template <typename Rating>
RatedPoint best_rated(std::span<const Point> points, Random& random, Rating worth_of) {
    RatedPoint best;
    int ties = 0;
    for (const Point at : points) {
        const int worth = worth_of(at);
        if (worth > best.worth) ties = 0;
        if (worth >= best.worth && random.below(++ties) == 0) best = {at, worth};
    }
    return best;
}

int window_worth(const Position& position, Point at, Colour colour) {
    static constexpr std::array worth_by_stones{0, 5, 50, 500, 5000, 5000};
    const WinTable& table = position.win_table();
    int worth = 0;
    for (const int window : table.windows_through(at)) {
        if (table.count(window, other(colour)) == 0) worth += worth_by_stones[table.count(window, colour)];
    }
    return worth;
}

int neighbour_count(const Board& board, Point at, Colour colour) {
    int count = 0;
    for (const Point step : line_directions) {
        count += (board.has(at + step, colour) ? 1 : 0) + (board.has(at - step, colour) ? 1 : 0);
    }
    return count;
}

bool is_among(std::span<const Point> points, Point at) {
    return std::ranges::find(points, at) != points.end();
}

/// 1, 0 or -1 for `mover` after playing `at`, with best play. Stops looking once it is down to `floor`.
int outcome_after(Position& position, Point at, Colour mover, int floor) {
    if (!position.winning_line(at, mover).empty()) return 1;
    position.place(at, mover);
    int outcome = position.board().full() ? 0 : 1;
    for (const Point reply : position.board().free_points()) {
        outcome = std::min(outcome, -outcome_after(position, reply, other(mover), -outcome));
        if (outcome <= floor) break;
    }
    position.remove(at);
    return outcome;
}

}  // namespace

std::vector<Point> legal_points(const Game& game) {
    std::vector<Point> points = game.board().free_points();
    const std::optional<Zone> zone = game.turn().zone();
    std::erase_if(points, [&](Point at) {
        return (zone && !zone->allows(at, game.board())) ||
               game.position().foul(at, game.turn().next_stone());
    });
    return points;
}

std::optional<Point> win_or_block(const Game& game, std::span<const Point> legal) {
    const Colour mover = game.turn().next_stone();
    for (const Colour colour : {mover, other(mover)}) {
        for (const Point at : legal) {
            if (!game.position().winning_line(at, colour).empty()) return at;
        }
    }
    return std::nullopt;
}

Point centre_or_first_point(const Game& game, std::span<const Point> legal) {
    const Point centre = game.board().centre();
    return win_or_block(game, legal).value_or(is_among(legal, centre) ? centre : legal.front());
}

Point distracted_point(const Game& game, std::span<const Point> legal, int attention, Random& random) {
    if (const auto urgent = win_or_block(game, legal)) return *urgent;
    const Board& board = game.board();
    if (board.stone_count() == 0 || random.percent(attention)) return classic_point(game, legal, random);
    // Otherwise it looks at no lines, and just stays close to the stones.
    const Colour mover = game.turn().next_stone();
    const auto closeness = [&](Point at) {
        const int own = neighbour_count(board, at, mover);
        const int all = own + neighbour_count(board, at, other(mover));
        return all == 0 ? 0 : 1 + std::min(own, 1) + random.below(3);
    };
    return best_rated(legal, random, closeness).at;
}

Point classic_point(const Game& game, std::span<const Point> legal, Random& random) {
    if (const auto urgent = win_or_block(game, legal)) return *urgent;
    const Board& board = game.board();
    if (board.stone_count() == 0 && is_among(legal, board.centre())) return board.centre();
    const auto best_for = [&](Colour colour) {
        return best_rated(legal, random, [&](Point at) { return window_worth(game.position(), at, colour); });
    };
    const RatedPoint own = best_for(game.turn().next_stone());
    const RatedPoint theirs = best_for(other(game.turn().next_stone()));
    return own.worth > theirs.worth ? own.at : theirs.at;
}

Point perfect_point(const Game& game, std::span<const Point> legal, Random& random) {
    if (const auto urgent = win_or_block(game, legal)) return *urgent;
    Position position = game.position();
    const Colour mover = game.turn().next_stone();
    return best_rated(legal, random, [&](Point at) { return outcome_after(position, at, mover, -1); }).at;
}

}  // namespace gomoku::engine
