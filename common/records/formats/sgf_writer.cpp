#include "common/records/formats/sgf_writer.hpp"

#include <algorithm>
#include <utility>

#include "common/records/formats/sgf_values.hpp"
#include "common/records/text.hpp"

namespace gomoku::records {
namespace {

constexpr std::size_t wrap_column = 72;

class SgfWriter {
public:
    explicit SgfWriter(const Record& record) : record_(record), tree_(record.tree) {}

    std::string text() && {
        out_ = "(;";
        Notes root = tree_.notes(root_node);
        std::erase_if(root.other, [&](const Property& kept) { return overrides_property(record_, kept); });
        write_description(root);
        write_notes(root);
        new_line();
        for (NodeId id = next_after(root_node); id != no_node; id = next_after(id)) write_node(id);
        return std::move(out_ += ")\n");
    }

private:
    /// The next node in preorder; closes the variations that end on the way there.
    NodeId next_after(NodeId id) {
        if (tree_[id].first_child != no_node) return tree_[id].first_child;
        for (; id != root_node; id = tree_[id].parent) {
            if (needs_parentheses(id)) out_ += ')';
            if (tree_[id].next_sibling != no_node) return tree_[id].next_sibling;
        }
        return no_node;
    }

    bool needs_parentheses(NodeId id) const {
        const Node& node = tree_[id];
        if (tree_[node.parent].first_child != tree_[node.parent].last_child) return true;
        // Unless it starts a variation, the reader drops an empty node and joins an early one to the root.
        if (node.parent == root_node)
            return !node.play || std::ranges::any_of(tree_.notes(id).other, is_description, &Property::id);
        return !node.play && tree_.notes(id) == Notes{};
    }

    void write_node(NodeId id) {
        const bool opens = needs_parentheses(id);
        if (opens || out_.size() - line_start_ > wrap_column) new_line();
        out_ += opens ? "(;" : ";";
        if (const std::optional<Play>& play = tree_[id].play) {
            write(play->colour == Colour::Black ? "B" : "W",
                  play->move ? sgf_point(*play->move, record_.size) : "");
        }
        write_notes(tree_.notes(id));
    }

    /// The root's own wording of a field, where it has one, is written with its other properties.
    void write_description(const Notes& root) {
        const auto write_field = [&](std::string_view id, std::string_view text) {
            if (root.value_of(id).empty()) write(id, text);
        };
        out_ += "GM[4]FF[4]CA[UTF-8]";
        write("SZ", std::to_string(record_.size));
        if (record_.rules) write_field("RU", id_of(*record_.rules));
        if (record_.opening != Opening::Free) write_field("ON", id_of(record_.opening));
        if (!record_.names.black.empty()) write("PB", sgf_escaped(plain_line(record_.names.black)));
        if (!record_.names.white.empty()) write("PW", sgf_escaped(plain_line(record_.names.white)));
        if (record_.result) write_field("RE", sgf_result(*record_.result));
    }

    void write_notes(const Notes& notes) {
        std::string_view last;
        const auto write_listed = [&](std::string_view id, std::string_view value) {
            write(id == std::exchange(last, id) ? "" : id, value);
        };
        for (const Edit& edit : notes.setup) {
            const std::string_view add = edit.stone == Colour::Black ? "AB" : "AW";
            write_listed(edit.stone ? add : "AE", sgf_point(edit.at, record_.size));
        }
        if (notes.to_move) write("PL", notes.to_move == Colour::Black ? "B" : "W");
        for (const Label& label : notes.labels) {
            write_listed("LB",
                         sgf_point(label.at, record_.size) + ":" + sgf_escaped(plain_line(label.text), ":"));
        }
        for (const Property& property : notes.other) {
            for (const std::string& value : property.values) write_listed(property.id, sgf_respelled(value));
        }
        if (!notes.comment.empty()) write("C", sgf_escaped(notes.comment));
    }

    void write(std::string_view id, std::string_view escaped_value) {
        out_.append(id).append("[").append(escaped_value).append("]");
    }

    void new_line() {
        if (out_.size() > line_start_) out_ += '\n';
        line_start_ = out_.size();
    }

    const Record& record_;
    const Tree& tree_;
    std::string out_;
    std::size_t line_start_ = 0;
};

}  // namespace

std::string sgf_text(const Record& record) {
    return SgfWriter(record).text();
}

}  // namespace gomoku::records
