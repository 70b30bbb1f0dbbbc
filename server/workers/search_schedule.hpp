#pragma once

#include <chrono>
#include <deque>
#include <memory>
#include <optional>
#include <vector>

#include "server/core/effects.hpp"

namespace gomoku::server {

/// Shares some threads among searches so that each is answered by the time that its clock can afford.
/// While nobody waits, a search runs as it likes. Otherwise those that run are hurried: they must play the
/// best move that they have. It starts no thread and reads no clock.
class SearchSchedule {
public:
    using Instant = std::chrono::steady_clock::time_point;

    explicit SearchSchedule(std::size_t threads) : threads_(threads) {}

    void add(SearchJob job, Instant now);

    /// Takes the most urgent search for a free thread. Its times allow for its wait and for the queue.
    std::unique_ptr<SearchJob> begin(Instant now);

    /// Forgets a search that has ended, or one that waits and is no longer wanted.
    void remove(std::uint64_t number);

    /// Whether more searches wait than there are threads that are free or about to be.
    bool is_crowded() const { return waiting_.size() > threads_coming(); }

    struct Hurry {
        std::uint64_t number = 0;
        Instant at;
    };
    /// The next search that must give up its thread, as things stand.
    std::optional<Hurry> next_hurry() const;
    void mark_hurried(std::uint64_t number);

    std::size_t threads() const { return threads_; }
    std::size_t waiting() const { return waiting_.size(); }
    std::size_t running() const { return running_.size(); }

private:
    struct Waiting {
        Instant due;
        Instant since;
        std::unique_ptr<SearchJob> job;
    };

    struct Running {
        std::uint64_t number = 0;
        Instant due;
        Instant since;
        bool hurried = false;
    };

    std::size_t threads_coming() const;

    std::size_t threads_;
    std::deque<Waiting> waiting_;  ///< The soonest due first; one at most for each room.
    std::vector<Running> running_;
};

}  // namespace gomoku::server
