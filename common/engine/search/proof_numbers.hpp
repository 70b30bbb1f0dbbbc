#pragma once

#include <unordered_map>
#include <vector>

#include "common/engine/eval/judge.hpp"
#include "common/engine/search/prover.hpp"

namespace gomoku::engine {

/// Finds the long wins by threats that deepening cannot reach, by depth-first proof-number search: it always
/// works on the line that looks cheapest to settle. The judge only guesses the costs, so a win is as certain
/// as the prover's own. The prover is told each winning move.
class ProofNumberSearch {
public:
    ProofNumberSearch(PatternBoard& board, Budget& budget, Prover& prover)
        : board_(board),
          budget_(budget),
          prover_(prover),
          judge_(board, Network::of(board.knowledge().rules.rules, board.size())) {}

    /// Whether the mover wins by threats. Empty if the budget or the memory ran out first.
    std::optional<bool> run();

private:
    static constexpr int impossible = 1 << 28;
    static constexpr std::size_t max_bytes = std::size_t{96} << 20;

    /// How much work it seems to need to show that the mover succeeds, and that it fails.
    struct Work {
        int to_succeed;
        int to_fail;

        Work for_opponent() const { return {to_fail, to_succeed}; }
    };
    static constexpr Work succeeded{0, impossible};

    struct Choice {
        Cell cell;
        Work work;
    };

    struct Node {
        std::vector<Choice> choices;
        bool is_complete = true;  ///< Else it has only the defences that are likely to hold.
    };

    Work explore(bool attacking, Work limit);
    Node attacks();
    Node likely_defences();
    void add_other_defences(Node& node);
    void add_defence(Node& node, Cell cell);
    bool is_threat(Cell cell);
    int score_after(Cell cell);
    bool is_spent() const { return budget_.spent() || bytes_ > max_bytes; }
    static Work work_of(const Node& node);
    static Work guess_for_attacker(int score, int rating_gap);

    PatternBoard& board_;
    Budget& budget_;
    Prover& prover_;
    Judge judge_;
    std::unordered_map<std::uint64_t, Node> nodes_;
    std::size_t bytes_ = 0;  ///< Roughly what the nodes take.
};

}  // namespace gomoku::engine
