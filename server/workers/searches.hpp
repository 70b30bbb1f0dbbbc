#pragma once

#include <functional>
#include <memory>

#include "server/core/effects.hpp"

namespace gomoku::server {

/// Whatever finds the AI seats' moves. Nothing here waits.
class Searches {
public:
    /// Called on another thread, unless the search was stopped.
    using Done = std::function<void(SearchTicket ticket, Action action)>;

    struct Load {
        std::size_t running = 0;
        std::size_t waiting = 0;
        std::size_t with_thinkers = 0;
        std::size_t thinkers = 0;
        std::size_t thinkers_threads = 0;
        std::uint64_t retries = 0;  ///< Since the start.
    };

    virtual ~Searches() = default;

    virtual void start(SearchJob job) = 0;
    virtual void stop(std::uint64_t search_number) = 0;
    virtual Load load() = 0;
};

/// `most_at_once` is for the server's own threads.
using MakeSearches = std::function<std::unique_ptr<Searches>(int most_at_once, Searches::Done done)>;

}  // namespace gomoku::server
