#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "server/core/lobby/proposals.hpp"
#include "server/core/lobby/slow_matchmaker.hpp"

namespace gomoku::server {

/// Seeks and challenges. It keeps those of players who wait online, and passes on those for slow games.
class Matchmaker {
public:
    Matchmaker(Club& club, RoomRequests& room_requests, GameStarter& starter);

    Response answer(Session& session, const proto::request::Seek& request, Time now);
    Response answer(Session& session, const proto::request::ListSeeks& request, Time now);
    Response answer(Session& session, const proto::request::AcceptSeek& request, Time now);
    Response answer(Session& session, const proto::request::Challenge& request, Time now);
    Response answer(Session& session, const proto::request::Withdraw& request, Time now);
    Response answer(Session& session, const proto::request::AnswerChallenge& request, Time now);

    /// Pairs those who have waited long enough for each other, offers the AI, and lets challenges lapse.
    void sweep(Time now) { sweeping_.start(now); }
    std::size_t count() const { return proposals_.by_maker().size(); }

private:
    Proposal make_proposal(const Session& session, const proto::Settings& settings, Time now);
    /// Replaces the player's proposal, and tells of a challenge that this ends.
    void set(const std::string& player_id, std::optional<Proposal> proposal,
             proto::OfferEnd why = proto::OfferEnd::Lapsed);
    const Proposal* best_partner(const Proposal& proposal, Time now);
    void try_to_pair(const Proposal& proposal, Time now);
    /// The proposal's connection is still there.
    Response pair(const Proposal& proposal, Session& taker, Time now);
    void end_proposal_of(const std::string& player_id);
    void review_all(Time now);

    Club& club_;
    RoomRequests& room_requests_;
    GameStarter& starter_;
    SlowMatchmaker slow_;
    Proposals proposals_;
    Chore sweeping_;
    std::int64_t last_number_ = 0;
};

}  // namespace gomoku::server
