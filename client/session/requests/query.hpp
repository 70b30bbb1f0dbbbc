#pragma once

#include <memory>
#include <utility>

#include "client/session/session.hpp"

namespace gomoku::client {

/// For the lists that no event keeps current, such as who is online.
inline constexpr Millis list_lifetime{3000};

/// The latest answer to a question that is asked only while something shows it.
template <class Request>
class Query {
public:
    using Reply = typename Request::Reply;

    Query() = default;
    /// An answer older than `lifetime` is asked for again.
    explicit Query(Millis lifetime) : lifetime_(lifetime) {}

    /// Asks, unless the answer is fresh or on its way. Returns when it will go stale, if that is known.
    std::optional<Millis> keep_fresh(Session& session, const Request& request, Millis now) {
        if (!session.login().greeted()) return std::nullopt;
        const std::string& player = session.account().player().id;
        if (std::exchange(asker_, player) != player) refresh();
        if (state_->asking) return std::nullopt;
        if (!state_->stale_at || now < *state_->stale_at) return state_->stale_at;
        state_->asking = true;
        session.ask(request, [weak = std::weak_ptr(state_), lifetime = lifetime_, round = state_->round,
                              &session](const Response<Reply>& response) {
            const auto state = weak.lock();
            if (state && state->round == round) state->take(response, session.now(), lifetime);
        });
        return std::nullopt;
    }
    /// Asks again, and keeps the last answer meanwhile.
    void refresh() {
        state_->stale_at = Millis{0};
        state_->asking = false;
        ++state_->round;
    }
    /// Forgets the answer, as the question has changed.
    void reset() { *state_ = {.round = state_->round + 1}; }

    /// The reference is good for as long as the query lives.
    const std::optional<Reply>& answer() const { return state_->answer; }
    std::optional<proto::ErrorCode> error() const { return state_->error; }

private:
    struct State {
        std::optional<Reply> answer;
        std::optional<proto::ErrorCode> error;
        std::optional<Millis> stale_at = Millis{0};
        bool asking = false;
        int round = 0;  ///< A response to an earlier one is dropped.

        void take(const Response<Reply>& response, Millis now, std::optional<Millis> lifetime) {
            asking = false;
            if (response.reply) answer = response.reply;
            error = response.reply ? std::nullopt : std::optional(response.error);
            if (error) lifetime = list_lifetime;
            stale_at = lifetime ? std::optional(now + *lifetime) : std::nullopt;
        }
    };

    std::optional<Millis> lifetime_;
    std::string asker_;

    std::shared_ptr<State> state_ = std::make_shared<State>();
};

}  // namespace gomoku::client
