#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "client/session/notice.hpp"
#include "client/session/requests/response.hpp"

namespace gomoku::client {

class Room;

/// Hears what changes in a Session. It may call the session from any of these.
class SessionListener {
public:
    virtual ~SessionListener() = default;

    virtual void on_notice(const Notice& /*notice*/) {}
    /// The server has accepted the player on a new link.
    virtual void on_welcome() {}
    /// The server has given or confirmed the token that the player should keep.
    virtual void on_token() {}
    /// The server has refused or dismissed the player.
    virtual void on_halted() {}
    /// A seek or a challenge has seated the player in a room, which they have yet to join.
    virtual void on_paired(const std::string& /*code*/) {}
    /// The same for a tournament's game that is not slow.
    virtual void on_round(const std::string& code, const proto::TournamentRef& /*tournament*/) {
        on_paired(code);
    }
    virtual void on_room_changed(Room& /*room*/) {}
    virtual void on_lobby_changed() {}
};

/// Hears how a request ended: with a refusal, or with nothing if it succeeded.
using Completion = std::function<void(const std::optional<notice::Refused>&)>;

/// Holds every call out of a session until the session has finished changing. No listener or callback then
/// sees it half changed, and each is free to change it again.
class Listeners {
public:
    /// The listener must outlast the session's last call.
    void add(SessionListener& listener) { listeners_.push_back(&listener); }

    void tell(std::function<void(SessionListener&)> news);
    void tell_notice(Notice notice);
    void call_later(std::function<void()> call) { waiting_.push_back(std::move(call)); }
    /// Passes a request's end to `done`. Without one, a refusal becomes a notice.
    template <class Reply>
    void complete(const Completion& done, const proto::RequestBody& request,
                  const Response<Reply>& response) {
        std::optional<notice::Refused> refusal;
        if (!response.reply) refusal = notice::Refused{response.error, request};
        if (done) {
            call_later([done, refusal] { done(refusal); });
        } else if (refusal && !response.lost) {
            tell_notice(std::move(*refusal));
        }
    }

    void deliver();

private:
    std::vector<SessionListener*> listeners_;
    std::deque<std::function<void()>> waiting_;
    bool delivering_ = false;
};

}  // namespace gomoku::client
