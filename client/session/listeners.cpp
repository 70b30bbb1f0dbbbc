#include "client/session/listeners.hpp"

#include <utility>

namespace gomoku::client {

void Listeners::tell(std::function<void(SessionListener&)> news) {
    call_later([this, news = std::move(news)] {
        for (SessionListener* listener : listeners_) news(*listener);
    });
}

void Listeners::tell_notice(Notice notice) {
    tell([notice = std::move(notice)](SessionListener& listener) { listener.on_notice(notice); });
}

void Listeners::deliver() {
    if (std::exchange(delivering_, true)) return;
    while (!waiting_.empty()) {
        const auto call = std::move(waiting_.front());
        waiting_.pop_front();
        call();
    }
    delivering_ = false;
}

}  // namespace gomoku::client
