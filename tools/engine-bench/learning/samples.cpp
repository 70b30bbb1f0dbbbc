#include "tools/engine-bench/learning/samples.hpp"

#include <ranges>

#include "common/engine/search/root_search.hpp"
#include "tools/engine-bench/detours.hpp"

namespace gomoku::bench {
namespace {

using namespace engine;

// The terms are: each weight alone, then the mover's combos and the waiter's, then both again for a mover
// who must defend.
constexpr int combo_term(Combo combo, bool own, bool defending = false) {
    return block::end + ((defending ? 2 : 0) + (own ? 0 : 1)) * combo_count + combo;
}

std::vector<std::vector<int>> single_terms() {
    std::vector<std::vector<int>> terms(block::end);
    for (int weight = 0; weight < block::end; ++weight) terms[weight] = {weight};
    return terms;
}

/// Adds a term for each combo: the sum of its weights in `blocks`.
void add_combo_terms(std::vector<std::vector<int>>& terms, std::initializer_list<int> blocks) {
    for (Combo combo = 0; combo < combo_count; ++combo) {
        std::vector<int>& weights = terms.emplace_back();
        for (const int feature : combo_features(combo)) {
            for (const int start : blocks) weights.push_back(start + feature);
        }
    }
}

void add_terms(Sample& sample, std::initializer_list<int> terms) {
    for (const int term : terms) sample.terms.push_back(static_cast<Term>(term));
}

Sample value_sample(const PatternBoard& board, double target) {
    Sample sample{.terms = {block::tempo}, .target = static_cast<float>(target)};
    const bool defending = board.threats(board.waiter()).has_at_least(Threat::FourThree);
    for (const Cell cell : board.free_cells()) {
        for (const Colour colour : {board.mover(), board.waiter()}) {
            if (board.facts(cell, colour).best <= Shape::OpenOne) continue;
            add_terms(sample, {combo_term(board.combo(cell, colour), colour == board.mover(), defending)});
        }
    }
    const unsigned mask =
        Evaluation::presence_mask(board.exact_threats(board.mover()), board.exact_threats(board.waiter()));
    for (int high = 0; high < presence_bit_count; ++high) {
        for (int low = 0; low <= high; ++low) {
            if ((mask >> high & mask >> low & 1) != 0)
                add_terms(sample, {block::presence + pair_index(high, low)});
        }
    }
    sample.terms.shrink_to_fit();
    return sample;
}

std::optional<Sample> move_sample(const PatternBoard& board, Cell best) {
    const CellSet cells = searched_cells(board);
    const int best_shapes =
        block::best_shapes + pressure_of(board.exact_threats(board.waiter())) * best_shapes_count;
    Sample sample{.option_count = 0};
    for (const Cell cell : cells) {
        if (board.is_forbidden(cell, board.mover())) continue;
        if (cell == best) sample.chosen = sample.option_count;
        ++sample.option_count;
        const Shape own = board.facts(cell, board.mover()).best;
        const Shape theirs = board.facts(cell, board.waiter()).best;
        const auto distance_from = [&](Cell from) { return distance_class(point_of(cell) - point_of(from)); };
        add_terms(sample, {combo_term(board.combo(cell, board.mover()), true),
                           combo_term(board.combo(cell, board.waiter()), false),
                           best_shapes + best_shapes_index(own, theirs),
                           block::near_their_last + distance_from(board.last_move()),
                           block::near_own_last + distance_from(board.move_before_last())});
    }
    if (sample.option_count < 2 || !cells.has(best)) return std::nullopt;
    sample.terms.shrink_to_fit();
    return sample;
}

double chance_of(int score) {
    return 1 / (1 + portable_exp(-1.0 * score / score_per_logit));
}

/// For each position, the mover's chance: its search's, blended with the later searches' and the result.
std::vector<double> chances_in(const PlayedGame& played) {
    constexpr double share_of_later = 0.7;
    std::vector<double> chances(played.analyses.size());
    double later = half_points(played.winner, played.game.turn().next_stone()) / 2.0;
    for (std::size_t i = chances.size(); i-- > 0;) {
        later = share_of_later * (1 - later) + (1 - share_of_later) * chance_of(played.analyses[i].score);
        chances[i] = later;
    }
    return chances;
}

void add_lesson(const PatternBoard& board, const Analysis& analysis, double chance, LessonsByRole& by_role) {
    Lessons& lessons = by_role[static_cast<int>(role_of(board.knowledge().rules.rules, board.mover()))];
    lessons.values.push_back(value_sample(board, chance));
    if (is_loss(analysis.score) || !analysis.best) return;
    if (auto sample = move_sample(board, cell_of(*analysis.best)))
        lessons.moves.push_back(std::move(*sample));
}

}  // namespace

std::vector<std::vector<int>> value_terms() {
    std::vector<std::vector<int>> terms = single_terms();
    add_combo_terms(terms, {block::own_value});
    add_combo_terms(terms, {block::their_value});
    add_combo_terms(terms, {block::own_value, block::own_value_defending});
    add_combo_terms(terms, {block::their_value, block::their_value_attacking});
    return terms;
}

std::vector<std::vector<int>> move_terms() {
    std::vector<std::vector<int>> terms = single_terms();
    add_combo_terms(terms, {block::attack});
    add_combo_terms(terms, {block::defence});
    return terms;
}

void learn_from(const PlayedGame& played, const Knowledge& knowledge, LessonsByRole& by_role) {
    const std::vector<Move> moves = played.game.moves();
    const std::vector<double> chances = chances_in(played);
    PatternBoard board(knowledge, Board(played.game.board().size()), Colour::Black);
    for (std::size_t i = 0; i < moves.size() && moves[i]; board.play(cell_of(*moves[i++]))) {
        if (i < played.opening_length || !is_quiet(board)) continue;
        const std::size_t turn = i - played.opening_length;
        add_lesson(board, played.analyses[turn], chances[turn], by_role);
    }
}

void learn_from_detours(const PlayedGame& played, const Knowledge& knowledge, Engine& teacher,
                        std::int64_t nodes, Random& random, LessonsByRole& by_role) {
    Game game = played.game;
    for (const Analysis& analysis : played.analyses | std::views::reverse) {
        game.undo();
        PatternBoard board = board_of(game, knowledge);
        if (!analysis.best || !is_quiet(board)) continue;
        const Cell detour = detour_from(board, cell_of(*analysis.best), 6, random);
        if (detour == no_cell) continue;
        board.play(detour);
        if (!is_quiet(board)) continue;
        game.play(Place{point_of(detour)});
        const Analysis judged = teacher.analyse(game, {.nodes = nodes});
        add_lesson(board, judged, chance_of(judged.score), by_role);
        game.undo();
    }
}

}  // namespace gomoku::bench
