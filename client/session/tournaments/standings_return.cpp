#include "client/session/tournaments/standings_return.hpp"

#include <algorithm>

namespace gomoku::client {

void StandingsReturn::follow(const RoomView& room) {
    if (room_ == room.snapshot().code) return;
    *this = {};
    room_ = room.snapshot().code;
}

std::optional<Millis> StandingsReturn::left(const RoomView& room, Millis now) {
    follow(room);
    const proto::Snapshot& state = room.snapshot();
    if (staying_ || !state.tournament || state.settings.days_per_move || !room.seat() ||
        room.result() == nullptr)
        return std::nullopt;
    if (!due_) due_ = now + delay;
    return std::max(Millis{0}, *due_ - now);
}

void StandingsReturn::stay(const RoomView& room) {
    follow(room);
    staying_ = true;
}

}  // namespace gomoku::client
