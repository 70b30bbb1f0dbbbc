#include "common/engine/search/root_search.hpp"

#include "common/engine/search/tactics.hpp"

namespace gomoku::engine {

PatternBoard board_of(const Game& game, const Knowledge& knowledge) {
    PatternBoard board(knowledge, game.board(), game.turn().next_stone());
    const std::vector<Move> moves = game.moves();
    const auto cell_back = [&](std::size_t back) {
        const Move move = moves.size() >= back ? moves[moves.size() - back] : pass_move;
        return move ? cell_of(*move) : no_cell;
    };
    board.set_recent_moves({cell_back(1), cell_back(2), cell_back(3)});
    return board;
}

RootSearch::RootSearch(PatternBoard board, const Network* network, const CellSet& moves, HashTable& table,
                       Corrections& corrections, const Tuning& tuning, const Limits& limits,
                       const StopToken& stop)
    : board_(std::move(board)),
      judge_(board_, network),
      table_(table),
      tuning_(tuning),
      limits_(limits),
      budget_(limits.time, limits.nodes, stop),
      search_(board_, judge_, table, corrections, budget_, tuning),
      threatened_(defences(board_).has_value()) {
    Random random(limits.seed);
    judge_.rate(moves, [&](Cell cell, int rating) {
        moves_.push_back({cell, -rating, random.below(limits.noise + 1)});
    });
    std::ranges::stable_sort(moves_, {}, [](const RootMove& move) { return move.rating_gap - move.bonus; });
    const int least_gap = std::ranges::min(moves_, {}, &RootMove::rating_gap).rating_gap;
    for (RootMove& move : moves_) move.rating_gap -= least_gap;
    if (const auto known = table.find(board_.hash())) {
        std::ranges::stable_partition(moves_, [&](const RootMove& move) { return move.cell == known->move; });
    }
    moves_.front().score = judge_.evaluate();
}

/// Brings each move that beats the ones before it to the front.
int RootSearch::search_window(int alpha, int beta, int depth) {
    int best = -infinite_score;
    int tried = 0;
    for (auto move = moves_.begin(); move != moves_.end() && best < beta && !is_win(best); ++move) {
        if (move->lost) continue;
        const int bonus = std::abs(alpha) < max_evaluation || tried == 0 ? move->bonus : 0;
        const Search::Node root{alpha - bonus, beta - bonus, depth * ply_depth, 0};
        const std::int64_t nodes_before = budget_.nodes();
        const int plain = search_.score_move(root, move->cell, tried, move->rating_gap, threatened_);
        move->nodes += budget_.nodes() - nodes_before;
        if (budget_.spent()) break;
        const int score = std::abs(plain) < max_evaluation ? plain + bonus : plain;
        move->lost = is_loss(plain);
        if (tried++ == 0 || score > alpha || move->lost) move->score = plain;
        best = std::max(best, score);
        if (score > alpha) {
            alpha = score;
            std::rotate(moves_.begin(), move, move + 1);
        }
    }
    // Lost moves go last, the longest resistance first.
    const auto lost = std::ranges::stable_partition(moves_, [](const RootMove& move) { return !move.lost; });
    std::ranges::stable_sort(lost, std::greater{}, &RootMove::score);
    return best;
}

void RootSearch::search_depth(int depth) {
    const int guess = moves_.front().score;
    // The search may end on a move that it has yet to try at this depth. That was no better than the best.
    for (RootMove& move : moves_) {
        if (!move.lost) move.score = guess;
    }
    const bool narrow = depth >= 4 && std::abs(guess) < max_evaluation;
    int window = tuning_.aspiration_window;
    int alpha = narrow ? guess - window : -infinite_score;
    int beta = narrow ? guess + window : infinite_score;
    while (true) {
        const int score = search_window(alpha, beta, depth);
        const bool inside = score > alpha && score < beta;
        if (inside || budget_.spent() || is_win(score) || moves_.front().lost) return;
        window *= 2;
        if (score <= alpha) {
            alpha = score - window > -max_evaluation ? score - window : -infinite_score;
        } else {
            beta = score + window < max_evaluation ? score + window : infinite_score;
        }
    }
}

bool RootSearch::is_settled(const Pace& pace) const {
    if (is_decided(moves_.front().score)) return true;
    if (!limits_.move_only) return false;
    if (moves_.size() == 1 || moves_[1].lost) return true;
    return limits_.usual_time && budget_.elapsed() > *limits_.usual_time * pace.patience();
}

int RootSearch::last_depth() const {
    constexpr int deepest = HashTable::max_depth / ply_depth;
    return std::clamp(limits_.depth.value_or(deepest), 1, deepest);
}

Analysis RootSearch::run() {
    Pace pace;
    while (finished_ < last_depth()) {
        search_depth(finished_ + 1);
        if (budget_.spent()) break;
        ++finished_;
        const RootMove& best = moves_.front();
        pace.note_depth(best.cell, best.score,
                        static_cast<double>(best.nodes) / static_cast<double>(budget_.nodes()));
        if (is_settled(pace)) break;
    }
    return result();
}

Analysis RootSearch::run_ahead_of(const RootSearch& main, int lead) {
    while (finished_ < last_depth() && !is_decided(moves_.front().score)) {
        const int depth = std::min(std::max<int>(finished_, main.finished_ + lead) + 1, last_depth());
        search_depth(depth);
        if (budget_.spent()) break;
        finished_ = depth;
    }
    return result();
}

bool RootSearch::has_refuted(Point move) const {
    return std::ranges::any_of(moves_,
                               [&](const RootMove& own) { return own.lost && own.cell == cell_of(move); });
}

Analysis RootSearch::result() {
    return {point_of(moves_.front().cell), moves_.front().score, finished_, budget_.nodes(), expected_line()};
}

std::vector<Point> RootSearch::expected_line() {
    std::vector<Point> line;
    Cell next = moves_.front().cell;
    while (next != no_cell && board_.is_free(next) && !board_.is_forbidden(next, board_.mover())) {
        line.push_back(point_of(next));
        if (board_.threat(next, board_.mover()) == Threat::Five) break;
        board_.play(next);
        next = find_threat(board_, board_.mover(), Threat::Five);
        if (next == no_cell) next = find_threat(board_, board_.waiter(), Threat::Five);
        if (next == no_cell) next = table_.find(board_.hash()).value_or(HashTable::Entry{}).move;
    }
    return line;
}

}  // namespace gomoku::engine
