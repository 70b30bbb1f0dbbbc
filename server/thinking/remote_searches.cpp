#include "server/thinking/remote_searches.hpp"

#include "server/core/secrets.hpp"
#include "server/thinking/dispatcher.hpp"
#include "server/thinking/nats_link.hpp"
#include "server/workers/clocks.hpp"
#include "server/workers/search_pool.hpp"
#include "server/workers/ticker.hpp"

namespace gomoku::server::thinking {
namespace {

class RemoteSearches final : public Searches {
public:
    RemoteSearches(const NatsSettings& nats, int most_at_once, const Done& done)
        : own_(most_at_once, done),
          dispatcher_(
              inbox_, [this](Message message) { link_.publish(std::move(message)); }, own_, done),
          link_(nats) {
        link_.listen({.urgent = inbox_ + "*", .other = presence_subject}, [this](const Message& message) {
            const std::lock_guard lock(mutex_);
            dispatcher_.receive(message, instant_now());
        });
    }

    ~RemoteSearches() override { link_.stop_listening(); }

    void start(SearchJob job) override {
        const std::lock_guard lock(mutex_);
        dispatcher_.start(std::move(job), instant_now());
    }

    void stop(std::uint64_t search_number) override {
        const std::lock_guard lock(mutex_);
        dispatcher_.stop(search_number);
    }

    Load load() override {
        const std::lock_guard lock(mutex_);
        return dispatcher_.load();
    }

private:
    void tick() {
        const std::lock_guard lock(mutex_);
        dispatcher_.tick(instant_now());
    }

    const std::string inbox_ = "_INBOX." + new_id(secure_random()) + ".";
    SearchPool own_;
    std::mutex mutex_;
    Dispatcher dispatcher_;
    NatsLink link_;
    Ticker ticker_{pulse / 5, [this] { tick(); }};
};

}  // namespace

MakeSearches searches_through(const NatsSettings& nats) {
    // A standby must not find out only when it takes over.
    const NatsLink vetted(nats);
    return [nats](int most_at_once, const Searches::Done& done) {
        return std::make_unique<RemoteSearches>(nats, most_at_once, done);
    };
}

}  // namespace gomoku::server::thinking
