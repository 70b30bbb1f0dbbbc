#pragma once

#include "proto/state.hpp"
#include "server/core/types.hpp"

namespace gomoku::server {

/// Refuses settings under which no game can be played.
Objection check_settings(const proto::Settings& settings);
Objection check_may_sit(const proto::PlayerInfo& player, const proto::Settings& settings);

}  // namespace gomoku::server
