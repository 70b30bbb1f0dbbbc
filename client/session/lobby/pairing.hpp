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
    void seek(proto::Settings settings, Millis now);
    void challenge(proto::PlayerInfo opponent, proto::Settings settings, Millis now);
    void withdraw();
    const std::optional<OpponentSearch>& search() const { return search_; }

    /// The oldest comes first.
    const std::vector<proto::event::Challenged>& challenges() const { return challenges_; }
    void answer(std::string challenge, bool accept);
    /// Nothing is left to send or to be answered.
    bool settled() const { return greeted_ && queue_.empty(); }

    /// `before` is the welcome of the last link, if there was one.
    void on_welcome(const std::optional<proto::reply::Welcome>& before);
    void on_link_down();
    void on_dismissed() { search_.reset(); }
    /// False if the event is not about pairing.
    bool on_event(proto::Event& event);

private:
    template <class Request>
    void send_search(const Request& request);
    void on_paired(const std::string& code);
    void on_seek_ended();
    void on_challenged(proto::event::Challenged challenge);
    void on_challenge_ended(const proto::event::ChallengeEnded& ended);
    void end_own_challenge(proto::OfferEnd why);

    Listeners& listeners_;
    Account& account_;
    RequestQueue queue_;
    bool greeted_ = false;
    std::optional<OpponentSearch> search_;
    int searches_sent_ = 0;  ///< It tells the latest search's response from an earlier one's.
    std::vector<proto::event::Challenged> challenges_;
    bool accepting_ = false;  ///< A challenge has been accepted, and its room not named yet.
};

}  // namespace gomoku::client
