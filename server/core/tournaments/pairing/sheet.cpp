#include "server/core/tournaments/pairing/sheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string_view>

#include "server/core/tournaments/pairing/spreadsheet_text.hpp"

namespace gomoku::pairing {
namespace {

/// Without it, Excel doesn't take the file for UTF-8.
constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

std::string_view name_of(proto::WireEnum auto value) {
    return wire_names(value)[static_cast<std::size_t>(value)];
}

std::string heading(const History& history) {
    std::string line = fmt::format("{}Place,Rank,Name,Rating,Status,Played,Score", byte_order_mark);
    if (history.format == proto::TournamentFormat::Arena) return line + ",Wins,Draws,Losses\r\n";
    line += ",Buchholz,Sonneborn-Berger,Direct";
    for (int round = 1; round <= history.round; ++round) line += fmt::format(",Round {}", round);
    return line + "\r\n";
}

/// In words, since a spreadsheet takes the usual "+12" and "=3" for formulas.
std::string round_in_words(const Standings& standings, const Cell& cell) {
    if (!cell.opponent) return std::string(name_of(cell.outcome));
    return fmt::format("{} v {} {}{}", name_of(cell.outcome), standings.places[*cell.opponent],
                       cell.opened ? "first" : "second", cell.annulled ? " annulled" : "");
}

std::string line_of_row(const History& history, const Standings& standings, const Row& row,
                        std::string_view name) {
    const Entrant& entrant = history.entrants[row.entrant];
    std::string line = fmt::format(
        "{},{},{},{},{},{},{}", standings.places[row.entrant], row.rank, spreadsheet_text(name),
        entrant.rating ? fmt::to_string(entrant.rating) : "", name_of(entrant.status), row.played, row.score);
    if (history.format == proto::TournamentFormat::Arena) {
        using enum proto::RoundOutcome;
        for (const auto outcome : {Win, Draw, Loss}) {
            line += fmt::format(",{}", std::ranges::count(row.cells, outcome, &Cell::outcome));
        }
        return line + "\r\n";
    }
    line += fmt::format(",{},{},{}", row.buchholz, row.sonneborn_berger,
                        row.direct ? fmt::to_string(*row.direct) : "");
    for (const Cell& cell : row.cells) line += ',' + round_in_words(standings, cell);
    return line + "\r\n";
}

}  // namespace

SheetPiece sheet_piece(const History& history, const Standings& standings, std::span<const std::string> names,
                       int from, std::size_t bytes) {
    SheetPiece piece;
    if (from == 0) piece.csv = heading(history);
    for (int index = from; index < std::ssize(standings.rows); ++index) {
        if (index > from && piece.csv.size() >= bytes) {
            piece.next = index;
            break;
        }
        const Row& row = standings.rows[index];
        piece.csv += line_of_row(history, standings, row, names[row.entrant]);
    }
    return piece;
}

}  // namespace gomoku::pairing
