#include "common/coach/puzzle_file.hpp"

#include <sstream>

namespace gomoku::coach {
namespace {

std::string listed(const std::vector<Point>& points) {
    std::string text;
    for (const Point at : points) text.append(text.empty() ? "" : ",").append(to_text(at));
    return text.empty() ? "-" : text;
}

bool read_points(std::istream& words, std::vector<Point>& points) {
    std::string word;
    if (!(words >> word)) return false;
    std::istringstream list(word == "-" ? "" : word);
    while (std::getline(list, word, ',')) {
        const auto at = parse_point(word);
        if (!at) return false;
        points.push_back(*at);
    }
    return true;
}

bool plays_out(const Puzzle& puzzle) {
    if (why_unplayable(puzzle.position)) return false;
    Game game(puzzle.position);
    for (const Point at : puzzle.win.line) {
        if (game.play(Place{at})) return false;
    }
    return game.ending() && game.ending()->winner == puzzle.position.setup.to_move;
}

}  // namespace

std::string position_text(const Puzzle& puzzle) {
    const Variant& position = puzzle.position;
    std::ostringstream text;
    text << id_of(position.rules) << ' ' << position.size << ' ' << id_of(position.setup.to_move) << ' '
         << listed(position.setup.black) << ' ' << listed(position.setup.white);
    return text.str();
}

std::string puzzle_text(const Puzzle& puzzle) {
    return position_text(puzzle) + " " + std::string(id_of(puzzle.win.by)) + " " + listed(puzzle.win.line);
}

std::optional<Puzzle> parse_puzzle(const std::string& text) {
    std::istringstream words(text);
    Puzzle puzzle{};
    Setup& setup = puzzle.position.setup;
    std::string rules;
    std::string mover;
    std::string by;
    const bool whole = words >> rules >> puzzle.position.size >> mover && read_points(words, setup.black) &&
                       read_points(words, setup.white) && words >> by && read_points(words, puzzle.win.line);
    if (!whole || !parse_rules(rules) || !parse_colour(mover) || (by != "fours" && by != "threes"))
        return std::nullopt;
    puzzle.position.rules = *parse_rules(rules);
    setup.to_move = *parse_colour(mover);
    puzzle.win.by = by == "fours" ? engine::WinBy::Fours : engine::WinBy::Threes;
    return plays_out(puzzle) ? std::optional(puzzle) : std::nullopt;
}

std::optional<std::vector<Puzzle>> parse_puzzle_file(std::string_view text) {
    std::istringstream lines{std::string(text)};
    std::string line;
    if (!std::getline(lines, line) || line != puzzle_file_heading) return std::nullopt;
    std::vector<Puzzle> puzzles;
    while (std::getline(lines, line)) {
        auto puzzle = parse_puzzle(line);
        if (!puzzle) return std::nullopt;
        puzzles.push_back(std::move(*puzzle));
    }
    return puzzles;
}

}  // namespace gomoku::coach
