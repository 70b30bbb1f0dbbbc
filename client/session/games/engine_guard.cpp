#include "client/session/games/engine_guard.hpp"

#include <algorithm>

#include "common/coach/plies.hpp"
#include "common/records/cursor.hpp"

namespace gomoku::client {
namespace {

/// Many games share their first few stones.
constexpr int stones_to_tell_apart = 5;

bool is_image_of(const Board& board, const Board& other) {
    if (board.size() != other.size() || board.stone_count() != other.stone_count()) return false;
    const auto matches = [&](int symmetry) {
        for (int cell = 0; cell < board.size() * board.size(); ++cell) {
            const Point at = board.point_at(cell);
            if (board.at(at) != other.at(transformed(at, symmetry, board.size()))) return false;
        }
        return true;
    };
    for (int symmetry = 0; symmetry < symmetry_count; ++symmetry) {
        if (matches(symmetry)) return true;
    }
    return false;
}

bool passes_through(const records::Record& record, const Board& board) {
    records::Cursor cursor(record);
    while (!is_image_of(cursor.board(), board)) {
        if (!cursor.forward()) return false;
    }
    return true;
}

Board last_board_of(const records::Record& record) {
    records::Cursor cursor(record);
    cursor.to_end();
    return cursor.board();
}

/// The open game's present position, or an earlier one that few other games have.
bool is_position_of(const Board& board, const records::Record& open) {
    if (board.stone_count() == 0) return false;
    return board.stone_count() >= stones_to_tell_apart ? passes_through(open, board)
                                                       : is_image_of(board, last_board_of(open));
}

bool gives_away(const records::Record& record, const records::Record& open) {
    const Board present = last_board_of(open);
    if (present.stone_count() >= stones_to_tell_apart && passes_through(record, present)) return true;
    return !record.result && is_position_of(last_board_of(record), open);
}

}  // namespace

bool may_analyse(const records::Record& record, const Client* client, std::span<const SavedGame> recent) {
    const auto bars_it = [&](const records::Record& open) { return gives_away(record, open); };
    if (client != nullptr &&
        (client->has_timed_game() || std::ranges::any_of(client->open_records(), bars_it)))
        return false;
    // A saved game may have missed its ending, and must not bar the record that has it.
    return record.result || std::ranges::none_of(recent, [&](const SavedGame& game) {
               return game.is_live() && bars_it(game.record);
           });
}

std::optional<Variant> position_to_help_with(const Client& client) {
    const RoomView* room = client.view();
    if (room == nullptr || !offers_help(*room) || client.has_timed_game()) return std::nullopt;
    if (room->turn() == nullptr || room->board().full()) return std::nullopt;
    const auto has_it = [&](const records::Record& open) { return is_position_of(room->board(), open); };
    if (std::ranges::any_of(client.open_records(), has_it)) return std::nullopt;
    const Rules rules = *parse_rules(room->snapshot().settings.rules);
    Variant position = coach::as_setup(rules, room->board(), room->turn()->colour);
    if (why_unplayable(position)) return std::nullopt;
    return position;
}

bool may_hint(const Client& client) {
    return position_to_help_with(client) && client.view()->may(proto::ActionKind::Move) &&
           !client.view()->turn()->laying;
}

}  // namespace gomoku::client
