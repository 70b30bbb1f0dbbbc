#pragma once

#include <memory>
#include <utility>

#include "client/session/session.hpp"

namespace gomoku::client {

/// The latest answer to a question that is asked only while something shows it. A question about people or
/// spectators is asked again when the server says that they have changed.
template <class Request>
class Query {
public:
    using Reply = typename Request::Reply;

    /// Asks, unless the answer is current or on its way. If the server was busy, returns when to call again.
    std::optional<Millis> keep_fresh(Session& session, Request request, Millis now) {
        if (!session.login().greeted()) return std::nullopt;
        const std::string& player = session.account().player().id;
        if (std::exchange(asker_, player) != player) refresh();
        if (state_->asking) return std::nullopt;
        if (state_->retry_at && now < *state_->retry_at) return state_->retry_at;
        const std::int64_t changes = changes_to(session, request);
        if (std::exchange(state_->changes, changes) == changes && !state_->retry_at) return std::nullopt;
        state_->asking = true;
        if constexpr (is_about_people) request.follow = true;
        session.ask(std::move(request), [weak = std::weak_ptr(state_), round = state_->round,
                                         &session](const Response<Reply>& response) {
            const auto state = weak.lock();
            if (state && state->round == round) state->take(response, session.now());
        });
        return std::nullopt;
    }

    /// Asks again, and keeps the last answer meanwhile.
    void refresh() {
        state_->changes.reset();
        state_->retry_at.reset();
        state_->asking = false;
        ++state_->round;
    }
    /// Forgets the answer, as the question has changed.
    void reset() { *state_ = {.round = state_->round + 1}; }

    /// The reference is good for as long as the query lives.
    const std::optional<Reply>& answer() const { return state_->answer; }
    std::optional<proto::ErrorCode> error() const { return state_->error; }

private:
    static constexpr bool is_about_people = requires { &Request::follow; };

    struct State {
        std::optional<Reply> answer;
        std::optional<proto::ErrorCode> error;
        std::optional<std::int64_t> changes;  ///< How many there had been when it was last asked.
        std::optional<Millis> retry_at;
        bool asking = false;
        int round = 0;  ///< A response to an earlier one is dropped.

        void take(const Response<Reply>& response, Millis now) {
            asking = false;
            if (response.reply) answer = response.reply;
            error = response.reply ? std::nullopt : std::optional(response.error);
            const bool busy =
                error == proto::ErrorCode::RateLimited || error == proto::ErrorCode::Unavailable;
            retry_at = busy ? std::optional(now + Millis{3000}) : std::nullopt;
        }
    };

    static std::int64_t changes_to(const Session& session, const Request& request) {
        if constexpr (std::is_same_v<Request, proto::request::ListSpectators>) {
            const Room* room = session.rooms().find(request.room);
            return room != nullptr ? room->spectator_changes() : 0;
        } else {
            return is_about_people ? session.people_changes() : 0;
        }
    }

    std::string asker_;
    std::shared_ptr<State> state_ = std::make_shared<State>();
};

}  // namespace gomoku::client
