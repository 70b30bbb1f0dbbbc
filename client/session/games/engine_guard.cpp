#include "client/session/games/engine_guard.hpp"

#include <algorithm>

#include "common/coach/plies.hpp"

namespace gomoku::client {

bool may_analyse(const records::Record& record, const Client* client, std::span<const SavedGame> recent) {
    // Many games share their first few moves.
    constexpr std::size_t moves_to_tell_apart = 5;
    if (client != nullptr && !client->may_use_engine()) return false;
    if (record.result) return true;
    const std::vector<records::Play> line = main_line(record);
    return std::ranges::none_of(recent, [&](const SavedGame& game) {
        if (!game.is_live()) return false;
        const std::vector<records::Play> live = main_line(game.record);
        const bool starts_it = std::ranges::mismatch(line, live).in1 == line.end();
        return starts_it && line.size() >= std::min(live.size(), moves_to_tell_apart);
    });
}

std::optional<Variant> position_to_help_with(const Client& client) {
    const RoomView* room = client.view();
    if (room == nullptr || !offers_help(*room) || !client.may_use_engine()) return std::nullopt;
    if (room->turn() == nullptr || room->board().full()) return std::nullopt;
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
