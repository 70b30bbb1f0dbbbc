#include "common/coach/line_search.hpp"

#include <algorithm>
#include <chrono>

#include "common/coach/analyst.hpp"
#include "common/coach/plies.hpp"
#include "common/engine/levels/simple_players.hpp"

namespace gomoku::coach {
namespace {

constexpr int deepest_line_search = 60;
constexpr std::int64_t nodes_before_threads = 10'000;

bool is_own_image(const Board& board, int symmetry) {
    for (int i = 0; i < board.size() * board.size(); ++i) {
        const Point at = board.point_at(i);
        if (board.at(at) != board.at(transformed(at, symmetry, board.size()))) return false;
    }
    return true;
}

}  // namespace

LineSearch::LineSearch(Game game, int count, engine::Engine& engine)
    : game_(std::move(game)), count_(count), engine_(&engine) {
    if (!game_.ending()) legal_ = engine::legal_points(game_);
    for (int symmetry = 0; symmetry < symmetry_count; ++symmetry) {
        if (is_own_image(game_.board(), symmetry)) symmetries_.push_back(symmetry);
    }
    best_.settled = legal_.empty();
}

void LineSearch::remove_alike(std::vector<Point>& points, Point taken) const {
    for (const int symmetry : symmetries_)
        std::erase(points, transformed(taken, symmetry, game_.board().size()));
}

bool LineSearch::deepen(const engine::Limits& limits, const StopToken& stop) {
    if (best_.settled) return false;
    if (game_.variant().rules == Rules::TicTacToe) {
        solve_tic_tac_toe();
        return true;
    }
    const auto start = std::chrono::steady_clock::now();
    const bool first = best_.depth == 0;
    BestLines next{.depth = best_.depth + 1, .nodes = best_.nodes, .settled = true};
    std::vector<Point> left = legal_;
    // The first depths are over before further threads could start.
    const int threads = best_.nodes < nodes_before_threads ? 1 : limits.threads;
    while (std::ssize(next.lines) < count_ && !left.empty()) {
        engine::Limits part{.depth = next.depth, .threads = threads};
        if (!first && limits.nodes) part.nodes = *limits.nodes - (next.nodes - best_.nodes);
        if (!first && limits.time)
            part.time = *limits.time - std::chrono::ceil<Millis>(std::chrono::steady_clock::now() - start);
        const engine::Analysis found = engine_->analyse(game_, part, first ? StopToken{} : stop, left);
        if (!found.best) break;
        const bool decided = engine::is_decided(found.score);
        if (found.depth < next.depth && !decided) return false;
        next.nodes += found.nodes;
        next.settled = next.settled && decided;
        next.lines.push_back({*found.best, chance_of(found.score, game_.board(), game_.variant().rules),
                              found.line, found.score});
        remove_alike(left, *found.best);
    }
    std::ranges::stable_sort(next.lines, std::greater{}, &Line::score);
    next.settled = next.settled || next.depth >= std::min<int>(deepest_line_search,
                                                               game_.board().size() * game_.board().size() -
                                                                   game_.board().stone_count());
    best_ = std::move(next);
    return true;
}

void LineSearch::solve_tic_tac_toe() {
    const Colour mover = game_.turn().next_stone();
    engine::Random random(0);
    for (std::vector<Point> left = legal_; !left.empty(); remove_alike(left, best_.lines.back().at)) {
        Line found{.at = left.front(), .line = {left.front()}};
        Game game = after(game_, found.at);
        while (!game.ending()) {
            found.line.push_back(engine::perfect_point(game, engine::legal_points(game), random));
            game.play(Place{found.line.back()});
        }
        const int win = engine::win_score - static_cast<int>(found.line.size());
        if (game.ending()->winner) found.score = game.ending()->winner == mover ? win : -win;
        found.win_chance = chance_of(found.score, game.board(), Rules::TicTacToe);
        best_.lines.push_back(std::move(found));
    }
    std::ranges::stable_sort(best_.lines, std::greater{}, &Line::score);
    best_.lines.resize(std::min<std::size_t>(best_.lines.size(), count_));
    best_.depth = static_cast<int>(legal_.size());
    best_.settled = true;
}

}  // namespace gomoku::coach
