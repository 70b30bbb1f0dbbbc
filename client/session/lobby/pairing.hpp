#pragma once

#include "client/session/login/account.hpp"

namespace gomoku::client {

/// This player's seek or challenge.
struct OpponentSearch {
    proto::Settings settings;
    std::optional<proto::PlayerInfo> opponent;  ///< Empty for a seek.
    Millis since{0};
    std::optional<std::string> offered_bot;  ///< Nobody has come, and this level would fit.
    std::string challenge;                   ///< Its id, once the server has given one.
};

/// Finding an opponent: the player's seek or challenge, and the challenges to them.
class Pairing {
public:
    Pairing(Requests& requests, Listeners& listeners, Account& account);

    /// A seek is renewed on each link, but a challenge ends with its link. Either replaces the last.
    /// One for a slow game is apart: the server keeps it, and it is no search.
    void seek(proto::Settings settings, Millis now);
    void challenge(proto::PlayerInfo opponent, proto::Settings settings, Millis now);
    void withdraw();
    /// Takes back a slow seek or challenge by its id.
    void withdraw_slow(std::string invitation);
    /// Takes back one of the player's listed seeks, which may have been made on another device.
    void cancel(const proto::SeekEntry& seek);
    void accept_seek(std::string seek);
    const std::optional<OpponentSearch>& search() const { return search_; }

    /// The oldest comes first.
    const std::vector<proto::event::Challenged>& challenges() const { return challenges_; }
    /// The oldest whose maker is waiting for the answer now, or null.
    const proto::event::Challenged* live_challenge() const;
    void answer(std::string challenge, bool accept);
    /// Nothing is left to send or to be answered.
    bool settled() const { return greeted_ && queue_.empty() && slow_.empty(); }

    /// `before` is the welcome of the last link, if there was one.
    void on_welcome(const std::optional<proto::reply::Welcome>& before);
    void on_link_down();
    void on_dismissed() { search_.reset(); }
    /// False if the event is not about pairing.
    bool on_event(proto::Event& event);

private:
    template <class Request>
    void send_search(const Request& request);
    template <class Request>
    void send_slow(const Request& request, std::optional<proto::PlayerInfo> opponent);
    template <class Request>
    void send_acceptance(const Request& request);
    void on_paired(const std::string& code, proto::event::Paired paired = {});
    void on_seek_ended();
    void on_challenged(proto::event::Challenged challenge);
    void on_challenge_ended(const proto::event::ChallengeEnded& ended);
    void end_own_challenge(proto::OfferEnd why);

    Listeners& listeners_;
    Account& account_;
    RequestQueue queue_;
    RequestQueue slow_;  ///< It is apart because nothing in it ends with a link.
    bool greeted_ = false;
    std::optional<OpponentSearch> search_;
    std::optional<OpponentSearch> last_slow_seek_;
    int searches_sent_ = 0;  ///< It tells the latest search's response from an earlier one's.
    std::vector<proto::event::Challenged> challenges_;
    bool accepting_ = false;  ///< A seek or a challenge has been accepted, and its room not named yet.
};

}  // namespace gomoku::client
