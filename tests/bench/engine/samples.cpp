#include "tests/bench/engine/samples.hpp"

#include "common/engine/move_list.hpp"
#include "common/engine/tactics.hpp"

namespace gomoku::bench {
namespace {

using namespace engine;

// The terms are: each weight alone, then the mover's combos, the waiter's combos, and one of no weights.
constexpr int own_combo_terms = block::end;
constexpr int their_combo_terms = own_combo_terms + combo_count;
constexpr int empty_term = their_combo_terms + combo_count;

std::vector<std::vector<int>> terms_with_combos(int own_block, int their_block) {
    std::vector<std::vector<int>> terms(empty_term + 1);
    for (int weight = 0; weight < block::end; ++weight) terms[weight] = {weight};
    for (Combo combo = 0; combo < combo_count; ++combo) {
        for (const int feature : combo_features(combo)) {
            terms[own_combo_terms + combo].push_back(own_block + feature);
            terms[their_combo_terms + combo].push_back(their_block + feature);
        }
    }
    return terms;
}

void add_terms(Sample& sample, std::initializer_list<int> terms) {
    for (const int term : terms) sample.terms.push_back(static_cast<Term>(term));
}

Sample value_sample(const PatternBoard& board, double target) {
    Sample sample{.terms = {block::tempo}, .target = static_cast<float>(target)};
    for (const Cell cell : board.free_cells()) {
        for (const Colour colour : {board.mover(), board.waiter()}) {
            if (board.facts(cell, colour).best <= Shape::OpenOne) continue;
            add_terms(sample, {(colour == board.mover() ? own_combo_terms : their_combo_terms) +
                               board.combo(cell, colour)});
        }
    }
    const unsigned mask =
        Evaluation::presence_mask(board.threats(board.mover()), board.threats(board.waiter()));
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
    const std::optional<CellSet> forced = defences(board);
    const CellSet cells = forced ? *forced : board.cells_near_stones();
    Sample sample{.option_count = 0};
    for (const Cell cell : cells) {
        if (board.is_forbidden(cell, board.mover())) continue;
        if (cell == best) sample.chosen = sample.option_count;
        ++sample.option_count;
        const auto& own = board.facts(cell, board.mover());
        const auto& theirs = board.facts(cell, board.waiter());
        const auto distance_from = [&](Cell from) {
            return board.knowledge().distance_class_between(from, cell);
        };
        add_terms(sample, {own_combo_terms + board.combo(cell, board.mover()),
                           their_combo_terms + board.combo(cell, board.waiter()),
                           block::best_shapes + MoveRater::best_shapes_index(own.best, theirs.best),
                           block::near_their_last + distance_from(board.last_move()),
                           block::near_own_last + distance_from(board.move_before_last()),
                           forced && own.threat >= Threat::Four ? block::counter_four : empty_term});
    }
    if (sample.option_count < 2 || !cells.has(best)) return std::nullopt;
    sample.terms.shrink_to_fit();
    return sample;
}

/// Whether the search would ask the evaluation here.
bool is_quiet(PatternBoard& board) {
    int budget = Tuning{}.fours_budget;
    return !board.threats(board.waiter()).has(Threat::Five) && plies_to_win_by_fours(board, budget) == 0;
}

/// For each position, the mover's chance: its search's, blended with the later searches' and the result.
std::vector<double> chances_in(const PlayedGame& played) {
    constexpr double share_of_later = 0.7;
    std::vector<double> chances(played.analyses.size());
    double later = half_points(played.winner, played.game.turn().next_stone()) / 2.0;
    for (std::size_t i = chances.size(); i-- > 0;) {
        later = share_of_later * (1 - later) + (1 - share_of_later) * win_chance(played.analyses[i].score);
        chances[i] = later;
    }
    return chances;
}

}  // namespace

std::vector<std::vector<int>> value_terms() {
    return terms_with_combos(block::own_value, block::their_value);
}

std::vector<std::vector<int>> move_terms() {
    return terms_with_combos(block::attack, block::defence);
}

void learn_from(const PlayedGame& played, const Knowledge& knowledge,
                std::array<Lessons, role_count>& by_role) {
    const std::vector<Move> moves = played.game.moves();
    const std::vector<double> chances = chances_in(played);
    PatternBoard board(knowledge, Board(played.game.board().size()), Colour::Black);
    for (std::size_t i = 0; i < moves.size() && moves[i]; board.play(cell_of(*moves[i++]))) {
        if (i < played.opening_length || !is_quiet(board)) continue;
        const std::size_t turn = i - played.opening_length;
        Lessons& lessons = by_role[static_cast<int>(role_of(knowledge.rules.rules, board.mover()))];
        lessons.values.push_back(value_sample(board, chances[turn]));
        if (is_loss(played.analyses[turn].score)) continue;
        if (auto sample = move_sample(board, cell_of(*moves[i]))) lessons.moves.push_back(std::move(*sample));
    }
}

}  // namespace gomoku::bench
