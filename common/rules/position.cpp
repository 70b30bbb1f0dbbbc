#include "common/rules/position.hpp"

namespace gomoku {
namespace {

/// Bounds the search for fouls to a few milliseconds.
constexpr int most_renju_trials = 4000;

}  // namespace

Position::Position(Rules rules, int size)
    : rules_(&rule_set(rules)), board_(size), win_table_(size, rules_->line_length) {}

void Position::place(Point at, Colour colour) {
    board_.place(at, colour);
    win_table_.place(at, colour);
}

void Position::remove(Point at) {
    win_table_.remove(at, *board_.at(at));
    board_.remove(at);
}

std::vector<Point> Position::winning_line(Point at, Colour colour) const {
    if (board_.has(at, other(colour))) return {};
    const int needed = rules_->line_length - (board_.is_free(at) ? 1 : 0);
    for (const int index : win_table_.windows_through(at)) {
        if (win_table_.count(index, colour) < needed) continue;
        const Point step = win_table_.window(index).step;
        const int behind = board_.run_after(at, step * -1, colour);
        const int length = behind + 1 + board_.run_after(at, step, colour);
        const Point first = at - step * behind;
        const bool blocked = rules_->blocked_line_fails && board_.has(first - step, other(colour)) &&
                             board_.has(first + step * length, other(colour));
        const bool wins = length > rules_->line_length ? rules_->overline_wins[index_of(colour)] : !blocked;
        if (!wins) continue;
        std::vector<Point> line(length);
        for (int i = 0; i < length; ++i) line[i] = first + step * i;
        return line;
    }
    return {};
}

/// A foul needs two open windows that hold two black stones each, or one that holds four.
bool Position::could_be_foul(Point at) const {
    int windows = 0;
    for (const int index : win_table_.windows_through(at)) {
        if (win_table_.count(index, Colour::White) == 0)
            windows += win_table_.count(index, Colour::Black) / 2;
    }
    return windows >= 2;
}

std::optional<Foul> Position::foul(Point at, Colour colour) const {
    if (!rules_->black_is_restricted || colour != Colour::Black || !could_be_foul(at)) return std::nullopt;
    Board scratch = board_;
    int trials = most_renju_trials;
    return renju_foul(scratch, at, trials);
}

std::vector<ForbiddenPoint> Position::forbidden_points(int& trials) const {
    std::vector<ForbiddenPoint> points;
    if (!rules_->black_is_restricted) return points;
    Board scratch = board_;
    for (const Point at : board_.free_points()) {
        if (!could_be_foul(at)) continue;
        if (const auto why = renju_foul(scratch, at, trials)) points.push_back({at, *why});
    }
    return points;
}

std::vector<ForbiddenPoint> Position::forbidden_points() const {
    int trials = most_renju_trials;
    return forbidden_points(trials);
}

bool Position::is_too_tangled() const {
    int trials = most_renju_trials;
    forbidden_points(trials);
    return trials < 0;
}

}  // namespace gomoku
