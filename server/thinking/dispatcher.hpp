#pragma once

#include <map>

#include "server/thinking/messages.hpp"
#include "server/workers/searches.hpp"

namespace gomoku::server::thinking {

/// Keeps the promise that a thinker's trouble costs a retry and never a game. A search that a thinker drops
/// or answers wrongly goes to another, and then to the server's own threads, with enough of its clock kept
/// back for that. It starts no thread and reads no clock.
class Dispatcher {
public:
    using Publish = std::function<void(Message)>;

    /// A job or a thinker that has given no sign for this long has gone.
    static constexpr Millis patience = 4 * pulse;

    /// Replies come to subjects that start with `inbox`.
    Dispatcher(std::string inbox, Publish publish, Searches& own, Searches::Done done)
        : inbox_(std::move(inbox)), publish_(std::move(publish)), own_(own), done_(std::move(done)) {}

    void start(SearchJob job, Instant now) { hand_out(std::move(job), 0, now); }
    void stop(std::uint64_t search_number);
    void receive(const Message& message, Instant now);
    /// Call it several times a pulse.
    void tick(Instant now);
    Searches::Load load();

private:
    struct Attempt {
        SearchJob job;
        int failures = 0;
        Instant began;
        Instant last_sign;
    };
    struct KnownThinker {
        int threads = 0;
        Instant last_sign;
    };
    using Attempts = std::map<std::string, Attempt>;  ///< By their reply subjects.

    void hand_out(SearchJob job, int failures, Instant now);
    Attempt withdraw(Attempts::iterator attempt);
    void retry(Attempts::iterator attempt, Instant now);
    void note_presence(const Presence& presence, Instant now);

    std::string inbox_;
    Publish publish_;
    Searches& own_;
    Searches::Done done_;
    Attempts attempts_;
    std::map<std::uint64_t, std::string> reply_subjects_;  ///< By the searches' numbers.
    std::map<std::string, KnownThinker> thinkers_;
    std::uint64_t last_attempt_ = 0;
    std::uint64_t retries_ = 0;
};

}  // namespace gomoku::server::thinking
