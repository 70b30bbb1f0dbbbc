#pragma once

#include "server/thinking/nats_settings.hpp"
#include "server/workers/searches.hpp"

namespace gomoku::server::thinking {

/// Searches that go to thinkers while there are any, and to the server's own threads otherwise.
/// Throws std::runtime_error for a URL or a file that can't be used.
MakeSearches searches_through(const NatsSettings& nats);

}  // namespace gomoku::server::thinking
