#include "common/records/formats/builder.hpp"

#include <utility>

namespace gomoku::records {

Builder::Builder(Source& source, std::string_view place, Record head, Notes root_notes)
    : source_(&source), record_(std::move(head)), board_(record_.size) {
    source.count_game(place);
    for (const Edit& edit : root_notes.setup) set(edit);
    if (root_notes != Notes{}) record_.tree.edit_notes(root_node) = std::move(root_notes);
}

void Builder::rewind(const Mark& mark) {
    for (; undo_.size() > mark.undo_size; undo_.pop_back()) set(undo_.back());
    here_ = mark;
}

void Builder::add(std::string_view place, std::optional<Play> play, Notes notes) {
    source_->count_node(place);
    if (source_->failed()) return;
    for (const Edit& edit : notes.setup) apply(edit);
    if (play) here_.next = other(play->colour);
    if (play && play->move && !board_.is_free(*play->move)) {
        const Notice left_out{play->colour == Colour::Black ? Code::BlackMoveLeftOut : Code::WhiteMoveLeftOut,
                              {to_text(play->move)}};
        source_->warn(place, left_out);
        notes.add_to_comment("(" + in_english(left_out) + ")");
        play.reset();
    }
    if (play && play->move) apply({*play->move, play->colour});
    here_.node = record_.tree.add(here_.node, play);
    here_.undo_size = undo_.size();
    if (notes != Notes{}) record_.tree.edit_notes(here_.node) = std::move(notes);
}

void Builder::add_in_turn(std::string_view place, const Move& move, Notes notes) {
    if (move && !board_.is_free(*move))
        source_->fail(place, {Code::MoveOnStone, {record_.tree.size(), to_text(move)}});
    add(place, Play{here_.next, move}, std::move(notes));
}

void Builder::add_last_in_turn(std::string_view place, const Move& move, Notes notes) {
    if (move && !board_.is_free(*move)) {
        const Notice left_out{Code::LastMoveOnStone, {to_text(move)}};
        source_->warn(place, left_out);
        notes_here().add_to_comment("(" + in_english(left_out) + ")");
    } else {
        add_in_turn(place, move, std::move(notes));
    }
}

void Builder::apply(const Edit& edit) {
    undo_.push_back({edit.at, board_.at(edit.at)});
    set(edit);
}

void Builder::set(const Edit& edit) {
    if (!board_.is_free(edit.at)) board_.remove(edit.at);
    if (edit.stone) board_.place(edit.at, *edit.stone);
}

}  // namespace gomoku::records
