#include "server/core/tournaments/requests/results_export.hpp"

#include <algorithm>
#include <utility>

#include "server/core/lobby/paging.hpp"
#include "server/core/tournaments/pairing/sheet.hpp"

namespace gomoku::server {
namespace {

constexpr std::size_t bytes_in_a_sheet_piece = 32UL * 1024;
constexpr std::size_t most_frozen_sheets = 8;
/// A cursor is a sheet's id times this, plus a row.
constexpr std::int64_t rows_in_a_sheet = 10'000;

proto::reply::ResultsSheet piece_of(FrozenSheet& sheet, int from, Time now) {
    sheet.used_at = now;
    auto [csv, next] = pairing::sheet_piece(sheet.table->history, sheet.table->standings, sheet.names, from,
                                            bytes_in_a_sheet_piece);
    if (!next) return {std::move(csv)};
    return {std::move(csv), std::to_string(sheet.id * rows_in_a_sheet + *next)};
}

proto::reply::ResultsSheet first_piece(LiveTournament& live, Time now) {
    std::vector<FrozenSheet>& sheets = live.sheets;
    live.table(now);
    if (!sheets.empty() && sheets.back().table == live.scores) return piece_of(sheets.back(), 0, now);

    // The time tells it from the sheets of an earlier run of the server.
    FrozenSheet sheet{
        std::max<std::int64_t>(now.time_since_epoch().count(), sheets.empty() ? 0 : sheets.back().id + 1),
        live.scores};
    for (const Entrant& entrant : live.tournament.entrants()) sheet.names.push_back(entrant.player.name);
    proto::reply::ResultsSheet piece = piece_of(sheet, 0, now);
    if (!piece.next) return piece;
    if (sheets.size() == most_frozen_sheets)
        sheets.erase(std::ranges::min_element(sheets, {}, &FrozenSheet::used_at));
    sheets.push_back(std::move(sheet));
    return piece;
}

}  // namespace

proto::ReplyBody export_results(LiveTournament& live, const std::optional<std::string>& after, Time now) {
    if (!after) return first_piece(live, now);
    const auto cursor = number_in_cursor(*after);
    if (!cursor || *cursor < 0) return bad_cursor();
    const auto sheet = std::ranges::find(live.sheets, *cursor / rows_in_a_sheet, &FrozenSheet::id);
    if (sheet == live.sheets.end()) return Error{ErrorCode::Stale, "that export is over; begin it again"};
    return piece_of(*sheet, static_cast<int>(*cursor % rows_in_a_sheet), now);
}

}  // namespace gomoku::server
