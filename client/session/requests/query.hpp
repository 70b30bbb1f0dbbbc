#pragma once

#include <memory>
#include <utility>

#include "client/session/session.hpp"

namespace gomoku::client {

/// The latest answer to a question that is asked only while something shows it. A question that can be
/// followed, or is about spectators, is asked again when the server says that the answer has changed.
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
        if constexpr (is_followed) request.follow = true;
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
    void reset() { *state_ = {.answers = state_->answers, .round = state_->round + 1}; }

    /// The reference is good for as long as the query lives.
    const std::optional<Reply>& answer() const { return state_->answer; }
    /// The session's time when the answer came, from which its countdowns run.
    Millis answered_at() const { return state_->answered_at; }
    /// Grows with each answer.
    int answers() const { return state_->answers; }
    std::optional<proto::ErrorCode> error() const { return state_->error; }

private:
    static constexpr bool is_followed = requires { &Request::follow; };

    struct State {
        std::optional<Reply> answer;
        std::optional<proto::ErrorCode> error;
        std::optional<std::int64_t> changes;  ///< How many there had been when it was last asked.
        std::optional<Millis> retry_at;
        Millis answered_at{0};
        int answers = 0;
        bool asking = false;
        int round = 0;  ///< A response to an earlier one is dropped.

        void take(const Response<Reply>& response, Millis now) {
            asking = false;
            if (response.reply) {
                answer = response.reply;
                answered_at = now;
                ++answers;
            }
            error = response.reply ? std::nullopt : std::optional(response.error);
            const bool busy =
                error == proto::ErrorCode::RateLimited || error == proto::ErrorCode::Unavailable;
            retry_at = busy ? std::optional(now + Millis{3000}) : std::nullopt;
        }
    };

    static constexpr Topic topic() {
        if (std::is_same_v<Request, proto::request::ListSeeks>) return Topic::Seeks;
        if (std::is_same_v<Request, proto::request::MyGames>) return Topic::MyGames;
        if (std::is_same_v<Request, proto::request::ListTournaments>) return Topic::Tournaments;
        if (std::is_same_v<Request, proto::request::GetTournament>) return Topic::Tournament;
        return std::is_same_v<Request, proto::request::ListBoards> ? Topic::Boards : Topic::People;
    }

    static std::int64_t changes_to(const Session& session, const Request& request) {
        if constexpr (std::is_same_v<Request, proto::request::ListSpectators>) {
            const Room* room = session.rooms().find(request.room);
            return room != nullptr ? room->spectator_changes() : 0;
        } else {
            return is_followed ? session.changes(topic()) : 0;
        }
    }

    std::string asker_;
    std::shared_ptr<State> state_ = std::make_shared<State>();
};

}  // namespace gomoku::client
