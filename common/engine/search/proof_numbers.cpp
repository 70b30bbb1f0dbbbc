#include "common/engine/search/proof_numbers.hpp"

#include "common/engine/search/tactics.hpp"

namespace gomoku::engine {

std::optional<bool> ProofNumberSearch::run() {
    const Work work = explore(true, {impossible, impossible});
    if (work.to_succeed != 0 && work.to_fail != 0) return std::nullopt;
    return work.to_succeed == 0;
}

ProofNumberSearch::Work ProofNumberSearch::work_of(const Node& node) {
    int easiest = impossible;
    int all = 0;
    for (const Choice& choice : node.choices) {
        easiest = std::min(easiest, choice.work.to_succeed);
        all = std::min(all + choice.work.to_fail, impossible - 1);
    }
    return easiest == 0 ? succeeded : Work{easiest, all};
}

/// The better the attacker stands, and the likelier its move, the cheaper a proof and the dearer a disproof.
ProofNumberSearch::Work ProofNumberSearch::guess_for_attacker(int score, int rating_gap) {
    constexpr int even_score = 500;
    constexpr double unit = 16;
    const double lean =
        std::clamp(score - even_score, -1200, 1200) / 450.0 - std::min(rating_gap, 1500) / 600.0;
    return {1 + static_cast<int>(unit * std::exp(-lean)), 1 + static_cast<int>(unit * std::exp(lean))};
}

/// Works on the position until it is settled, or either kind of work has grown to its limit.
ProofNumberSearch::Work ProofNumberSearch::explore(bool attacking, Work limit) {
    const auto [entry, is_new] = nodes_.try_emplace(board_.hash());
    Node& node = entry->second;
    if (is_new) {
        constexpr std::size_t bytes_in_map = 96;
        node = attacking ? attacks() : likely_defences();
        bytes_ += bytes_in_map + node.choices.capacity() * sizeof(Choice);
    }
    const auto by_ease = [](const Choice& choice) { return choice.work.to_succeed; };
    while (true) {
        if (!node.is_complete && work_of(node).to_fail == 0) add_other_defences(node);
        const Work work = work_of(node);
        const auto best = std::ranges::min_element(node.choices, {}, by_ease);
        const bool won = attacking && work.to_succeed == 0 && best->cell != no_cell;
        if (won && !prover_.remember_win(best->cell)) bytes_ = max_bytes + 1;
        // Searches that were cut short may have misjudged the node.
        if (is_spent()) return {1, 1};
        if (work.to_succeed >= limit.to_succeed || work.to_fail >= limit.to_fail) return work;

        int runner_up = impossible;
        for (const Choice& choice : node.choices) {
            if (&choice != &*best) runner_up = std::min(runner_up, by_ease(choice));
        }
        // Going well past the runner-up spares most of the swapping between the two.
        const Work share{std::min(limit.to_succeed, runner_up + runner_up / 2 + 1),
                         limit.to_fail - work.to_fail + best->work.to_fail};
        judge_.play(best->cell);
        budget_.count(1);
        best->work = explore(!attacking, share.for_opponent()).for_opponent();
        judge_.undo();
    }
}

/// For the mover, once any fours have been blocked.
int ProofNumberSearch::score_after(Cell cell) {
    judge_.play(cell);
    budget_.count(1);
    int score = -max_evaluation;
    if (plies_to_plain_win(board_) == 0) {
        if (board_.threats(board_.waiter()).has(Threat::Five)) {
            const Blocks blocks = blocks_of_five(board_);
            score = blocks.count == 0 ? max_evaluation : -score_after(blocks.cells[0]);
        } else if (prover_.win_by_linked_fours() == no_cell) {
            score = -judge_.evaluate();
        }
    }
    judge_.undo();
    return score;
}

bool ProofNumberSearch::is_threat(Cell cell) {
    if (board_.threat(cell, board_.mover()) != Threat::None) return true;
    board_.play(cell);
    const bool threatens = prover_.fours_after(no_cell) != no_cell;
    board_.undo();
    return threatens;
}

ProofNumberSearch::Node ProofNumberSearch::attacks() {
    if (prover_.win_by_linked_fours() != no_cell) return {{{no_cell, succeeded}}};
    CellSet threats;
    for (const Cell cell : threat_candidates(board_)) {
        if (is_threat(cell)) threats.add(cell);
    }
    MoveList moves;
    judge_.rate(threats, [&](Cell cell, int rating) { moves.add(cell, rating); });
    Node node;
    std::optional<int> best_rating;
    while (!moves.empty()) {
        const auto [cell, rating] = moves.take_best();
        if (!best_rating) best_rating = rating;
        node.choices.push_back({cell, guess_for_attacker(score_after(cell), *best_rating - rating)});
    }
    return node;
}

void ProofNumberSearch::add_defence(Node& node, Cell cell) {
    node.choices.push_back({cell, guess_for_attacker(-score_after(cell), 0).for_opponent()});
}

ProofNumberSearch::Node ProofNumberSearch::likely_defences() {
    if (board_.full() || plies_to_plain_win(board_) == 1) return {{{no_cell, succeeded}}};
    Node node;
    if (board_.threats(board_.waiter()).has(Threat::Five)) {
        for (const Cell block : blocks_of_five(board_)) add_defence(node, block);
    } else if (prover_.fours_after(no_cell) == no_cell) {
        node.choices.push_back({no_cell, succeeded});
    } else if (const std::optional<CellSet> likely = defences(board_)) {
        for (const Cell cell : *likely) {
            if (!board_.is_forbidden(cell, board_.mover())) add_defence(node, cell);
        }
        node.is_complete = false;
    } else {
        add_other_defences(node);
    }
    return node;
}

void ProofNumberSearch::add_other_defences(Node& node) {
    for (const Cell cell : board_.free_cells()) {
        const bool is_listed = std::ranges::count(node.choices, cell, &Choice::cell) != 0;
        if (!is_listed && !board_.is_forbidden(cell, board_.mover()) && prover_.fours_after(cell) == no_cell)
            add_defence(node, cell);
    }
    node.is_complete = true;
}

}  // namespace gomoku::engine
