#pragma once

#include "common/engine/eval/judge.hpp"
#include "common/engine/search/budget.hpp"
#include "common/engine/search/corrections.hpp"
#include "common/engine/search/hash_table.hpp"
#include "common/engine/search/tuning.hpp"

namespace gomoku::engine {

/// One thread's principal-variation search below the root.
class Search {
public:
    Search(PatternBoard& board, Judge& judge, HashTable& table, Corrections& corrections, Budget& budget,
           const Tuning& tuning)
        : board_(board),
          judge_(judge),
          table_(table),
          corrections_(corrections),
          budget_(budget),
          tuning_(tuning) {
        killers_.fill(no_cell);
        for (auto& replies : replies_) replies.fill(no_cell);
    }

    /// A node's place in the tree. Scores outside (alpha, beta) are only bounds.
    struct Node {
        int alpha;
        int beta;
        int depth;
        int ply;
        bool expects_cutoff = false;
        Cell excluded = no_cell;

        bool on_main_line() const { return beta - alpha > 1; }
    };

    /// The score of a move at `node`, which has tried `tried` others. It means nothing once the budget is
    /// spent. `rating_gap` is how far the move is rated below the best.
    int score_move(const Node& node, Cell cell, int tried, int rating_gap, bool threatened);

private:
    static constexpr int max_ply = 120;

    /// The best so far among a node's moves.
    struct Progress {
        int score = -infinite_score;
        Cell move = no_cell;
        int tried = 0;
        std::array<Cell, 16> first_tried{};
    };

    int evaluate();
    int futility_margin(const Node& node) const;
    int razor_margin(const Node& node) const;

    int score(Node node);
    int score_after(Cell cell, const Node& child);
    int score_blocks(const Node& node);
    int score_leaf(const Node& node);
    int score_by_fours(int ply);
    std::optional<int> score_without_moves(const Node& node, const std::optional<HashTable::Entry>& known);
    int score_moves(Node node, const std::optional<HashTable::Entry>& known);
    bool try_move(Node& node, Progress& progress, Cell cell, int move_score);
    void try_listed_moves(Node& node, Progress& progress, const CellSet& cells, Cell skipped,
                          bool threatened);

    bool may_be_singular(const Node& node, const HashTable::Entry& known) const;
    int cost_of(Cell cell, bool threatened) const;
    int reduction(const Node& node, int tried, int rating_gap, bool threatened) const;
    void reward(const Node& node, const Progress& progress);
    void learn_from(const Node& node, const HashTable::Entry& found);
    std::optional<HashTable::Entry> recall(int ply) const;
    void remember(int ply, HashTable::Entry entry);

    PatternBoard& board_;
    Judge& judge_;
    HashTable& table_;
    Corrections& corrections_;
    Budget& budget_;
    const Tuning& tuning_;
    std::array<std::array<int, cell_count>, 2> history_{};
    std::array<Cell, max_ply> killers_{};
    std::array<std::array<Cell, no_cell + 1>, 2> replies_{};
};

}  // namespace gomoku::engine
