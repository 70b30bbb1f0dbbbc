#include "server/thinking/dispatcher.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

namespace gomoku::server::thinking {
namespace {

constexpr int most_failures = 2;
constexpr std::size_t most_thinkers = 10'000;
/// What the server needs to find a move itself.
constexpr Millis last_resort{500};
constexpr Millis kept_back = Dispatcher::patience + last_resort;

/// For a thinker that lives but never answers.
Millis longest_attempt(const engine::TurnRequest& request) {
    const Millis untimed = request.think_time + std::chrono::seconds(30);
    return request.time_left ? std::min(untimed, *request.time_left - last_resort) : untimed;
}

}  // namespace

void Dispatcher::hand_out(SearchJob job, int failures, Instant now) {
    engine::TurnRequest request = job.request;
    const bool is_short_of_time = request.time_left && *request.time_left < 2 * kept_back;
    if (thinkers_.empty() || failures == most_failures || is_short_of_time) return own_.start(std::move(job));
    if (request.time_left) *request.time_left -= kept_back;
    const std::string reply_to = inbox_ + std::to_string(++last_attempt_);
    publish_({jobs_subject, format_job(job.game, request), reply_to});
    reply_subjects_[job.ticket.number] = reply_to;
    attempts_.emplace(reply_to, Attempt{std::move(job), failures, now, now});
}

Dispatcher::Attempt Dispatcher::withdraw(Attempts::iterator attempt) {
    reply_subjects_.erase(attempt->second.job.ticket.number);
    return std::move(attempts_.extract(attempt).mapped());
}

void Dispatcher::stop(std::uint64_t search_number) {
    const auto reply_to = reply_subjects_.find(search_number);
    if (reply_to == reply_subjects_.end()) return own_.stop(search_number);
    publish_({stop_subject, reply_to->second});
    withdraw(attempts_.find(reply_to->second));
}

void Dispatcher::retry(Attempts::iterator attempt, Instant now) {
    ++retries_;
    publish_({stop_subject, attempt->first});
    Attempt failed = withdraw(attempt);
    if (auto& left = failed.job.request.time_left) left = std::max(Millis{0}, *left - (now - failed.began));
    hand_out(std::move(failed.job), failed.failures + 1, now);
}

void Dispatcher::receive(const Message& message, Instant now) {
    if (message.subject == presence_subject) {
        if (const auto presence = parse_presence(message.body)) note_presence(*presence, now);
        return;
    }
    const auto attempt = attempts_.find(message.subject);
    if (attempt == attempts_.end()) return;
    if (message.body == still_thinking) {
        attempt->second.last_sign = now;
        return;
    }
    std::optional<Action> action = parse_action(message.body);
    if (action && !attempt->second.job.game.check(*action))
        return done_(withdraw(attempt).job.ticket, std::move(*action));
    if (message.body != declined) spdlog::warn("a thinker's move is not legal, so the search is made again");
    retry(attempt, now);
}

void Dispatcher::note_presence(const Presence& presence, Instant now) {
    if (thinkers_.size() == most_thinkers && !thinkers_.contains(presence.id)) return;
    if (thinkers_.insert_or_assign(presence.id, KnownThinker{presence.threads, now}).second)
        spdlog::info("a thinker has come; there are now {}", thinkers_.size());
}

void Dispatcher::tick(Instant now) {
    if (std::erase_if(thinkers_,
                      [&](const auto& known) { return now - known.second.last_sign >= patience; }) > 0)
        spdlog::warn("a thinker has gone; there are now {}", thinkers_.size());
    for (auto next = attempts_.begin(); next != attempts_.end();) {
        const auto attempt = next++;
        const Attempt& held = attempt->second;
        if (now - held.last_sign >= patience || now - held.began >= longest_attempt(held.job.request))
            retry(attempt, now);
    }
}

Searches::Load Dispatcher::load() {
    Searches::Load load = own_.load();
    load.with_thinkers = attempts_.size();
    load.thinkers = thinkers_.size();
    for (const auto& [id, thinker] : thinkers_) load.thinkers_threads += thinker.threads;
    load.retries = retries_;
    return load;
}

}  // namespace gomoku::server::thinking
