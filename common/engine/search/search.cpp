#include "common/engine/search/search.hpp"

#include "common/engine/search/tactics.hpp"

namespace gomoku::engine {
namespace {

constexpr int history_limit = 4096;

/// Natural logarithms in sixteenths.
const std::array<int, 64> scaled_logs = []() noexcept {
    std::array<int, 64> logs{};
    for (std::size_t i = 1; i < logs.size(); ++i)
        logs[i] = static_cast<int>(std::lround(16 * std::log(static_cast<double>(i))));
    return logs;
}();

int scaled_log(int number) {
    return scaled_logs[std::clamp(number, 1, 63)];
}

/// Moves a win or a loss `plies` nearer.
int nearer(int score, int plies) {
    if (is_win(score)) return score + plies;
    return is_loss(score) ? score - plies : score;
}

bool cuts_off(const HashTable::Entry& known, const Search::Node& node) {
    return known.score >= node.beta ? known.is_at_least() : known.score <= node.alpha && known.is_at_most();
}

}  // namespace

std::optional<HashTable::Entry> Search::recall(int ply) const {
    std::optional<HashTable::Entry> entry = table_.find(board_.hash());
    if (!entry) return entry;
    // Two positions can share an entry's check bits.
    if (entry->move != no_cell && !board_.is_free(entry->move)) return std::nullopt;
    entry->score = nearer(entry->score, -ply);
    return entry;
}

void Search::remember(int ply, HashTable::Entry entry) {
    entry.score = nearer(entry.score, ply);
    table_.store(board_.hash(), entry);
}

int Search::score_after(Cell cell, const Node& child) {
    if (child.depth > 0 || tuning_.hashed_leaves != 0) table_.prefetch(board_.hash_after(cell));
    judge_.play(cell);
    budget_.count(1);
    const int result = -score(child);
    judge_.undo();
    return result;
}

int Search::score_by_fours(int ply) {
    if (!board_.threats(board_.mover()).has_at_least(Threat::Four)) return 0;
    int moves_left = tuning_.fours_budget;
    const int plies = plies_to_win_by_fours(board_, moves_left);
    budget_.count(tuning_.fours_budget - moves_left);
    return plies == 0 ? 0 : win_score - ply - plies;
}

int Search::evaluate() {
    const int correction = corrections_.of(board_.mover(), board_.recent_moves(), tuning_);
    return std::clamp(judge_.evaluate() + correction, -max_evaluation, max_evaluation);
}

void Search::learn_from(const Node& node, const HashTable::Entry& found) {
    const int error = found.score - evaluate();
    if (error > 0 ? found.is_at_least() : found.is_at_most())
        corrections_.learn(board_.mover(), board_.recent_moves(), node.depth, error);
}

int Search::score_leaf(const Node& node) {
    if (tuning_.hashed_leaves != 0) {
        const std::optional<HashTable::Entry> known = recall(node.ply);
        if (known && (known->bound == Bound::Exact || cuts_off(*known, node))) return known->score;
    }
    const int estimate = evaluate();
    if (estimate >= node.beta) return estimate;
    const int win = score_by_fours(node.ply);
    return win != 0 ? win : estimate;
}

int Search::score_blocks(const Node& node) {
    int best = -win_score + node.ply + 2;
    for (const Cell block : blocks_of_five(board_)) {
        if (best >= node.beta) break;
        const Node child{-node.beta, -std::max(node.alpha, best), node.depth, node.ply + 1,
                         !node.expects_cutoff};
        best = std::max(best, score_after(block, child));
    }
    return best;
}

int Search::score(Node node) {
    if (const int plies = plies_to_plain_win(board_)) return win_score - node.ply - plies;
    if (board_.full() || budget_.spent()) return 0;
    if (node.ply >= max_ply) return judge_.evaluate();
    if (board_.threats(board_.waiter()).has(Threat::Five)) return score_blocks(node);
    if (node.depth <= 0) return score_leaf(node);
    // No win from here can be quicker than one that is known already.
    if (node.alpha >= win_score - node.ply - 3) return node.alpha;
    if (node.beta <= -win_score + node.ply + 2) return node.beta;

    if (node.excluded != no_cell) return score_moves(node, std::nullopt);
    const std::optional<HashTable::Entry> known = recall(node.ply);
    if (const auto settled = score_without_moves(node, known)) return *settled;
    if ((!known || known->move == no_cell) && node.depth >= 4 * ply_depth) {
        node.depth -= tuning_.unhashed_reduction;
    }
    return score_moves(node, known);
}

int Search::futility_margin(const Node& node) const {
    const bool threatened = board_.threats(board_.waiter()).has_at_least(Threat::FourThree);
    const int per_ply = 16 * tuning_.futility_margin + tuning_.futility_growth * node.depth / ply_depth;
    return std::max(0, tuning_.futility_base + per_ply * node.depth / (16 * ply_depth) +
                           tuning_.futility_tilt * std::abs(node.beta) / 64 +
                           (threatened ? tuning_.futility_threatened : 0));
}

int Search::razor_margin(const Node& node) const {
    const ThreatCounts own = board_.threats(board_.mover());
    const int threats =
        own.count(Threat::OpenThree) + own.count(Threat::Four) + 4 * own.count(Threat::DoubleThree);
    return tuning_.razor_base + tuning_.razor_margin * node.depth / ply_depth +
           tuning_.razor_threats * std::min(threats, 16);
}

std::optional<int> Search::score_without_moves(const Node& node,
                                               const std::optional<HashTable::Entry>& known) {
    if (known) {
        const bool deep_enough = known->depth + tuning_.hash_slack >= node.depth && !node.on_main_line();
        const bool proved =
            is_win(known->score) ? known->is_at_least() : is_loss(known->score) && known->is_at_most();
        if (proved || (deep_enough && cuts_off(*known, node))) return known->score;
    }
    int estimate = evaluate();
    if (known && (known->score > estimate ? known->is_at_least() : known->is_at_most()))
        estimate = known->score;
    const bool may_prune = !node.on_main_line() && std::abs(node.beta) < max_evaluation;
    if (may_prune && estimate - futility_margin(node) >= node.beta) return estimate;
    if (!known) {
        if (const int win = score_by_fours(node.ply)) {
            remember(node.ply, {.score = win, .depth = node.depth, .bound = Bound::Lower});
            return win;
        }
    }
    if (may_prune && estimate + razor_margin(node) <= node.alpha) return estimate;
    return std::nullopt;
}

bool Search::may_be_singular(const Node& node, const HashTable::Entry& known) const {
    return node.depth >= tuning_.singular_depth && known.is_at_least() &&
           known.depth >= node.depth - 3 * ply_depth && std::abs(known.score) < max_evaluation;
}

int Search::score_moves(Node node, const std::optional<HashTable::Entry>& known) {
    const int first_alpha = node.alpha;
    const bool on_main_line = node.on_main_line();
    const std::optional<CellSet> forced = defences(board_);
    const bool threatened = forced.has_value();
    Progress progress;
    bool cut_off = false;

    Cell first = known ? known->move : no_cell;
    if (first != no_cell && board_.is_forbidden(first, board_.mover())) first = no_cell;
    if (first != no_cell) {
        Node extended = node;
        if (may_be_singular(node, *known)) {
            const int bar = known->score - tuning_.singular_margin * node.depth / ply_depth;
            const int others = score({bar - 1, bar, node.depth / 2, node.ply, node.expects_cutoff, first});
            if (others < bar) {
                extended.depth += tuning_.singular_extension;
            } else if (bar >= node.beta && !on_main_line) {
                return bar;
            }
        }
        cut_off = try_move(node, progress, first, score_move(extended, first, 0, 0, threatened));
    }
    if (!cut_off) {
        const Cell skipped = node.excluded != no_cell ? node.excluded : first;
        try_listed_moves(node, progress, threatened ? *forced : board_.cells_near_stones(), skipped,
                         threatened);
    }
    if (budget_.spent()) return 0;
    if (node.excluded != no_cell) return progress.tried == 0 ? first_alpha : progress.score;
    if (progress.tried == 0) return threatened ? -win_score + node.ply + 4 : 0;

    Bound bound = progress.score > first_alpha ? Bound::Exact : Bound::Upper;
    if (progress.score >= node.beta) {
        bound = Bound::Lower;
        reward(node, progress);
    }
    const HashTable::Entry found{progress.move, progress.score, node.depth, bound};
    if (tuning_.pair_correction != 0) learn_from(node, found);
    remember(node.ply, found);
    return progress.score;
}

void Search::try_listed_moves(Node& node, Progress& progress, const CellSet& cells, Cell skipped,
                              bool threatened) {
    const auto& history = history_[index_of(board_.mover())];
    MoveList moves;
    const Cell killer = killers_[node.ply];
    const Cell reply = replies_[index_of(board_.mover())][board_.last_move()];
    const int history_weight = tuning_.history_weight;
    judge_.rate(cells, [&](Cell cell, int rating) {
        rating += history[cell] * history_weight >> 10;
        if (cell == killer) rating += tuning_.killer_bonus;
        if (cell == reply) rating += tuning_.reply_bonus;
        moves.add(cell, rating);
    });

    const int move_limit =
        tuning_.move_count_base + tuning_.move_count_growth * node.depth / (16 * ply_depth);
    const int rating_window =
        tuning_.rating_window_base + tuning_.rating_window_growth * node.depth / ply_depth;
    std::optional<int> best_rating;
    while (!moves.empty()) {
        const auto [cell, rating] = moves.take_best();
        if (board_.is_forbidden(cell, board_.mover())) continue;
        if (!best_rating) best_rating = rating;
        if (cell == skipped) continue;
        const int rating_gap = *best_rating - rating;
        if (progress.score > -likely_win) {
            if (progress.tried >= move_limit || rating_gap > rating_window) return;
        } else if (!threatened && progress.tried >= move_limit + tuning_.losing_move_count &&
                   node.alpha >= -likely_win) {
            progress.score = -likely_win;
            return;
        }
        if (try_move(node, progress, cell, score_move(node, cell, progress.tried, rating_gap, threatened)))
            return;
    }
}

/// Records a move's score, and says whether the node is finished.
bool Search::try_move(Node& node, Progress& progress, Cell cell, int move_score) {
    if (progress.tried < std::ssize(progress.first_tried)) progress.first_tried[progress.tried] = cell;
    ++progress.tried;
    progress.score = std::max(progress.score, move_score);
    if (move_score > node.alpha) {
        progress.move = cell;
        if (move_score >= node.beta || is_win(move_score)) return true;
        node.alpha = move_score;
    }
    return budget_.spent();
}

int Search::reduction(const Node& node, int tried, int rating_gap, bool threatened) const {
    int amount = tuning_.late_reduction * scaled_log(node.depth / ply_depth) * scaled_log(tried + 1) / 256 +
                 tuning_.rating_reduction * rating_gap / ordering_per_logit;
    if (node.expects_cutoff) amount += tuning_.cut_reduction;
    if (node.on_main_line()) amount -= tuning_.pv_relief;
    return std::max(amount, 0) + (threatened ? tuning_.answer_reduction : 0);
}

int Search::cost_of(Cell cell, bool threatened) const {
    const Threat threat = board_.threat(cell, board_.mover());
    if (threat >= Threat::Four) return threatened ? tuning_.counter_four_cost : tuning_.four_cost;
    if (threatened) return tuning_.answer_cost;
    return threat == Threat::None ? ply_depth : tuning_.three_cost;
}

int Search::score_move(const Node& node, Cell cell, int tried, int rating_gap, bool threatened) {
    const int depth = node.depth - cost_of(cell, threatened);
    const int ply = node.ply + 1;
    if (tried == 0) {
        return score_after(
            cell, {-node.beta, -node.alpha, depth, ply, !node.on_main_line() && !node.expects_cutoff});
    }
    const int reduced =
        depth <= 0 ? depth : std::max(depth - reduction(node, tried, rating_gap, threatened), 0);
    int result = score_after(cell, {-node.alpha - 1, -node.alpha, reduced, ply, true});
    if (result > node.alpha && reduced < depth) {
        result = score_after(cell, {-node.alpha - 1, -node.alpha, depth, ply, !node.expects_cutoff});
    }
    if (result > node.alpha && result < node.beta)
        result = score_after(cell, {-node.beta, -node.alpha, depth, ply});
    return result;
}

void Search::reward(const Node& node, const Progress& progress) {
    killers_[node.ply] = progress.move;
    replies_[index_of(board_.mover())][board_.last_move()] = progress.move;
    auto& history = history_[index_of(board_.mover())];
    const int bonus = std::min(node.depth * 4, history_limit / 4);
    for (int i = 0; i < progress.tried && i < std::ssize(progress.first_tried); ++i) {
        const Cell cell = progress.first_tried[i];
        history[cell] += (cell == progress.move ? bonus : -bonus) - history[cell] * bonus / history_limit;
    }
}

}  // namespace gomoku::engine
