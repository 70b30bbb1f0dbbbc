#include "server/net/http/preview_asks.hpp"

#include <utility>

namespace gomoku::server {

void PreviewAsks::ask(const PreviewSubject& subject, const std::string& address,
                      std::optional<Millis> patience, Then then) {
    constexpr std::size_t most_open = 1024;
    if (open_.size() == most_open) return then(nullptr);
    const ConnectionId number = ask_(subject, address);
    Timer& timer = open_.emplace(number, Question{Timer(io_), std::move(then)}).first->second.timer;
    if (!patience) return;
    timer.expires_after(*patience);
    timer.async_wait([this, number](const IoError& error) {
        if (error) return;
        if (const auto late = open_.find(number); late != open_.end())
            std::exchange(late->second.then, nullptr)(nullptr);
    });
}

void PreviewAsks::answer(ConnectionId number, const Preview* preview) {
    if (const auto question = open_.extract(number); question && question.mapped().then)
        question.mapped().then(preview);
}

}  // namespace gomoku::server
