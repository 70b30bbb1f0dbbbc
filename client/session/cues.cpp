#include "client/session/cues.hpp"

#include <algorithm>
#include <utility>

#include "common/rules/clock_face.hpp"

namespace gomoku::client {

bool is_low_on_time(const TimeControl& control, int seat, Millis left) {
    constexpr Millis short_notice{10'000};
    if (control.periods == 0)
        return left < std::clamp(starting_time(control, seat) / 8, short_notice, Millis{30'000});
    const ClockFace face = face_of(control, left);
    return face.in_byo_yomi && face.shown < std::min(short_notice, control.period / 2);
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
        const bool low =
            left && is_low_on_time(state.settings.clock.value_or(TimeControl{}), *room.seat(), *left);
        if (!std::exchange(warned_[*room.seat()], low) && low) cues.push_back(Cue::LowTime);
    }
    return cues;
}

}  // namespace gomoku::client
