#include "tools/cli/diagram.hpp"

#include <fmt/core.h>

namespace gomoku::cli {

std::string diagram(const records::Cursor& cursor) {
    const Board& board = cursor.board();
    const std::optional<records::Verdict> verdict = cursor.verdict();
    const auto forbidden = verdict ? std::vector<ForbiddenPoint>() : cursor.position().forbidden_points();
    const Move last = cursor.last_play() ? cursor.last_play()->move : pass_move;

    // A cell is a mark between two gaps, and the last move's gaps hold brackets.
    std::vector<std::string> rows(board.size(), std::string(2 * board.size() + 1, ' '));
    const auto cell = [&](Point at, int offset = 0) -> char& {
        return rows[at.row][2 * at.column + 1 + offset];
    };
    for (int i = 0; i < board.size() * board.size(); ++i) {
        const Point at = board.point_at(i);
        const char stone = board.has(at, Colour::Black) ? 'X' : 'O';
        cell(at) = board.is_free(at) ? '.' : stone;
    }
    for (const ForbiddenPoint& point : forbidden) cell(point.at) = '!';
    if (last) {
        cell(*last, -1) = '[';
        cell(*last, 1) = ']';
    }

    std::string letters = "   ";
    for (int column = 0; column < board.size(); ++column) letters += {' ', static_cast<char>('a' + column)};
    std::string text = letters + '\n';
    for (int row = board.size(); row > 0; --row) text += fmt::format("{0:>3}{1}{0}\n", row, rows[row - 1]);
    return fmt::format("{}{}\n    X black, O white{}{}\n", text, letters, last ? ", [ ] last move" : "",
                       forbidden.empty() ? "" : ", ! forbidden to Black");
}

}  // namespace gomoku::cli
