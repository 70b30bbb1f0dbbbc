#pragma once

#include <map>
#include <mutex>

#include "server/thinking/nats_link.hpp"
#include "server/workers/search_pool.hpp"
#include "server/workers/ticker.hpp"

namespace gomoku::server::thinking {

/// Searches for any referee on the same NATS, from construction to destruction. It keeps nothing, so it may
/// die at any time.
class Thinker {
public:
    /// Throws std::runtime_error for a URL or a file that can't be used.
    Thinker(const NatsSettings& nats, int threads);
    /// Declines the jobs that it holds, so that they are retried at once.
    ~Thinker();

private:
    void receive(const Message& message);
    void answer(const SearchTicket& ticket, const Action& action);
    void send_pulse();

    const Presence presence_;
    NatsLink link_;
    std::mutex mutex_;
    std::map<std::string, std::uint64_t> held_;  ///< The searches' numbers, by their reply subjects.
    std::uint64_t last_number_ = 0;
    SearchPool pool_;
    Ticker ticker_{pulse, [this] { send_pulse(); }};
};

}  // namespace gomoku::server::thinking
