#pragma once

#include <map>
#include <set>

#include "server/core/club.hpp"
#include "server/core/rooms/room_requests.hpp"

namespace gomoku::server {

/// Quick pairing and challenges. Each lasts only as long as its connection, so none is stored.
class Matchmaker {
public:
    Matchmaker(Club& club, RoomRequests& room_requests, GameStarter& starter);

    Response answer(Session& session, const proto::request::Seek& request, Time now);
    Response answer(Session& session, const proto::request::Challenge& request, Time now);
    Response answer(Session& session, const proto::request::Withdraw& request, Time now);
    Response answer(Session& session, const proto::request::AnswerChallenge& request, Time now);

    /// Pairs those who have waited long enough for each other, offers the AI, and lets challenges lapse.
    void sweep(Time now) { sweeping_.start(now); }
    std::size_t count() const { return proposals_.size(); }

private:
    /// A seek or a challenge.
    struct Proposal {
        std::string id;
        ConnectionId connection = 0;
        proto::Settings settings;
        int rating = 0;
        Time since;
        std::string pool;        ///< A seek's: equal for those that ask for the same game.
        std::string challenged;  ///< A challenge's.
        bool offered_the_ai = false;
    };

    Objection make_proposal(Session& session, const proto::Settings& settings, Time now, Proposal& proposal);
    /// Replaces the player's proposal, in a way that a failed commit undoes.
    void set(const std::string& player_id, std::optional<Proposal> proposal,
             proto::OfferEnd why = proto::OfferEnd::Lapsed);
    std::optional<Proposal> exchange(const std::string& player_id, std::optional<Proposal> proposal);
    /// Null once the proposal's connection is gone.
    Session* session_of(const Proposal& proposal) const;
    bool either_blocks(const std::string& one_id, const std::string& other_id) const;
    std::optional<std::string> best_partner(const std::string& player_id, Time now) const;
    void try_to_pair(const std::string& player_id, Time now);
    Objection pair(Session& creator, Session& other, const proto::Settings& settings, Origin origin,
                   Time now);
    void end_proposal_of(const std::string& player_id);
    void review_all(Time now);

    Club& club_;
    RoomRequests& room_requests_;
    GameStarter& starter_;
    Chore sweeping_;
    std::map<std::string, Proposal> proposals_;           ///< By player.
    std::map<std::string, std::set<std::string>> pools_;  ///< The players who seek, by Proposal::pool.
};

}  // namespace gomoku::server
