#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "client/session/rooms/room_view.hpp"

namespace gomoku::client {

/// Something worth a sound.
enum class Cue : std::uint8_t { Stone, Chat, LowTime, Win, Loss, Draw };

/// Whether a seat's clock warns. With byo-yomi it does so near the end of each period, and never before.
bool is_low_on_time(const TimeControl& control, int seat, Millis left);

/// Follows a room. What was there at its first look is no news.
class CueWatcher {
public:
    /// With `both_sides`, as for two at one screen, every clock and every win is the listener's own.
    std::vector<Cue> look(const RoomView& room, const std::string& player_id, bool both_sides, Millis now);

private:
    struct Seen {
        std::string room;
        int stones = 0;
        std::string last_line;
        bool over = false;
    };

    Seen seen_;
    std::array<bool, 2> warned_{};
};

}  // namespace gomoku::client
