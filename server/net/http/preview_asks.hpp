#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>

#include "server/core/preview.hpp"
#include "server/core/types.hpp"
#include "server/net/asio.hpp"

namespace gomoku::server {

/// The previews that the core has been asked for and has yet to give.
class PreviewAsks {
public:
    /// Puts the question, and returns the number under which answer() will later be called. No two may share
    /// one: on a proxy's connection, a late answer would go to the next person.
    using Ask = std::function<ConnectionId(const PreviewSubject& subject, const std::string& address)>;
    /// Gets null if the core says nothing of the subject, is late, or has too many questions.
    using Then = std::function<void(const Preview* preview)>;

    PreviewAsks(asio::io_context& io, Ask ask) : io_(io), ask_(std::move(ask)) {}

    /// Calls `then` once: now or later.
    void ask(const PreviewSubject& subject, const std::string& address, std::optional<Millis> patience,
             Then then);
    void answer(ConnectionId number, const Preview* preview);

private:
    struct Question {
        Timer timer;
        Then then;  ///< Empty once it is late. It counts until it is answered.
    };

    asio::io_context& io_;
    Ask ask_;
    std::map<ConnectionId, Question> open_;
};

}  // namespace gomoku::server
