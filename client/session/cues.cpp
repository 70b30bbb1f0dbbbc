#include "client/session/cues.hpp"

#include <algorithm>
#include <utility>

namespace gomoku::client {

Millis low_time(const proto::Settings& settings) {
    return std::clamp(settings.clock.value_or(TimeControl{}).base / 8, Millis{10'000}, Millis{30'000});
}

std::vector<Cue> CueWatcher::look(const RoomView& room, const std::string& player_id, bool both_sides,
                                  Millis now) {
    const proto::Snapshot& state = room.snapshot();
    const Seen before =
        std::exchange(seen_, {state.code, room.board().stone_count(),
                              state.chat.empty() ? "" : state.chat.back().id, room.result() != nullptr});
    std::vector<Cue> cues;
    if (before.room != seen_.room || seen_.over) warned_ = {};
    if (before.room != seen_.room) return cues;
    if (seen_.stones > before.stones) cues.push_back(Cue::Stone);
    if (seen_.last_line != before.last_line && !state.chat.empty() && state.chat.back().from.id != player_id)
        cues.push_back(Cue::Chat);
    if (seen_.over && !before.over) {
        const auto winner = room.result()->seat;
        const bool lost = room.seat() && winner != room.seat() && !both_sides;
        cues.push_back(!winner ? Cue::Draw : lost ? Cue::Loss : Cue::Win);
    }
    if (room.my_turn()) {
        const auto left = room.clock(*room.seat(), now);
        const bool low = left && *left < low_time(state.settings);
        if (!std::exchange(warned_[*room.seat()], low) && low) cues.push_back(Cue::LowTime);
    }
    return cues;
}

}  // namespace gomoku::client
