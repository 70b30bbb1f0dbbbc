#include "client/web/wasm/networks.hpp"
#include "client/web/wasm/source.hpp"
#include "client/web/wasm/values.hpp"
#include "common/coach/puzzle_file.hpp"

namespace gomoku::page {
namespace {

js::Value puzzle_value(const coach::Puzzle& puzzle) {
    const Variant& position = puzzle.position;
    return js::object({{"id", coach::position_text(puzzle)},
                       {"text", coach::puzzle_text(puzzle)},
                       {"grade", coach::grade_of(puzzle.win)},
                       {"settings", game_value(position, {})["settings"]},
                       {"win", win_value(puzzle.win, position.setup.to_move, position.size)}});
}

}  // namespace

[[clang::export_name("read_puzzles")]] js::Value read_puzzles_call(js::Value request) {
    const js::Value puzzles = js::Value::empty_list();
    for (const js::Value line : request["lines"].items()) {
        if (const auto puzzle = coach::parse_puzzle(line.text())) puzzles.push(puzzle_value(*puzzle));
    }
    return puzzles;
}

[[clang::export_name("missed_wins")]] js::Value missed_wins_call(js::Value request) {
    const auto source = source_from(request);
    const auto colour = parse_colour(request["colour"].text());
    if (!source || !colour) return no_game();
    return js::list(coach::missed_wins(coach::plies_of(source->record(), source->node), *colour),
                    puzzle_value);
}

[[clang::export_name("defend")]] js::Value defend_call(js::Value request) {
    auto game = stones_from(request);
    const auto line = points_from(request["win"]["line"]);
    if (!game || game->ending() || game->moves().empty() || !game->moves().back() || !line || line->empty())
        return no_game();
    const int size = game->board().size();
    const Point tried = *game->moves().back();
    // The line that is known is answered with no search, so most puzzles are solved without the weights.
    const auto missing = tried == line->front() ? std::nullopt : missing_network(game->variant().rules, size);
    if (missing) return *missing;
    game->undo();
    const auto by = request["win"]["by"].text() == "fours" ? engine::WinBy::Fours : engine::WinBy::Threes;
    coach::Analyst analyst;
    const coach::Defence defence = coach::defend(*game, {by, *line}, tried, analyst);
    return js::object({{"reply", move_value(defence.reply)},
                       {"win", win_value(defence.win, game->turn().next_stone(), size)}});
}

}  // namespace gomoku::page
