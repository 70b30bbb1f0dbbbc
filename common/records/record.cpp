#include "common/records/record.hpp"

#include <utility>

namespace gomoku::records {

Result win_for(Colour winner, Result::Cause cause) {
    return {winner == Colour::Black ? Result::Outcome::BlackWins : Result::Outcome::WhiteWins, cause};
}

Rules rules_of(const Record& record) {
    const bool tiny = rule_set(Rules::TicTacToe).allows_size(record.size);
    return record.rules.value_or(tiny ? Rules::TicTacToe : Rules::Freestyle);
}

std::vector<Play> main_line(const Record& record) {
    std::vector<Play> plays;
    for (NodeId id = root_node; id != no_node; id = record.tree[id].first_child) {
        if (record.tree[id].play) plays.push_back(*record.tree[id].play);
    }
    return plays;
}

Record make_record(const Variant& variant, std::span<const Move> moves, Names names,
                   std::optional<Result> result) {
    Record record{variant.rules, variant.size, variant.opening, std::move(names), result};
    if (!variant.setup.empty()) {
        Notes& notes = record.tree.edit_notes(root_node);
        for (const Point at : variant.setup.black) notes.setup.push_back({at, Colour::Black});
        for (const Point at : variant.setup.white) notes.setup.push_back({at, Colour::White});
        notes.to_move = variant.setup.to_move;
    }
    NodeId last = root_node;
    Colour colour = variant.setup.to_move;
    for (const Move& move : moves) {
        last = record.tree.add(last, Play{colour, move});
        colour = other(colour);
    }
    return record;
}

}  // namespace gomoku::records
