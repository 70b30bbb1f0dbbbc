// Reading, walking and writing game files.

#include <algorithm>
#include <map>

#include "client/text/file_wording.hpp"
#include "client/web/wasm/source.hpp"
#include "client/web/wasm/values.hpp"
#include "common/records/write.hpp"

namespace gomoku::page {
namespace {

js::Value notice_value(const records::Notice& notice) {
    return client::file_message(notice);
}

js::Value error_value(const std::optional<records::Notice>& error) {
    return error ? notice_value(*error) : js::Value();
}

js::Value writing_value(const records::Writing& writing) {
    return js::object({{"text", writing.bytes},
                       {"warnings", js::list(writing.warnings, notice_value)},
                       {"error", error_value(writing.error)}});
}

js::Value cause_value(records::Result::Cause cause) {
    switch (cause) {
        case records::Result::Cause::Resignation: return "resignation";
        case records::Result::Cause::Time: return "time";
        case records::Result::Cause::Forfeit: return "forfeit";
        case records::Result::Cause::Unstated: break;
    }
    return {};
}

js::Value stated_value(const std::optional<records::Result>& result) {
    using enum records::Result::Outcome;
    if (!result) return {};
    std::optional<Colour> winner;
    if (result->outcome == BlackWins) winner = Colour::Black;
    if (result->outcome == WhiteWins) winner = Colour::White;
    return js::object({{"outcome", winner                    ? "win"
                                   : result->outcome == Draw ? "draw"
                                                             : "void"},
                       {"winner", winner},
                       {"reason", cause_value(result->cause)}});
}

js::Value decided_value(const std::optional<records::Verdict>& verdict) {
    if (!verdict) return {};
    return js::object({{"winner", verdict->winner},
                       {"at", verdict->at},
                       {"line", verdict->line},
                       {"foul", verdict->foul ? id_of(*verdict->foul) : js::Value()}});
}

js::Value board_value(const Board& board) {
    const js::Value stones = js::Value::empty_list();
    for (int i = 0; i < board.size() * board.size(); ++i) {
        if (const auto colour = board.at(board.point_at(i)))
            stones.push(stone_value(board.point_at(i), *colour));
    }
    return stones;
}

js::Value play_value(const std::optional<records::Play>& play) {
    return js::object(
        {{"at", play ? move_value(play->move) : js::Value()}, {"colour", play ? play->colour : js::Value()}});
}

/// No real file has more at one node, and a page could not show a million.
constexpr std::size_t most_variations = 1000;

js::Value variations_value(const records::Cursor& cursor) {
    std::vector<records::NodeId> nodes = cursor.variations();
    nodes.resize(std::min(nodes.size(), most_variations));
    return js::list(nodes, [&](records::NodeId node) {
        const js::Value branch = play_value(cursor.record().tree[node].play);
        branch.set("node", node);
        return branch;
    });
}

/// The last one for each point.
js::Value labels_value(const records::Cursor& cursor) {
    std::map<Point, std::string_view> texts;
    for (const records::Label& label : cursor.notes().labels) texts[label.at] = label.text;
    return js::list(
        texts, [](const auto& label) { return js::object({{"at", label.first}, {"text", label.second}}); });
}

js::Value play_on_value(const records::Cursor& cursor) {
    if (cursor.why_no_play_on()) return {};
    const records::Start start = cursor.play_on();
    return game_value(start.variant, start.moves);
}

records::NodeId end_of_line(const records::Tree& tree, records::NodeId node) {
    while (tree[node].first_child != records::no_node) node = tree[node].first_child;
    return node;
}

}  // namespace

[[clang::export_name("read_file")]] js::Value read_file_call(js::Value request) {
    const auto reading = reading_of(request["file"]);
    const auto& error = reading->error;
    // With no byte-order mark, UTF-16 is taken for binary.
    const bool may_be_utf16 =
        error && (error->code == records::Code::NotText || error->code == records::Code::WrongMoveCount);
    return js::object({{"games", reading->games.size()},
                       {"error", error_value(error)},
                       {"warnings", js::list(reading->warnings, notice_value)},
                       {"encodingInDoubt",
                        may_be_utf16 || std::ranges::any_of(reading->warnings, records::is_about_encoding)}});
}

[[clang::export_name("look")]] js::Value look_call(js::Value request) {
    const auto source = source_from(request);
    if (!source) return no_game();
    const records::Record& record = source->record();
    const records::Tree& tree = record.tree;
    records::Cursor cursor(record);
    cursor.go_to(source->node);
    const records::NodeId parent = tree[source->node].parent;
    const bool is_root = parent == records::no_node;
    const bool may_foul = cursor.to_move() == Colour::Black && !cursor.verdict();
    return js::object(
        {{"rules", id_of(rules_of(record))},
         {"size", record.size},
         {"opening", id_of(record.opening)},
         {"names", js::object({{"black", record.names.black}, {"white", record.names.white}})},
         {"result", stated_value(record.result)},
         {"node", source->node},
         {"parent", is_root ? js::Value() : parent},
         {"siblings", is_root ? std::vector{source->node} : tree.children(parent)},
         {"variations", variations_value(cursor)},
         {"end", end_of_line(tree, source->node)},
         {"stones", board_value(cursor.board())},
         {"plays", js::list(cursor.plays(), play_value)},
         {"toMove", cursor.to_move()},
         {"fouls", may_foul ? fouls_value(cursor.position().forbidden_points()) : fouls_value({})},
         {"decided", decided_value(cursor.verdict())},
         {"comment", cursor.notes().comment},
         {"labels", labels_value(cursor)},
         {"playOn", play_on_value(cursor)}});
}

[[clang::export_name("write")]] js::Value write_call(js::Value request) {
    const auto source = source_from(request);
    if (!source) return no_game();
    const std::string format = request["format"].text();
    if (format == "sgf") return writing_value(records::write(records::Format::Sgf, *source->games));
    return writing_value(
        records::write(format == "psq" ? records::Format::Psq : records::Format::MoveList, source->record()));
}

[[clang::export_name("copy_line")]] js::Value copy_line_call(js::Value request) {
    const auto source = source_from(request);
    if (!source) return no_game();
    records::Cursor cursor(source->record());
    cursor.go_to(source->node);
    return writing_value(records::copy_line(cursor));
}

}  // namespace gomoku::page
