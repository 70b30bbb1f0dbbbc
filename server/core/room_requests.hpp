#pragma once

#include "server/core/people.hpp"
#include "server/core/referee.hpp"
#include "server/core/rooms.hpp"

namespace gomoku::server {

/// Answers the requests that concern a room, for a session that has said hello.
class RoomRequests {
public:
    RoomRequests(const Limits& limits, const Random& random, Journal& journal, Sessions& sessions,
                 const People& people, const Lobby& lobby, Results& results, Rooms& rooms)
        : limits_(limits),
          random_(random),
          journal_(journal),
          sessions_(sessions),
          people_(people),
          lobby_(lobby),
          results_(results),
          rooms_(rooms) {}

    proto::ReplyBody answer(Session& session, const proto::request::CreateRoom& request, Time now);
    proto::ReplyBody answer(Session& session, const proto::request::JoinRoom& request, Time now);
    proto::ReplyBody answer(Session& session, const proto::request::PeekRoom& request, Time now);
    proto::ReplyBody answer(Session& session, const proto::request::LeaveRoom& request, Time now);
    proto::ReplyBody answer(Session& session, const proto::request::PlayMove& request, Time now);
    proto::ReplyBody answer(Session& session, const proto::request::Choose& request, Time now);
    proto::ReplyBody answer(Session& session, const proto::request::ProposeMoves& request, Time now);
    proto::ReplyBody answer(Session& session, const proto::request::Resign& request, Time now);
    proto::ReplyBody answer(Session& session, const proto::request::Claim& request, Time now);
    proto::ReplyBody answer(Session& session, const proto::request::Offer& request, Time now);
    proto::ReplyBody answer(Session& session, const proto::request::Answer& request, Time now);
    proto::ReplyBody answer(Session& session, const proto::request::Chat& request, Time now);
    proto::ReplyBody answer(Session& session, const proto::request::ListSpectators& request, Time now);
    proto::ReplyBody answer(Session& session, const proto::request::RemoveSpectator& request, Time now);

    Objection check_space() const;
    /// Also spends one of the address's new rooms.
    Objection check_capacity(Session& session, Time now);
    /// Opens a room and starts its game, with neither player subscribed. Returns its code.
    std::string seat_pair(Session& creator, const Session& other, const proto::Settings& settings, Time now);

private:
    /// The room, or why this session cannot have it.
    struct Found {
        LiveRoom* live = nullptr;
        Objection error;
    };

    Found find(Session& session, std::string_view code, Time now);
    Objection check_welcome(const LiveRoom& live, const Session& session) const;
    Objection check_not_blocked(const Room& room, const Session& session) const;
    Objection check_subscriptions(const Session& session) const;
    Started first_game(const proto::Settings& settings) const;
    proto::reply::Joined joined(const LiveRoom& live, const Session& session, Time now) const;
    proto::ReplyBody act(Session& session, const proto::request::GameRef& ref, const Action& action,
                         Time now);

    /// Calls `decide(live, seat)` for a seated player whose request is current, and records the decision.
    template <class Decide>
    proto::ReplyBody as_player(Session& session, const proto::request::GameRef& ref, Time now, Decide decide);

    const Limits& limits_;
    const Random& random_;
    Journal& journal_;
    Sessions& sessions_;
    const People& people_;
    const Lobby& lobby_;
    Results& results_;
    Rooms& rooms_;
};

}  // namespace gomoku::server
