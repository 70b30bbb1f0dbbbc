#pragma once

#include "proto/messages.hpp"

namespace gomoku::client {

/// Makes a reply about tournaments fit to show, and leaves any other as it is.
void clean_tournament_reply(proto::ReplyBody& reply);

}  // namespace gomoku::client
