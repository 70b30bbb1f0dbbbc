#include "server/thinking/thinker.hpp"

#include <spdlog/spdlog.h>

#include "server/core/secrets.hpp"

namespace gomoku::server::thinking {

Thinker::Thinker(const NatsSettings& nats, int threads)
    : presence_{new_id(secure_random()), threads},
      link_(nats),
      pool_(threads, [this](const SearchTicket& ticket, const Action& action) { answer(ticket, action); }) {
    link_.listen({jobs_subject, queue_group, stop_subject},
                 [this](const Message& message) { receive(message); });
}

Thinker::~Thinker() {
    link_.stop_listening();
    {
        const std::lock_guard lock(mutex_);
        for (const auto& [reply_to, number] : std::exchange(held_, {}))
            link_.publish({reply_to, std::string(declined)});
    }
    link_.flush();
}

void Thinker::receive(const Message& message) {
    constexpr std::size_t most_jobs = 10'000;
    const std::lock_guard lock(mutex_);
    if (message.subject == stop_subject) {
        if (const auto job = held_.extract(message.body)) pool_.stop(job.mapped());
        return;
    }
    if (message.reply_to.empty() || held_.contains(message.reply_to)) return;
    std::optional<SearchJob> job = parse_job(message.body);
    if (!job) spdlog::warn("a job could not be read; is its server of another release?");
    if (!job || held_.size() == most_jobs) return link_.publish({message.reply_to, std::string(declined)});
    job->ticket = {message.reply_to, held_[message.reply_to] = ++last_number_};
    pool_.start(std::move(*job));
}

void Thinker::answer(const SearchTicket& ticket, const Action& action) {
    const std::lock_guard lock(mutex_);
    if (held_.erase(ticket.room) > 0) link_.publish({ticket.room, format_action(action)});
}

void Thinker::send_pulse() {
    link_.publish({presence_subject, format_presence(presence_)});
    const std::lock_guard lock(mutex_);
    for (const auto& [reply_to, number] : held_) link_.publish({reply_to, std::string(still_thinking)});
}

}  // namespace gomoku::server::thinking
