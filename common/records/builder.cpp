#include "common/records/builder.hpp"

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
    if (here_.node == no_node) return;
    for (const Edit& edit : notes.setup) apply(edit);
    const bool cut = play && play->move && !board_.is_free(*play->move);
    if (cut) {
        source_->warn(place, to_text(play->move) + " is already taken, so this line is read only up to it");
        play.reset();  // The node stays, or a later variation would take this one's place.
    }
    if (play && play->move) apply({*play->move, play->colour});
    if (play) here_.next = other(play->colour);
    const NodeId id = record_.tree.add(here_.node, play);
    if (notes != Notes{}) record_.tree.edit_notes(id) = std::move(notes);
    here_.node = cut ? no_node : id;
}

void Builder::add_in_turn(std::string_view place, const Move& move) {
    if (move && !board_.is_free(*move)) {
        const std::string number = std::to_string(record_.tree.size());
        source_->fail(place, "move " + number + " is on " + to_text(move) + ", which is already taken");
    }
    add(place, Play{here_.next, move});
}

void Builder::add_last_in_turn(std::string_view place, const Move& move) {
    if (move && !board_.is_free(*move)) {
        source_->warn(place,
                      "the last move is on " + to_text(move) + ", which is already taken; it is left out");
    } else {
        add_in_turn(place, move);
    }
}

void Builder::add_label(NodeId node, Label label) {
    if (node != no_node) record_.tree.edit_notes(node).labels.push_back(std::move(label));
}

void Builder::add_comment(NodeId node, std::string comment) {
    if (!comment.empty()) record_.tree.edit_notes(node).comment = std::move(comment);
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
