#pragma once

#include <string>
#include <string_view>

#include "server/core/rooms/room_event.hpp"

/// Room events as the database holds them: JSON, with names and a version apart from the wire's.
namespace gomoku::server {

inline constexpr int event_version = 1;

std::string format_event(const RoomEvent& event);

/// Throws StoreFailure for a body that no release of this version wrote.
RoomEvent parse_event(int version, std::string_view body);

}  // namespace gomoku::server
