#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "common/records/formats/source.hpp"
#include "common/records/record.hpp"

namespace gomoku::records {

/// Grows a record in preorder, with the board of the line being read, so that no move lands on a stone.
/// Readers see to it that points are on the board. Once the source has failed, no more nodes are added.
class Builder {
public:
    /// A node to come back to for its next variation.
    struct Mark {
        NodeId node = root_node;
        std::size_t undo_size = 0;
        Colour next = Colour::Black;
    };

    Builder(Source& source, std::string_view place, Record head, Notes root_notes = {});

    const Board& board() const { return board_; }
    const Mark& here() const { return here_; }
    void rewind(const Mark& mark);

    /// Adds a node below the last. A move on a stone becomes a comment and a warning.
    void add(std::string_view place, std::optional<Play> play, Notes notes = {});
    /// Adds a move of the colour whose turn it is. One on a stone is an error.
    void add_in_turn(std::string_view place, const Move& move, Notes notes = {});
    /// The same, but the last move of a game may be on a stone: that is how an engine's forfeit is written.
    void add_last_in_turn(std::string_view place, const Move& move, Notes notes);
    /// The notes of the last node, to add anything but set-up stones to.
    Notes& notes_here() { return record_.tree.edit_notes(here_.node); }

    Record finish() { return std::move(record_); }

private:
    void apply(const Edit& edit);
    void set(const Edit& edit);

    Source* source_;
    Record record_;
    Board board_;
    Mark here_;
    std::vector<Edit> undo_;
};

/// Most formats count rows from the top; this converts either way.
constexpr Point flipped(Point point, int size) {
    return {point.column, size - 1 - point.row};
}

}  // namespace gomoku::records
