#pragma once

#include <utility>

#include "client/desktop/ui/ui.hpp"
#include "client/session/session.hpp"

namespace gomoku::client {

/// A question to the server, which is asked and kept fresh only while something shows its answer.
template <class Answer>
class Query {
public:
    static constexpr Millis often{3000};
    static constexpr Millis once = std::chrono::hours(24);

    /// For each pass in which the answer is wanted.
    void follow(ui::Ui& ui, Session& session, const proto::RequestBody& request, Millis period) {
        const std::string& player = session.welcome()->player.id;
        if (std::exchange(asker_, player) != player) refresh();
        if (auto reply = session.take_reply(ticket_)) {
            const auto* refusal = std::get_if<proto::reply::Error>(&*reply);
            error_ = refusal != nullptr ? refusal->code : proto::ErrorCode::Unknown;
            if (auto* found = std::get_if<Answer>(&*reply)) {
                answer_ = std::move(*found);
                error_.reset();
            }
            due_ = ui.now() + (error_ ? often : period);
        }
        if (ui.now() >= due_ && session.online()) {
            ticket_ = session.ask(request);
            due_ = ui.now() + patience;
        }
        if (due_ > ui.now()) ui.redraw_in(due_ - ui.now());
    }
    /// Asks again, and keeps the last answer meanwhile.
    void refresh() {
        ticket_ = 0;
        due_ = Millis{0};
    }

    const std::optional<Answer>& answer() const { return answer_; }
    std::optional<proto::ErrorCode> error() const { return error_; }

private:
    static constexpr Millis patience{30'000};

    std::string asker_;
    Session::Ticket ticket_ = 0;
    Millis due_{0};
    std::optional<Answer> answer_;
    std::optional<proto::ErrorCode> error_;
};

}  // namespace gomoku::client
