#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "client/session/lobby/lobby.hpp"
#include "client/session/lobby/pairing.hpp"
#include "client/session/login/data_download.hpp"
#include "client/session/login/login.hpp"
#include "client/session/rooms/rooms.hpp"
#include "client/session/shown_text.hpp"

namespace gomoku::client {

/// What a request with `follow` can be about.
enum class Topic : std::uint8_t { People, Seeks, MyGames, Tournaments, Tournament, Boards };

/// One player's conversation with one server, across any number of links and rooms. It is a pure state
/// machine: the caller brings lines and the time, and carries away lines. Listeners and callbacks are called
/// only at the end of link_up(), link_down(), receive() and tick().
class Session {
public:
    Session(Identity identity, KeySource keys);

    void listen(SessionListener& listener) { listeners_.add(listener); }

    void link_up(Millis now);
    void link_down();
    void receive(std::string_view line, Millis now);
    /// Retries what the server put off, and notices requests that get no answer.
    void tick(Millis now);
    /// Lines to send, each with its newline.
    std::vector<std::string> take_outgoing() { return requests_.take_outgoing(); }
    /// The session has given this link up: the caller should drop it and make another.
    bool wants_new_link() const { return requests_.wants_new_link(); }
    void abandon_link() { requests_.abandon_link(); }
    /// Greeted, with nothing left to send or to be answered.
    bool settled() const { return login_.greeted() && requests_.is_idle(); }
    /// The server has said that it stops, and has not welcomed the player since.
    bool server_stopped() const { return server_stopped_; }
    /// The latest time that the caller has given.
    Millis now() const { return requests_.now(); }

    /// Grows whenever an answer on the topic that was asked for with `follow` may be out of date.
    std::int64_t changes(Topic topic) const;

    Account& account() { return account_; }
    const Account& account() const { return account_; }
    Login& login() { return login_; }
    const Login& login() const { return login_; }
    Rooms& rooms() { return rooms_; }
    const Rooms& rooms() const { return rooms_; }
    Lobby& lobby() { return lobby_; }
    const Lobby& lobby() const { return lobby_; }
    Pairing& pairing() { return pairing_; }
    DataDownload& data_download() { return data_download_; }

    /// For any request that changes nothing which the session keeps.
    template <class Request>
    Ticket ask(Request request, OnResponse<Request> on_response) {
        return others_.send(std::move(request),
                            [this, on_response = std::move(on_response)](const auto& response) {
                                listeners_.call_later([on_response, response] { on_response(response); });
                            });
    }
    /// The same, where only success or refusal matters.
    template <class Request>
    Ticket command(const Request& request, const Completion& done) {
        return others_.send(
            request, [=, this](const auto& response) { listeners_.complete(done, request, response); });
    }
    /// False if it has been sent already. A request that is taken back gets no response.
    bool take_back(Ticket ticket) { return requests_.take_back(ticket); }

private:
    void on_welcome(const proto::reply::Welcome& welcome, bool logged_in);
    void on_event(proto::Event& event);
    void refresh_chat();

    Requests requests_;
    Listeners listeners_;
    Account account_;
    Login login_;
    Rooms rooms_;
    Lobby lobby_;
    Pairing pairing_;
    DataDownload data_download_;
    RequestQueue others_;
    bool server_stopped_ = false;
    std::int64_t welcomes_ = 0;  ///< What a link followed ends with it, so each is a change to every topic.
    std::map<Topic, std::int64_t> changes_;
};

}  // namespace gomoku::client
