#pragma once

#include "server/core/people/people.hpp"
#include "server/core/rooms/game_starter.hpp"
#include "server/core/rooms/referee.hpp"

namespace gomoku::server {

/// Answers the requests that concern a room, for a session that has said hello.
class RoomRequests {
public:
    RoomRequests(const Limits& limits, Journal& journal, Reads& reads, Sessions& sessions,
                 const People& people, const Lobby& lobby, Rooms& rooms, GameStarter& starter)
        : limits_(limits),
          journal_(journal),
          reads_(reads),
          sessions_(sessions),
          people_(people),
          lobby_(lobby),
          rooms_(rooms),
          starter_(starter),
          held_rooms_(limits.held_rooms) {}

    proto::ReplyBody answer(Session& session, const proto::request::CreateRoom& request, Time now);
    proto::ReplyBody answer(Session& session, const proto::request::JoinRoom& request, Time now);
    proto::ReplyBody answer(Session& session, const proto::request::PeekRoom& request, Time now);
    proto::ReplyBody answer(Session& session, const proto::request::LeaveRoom& request, Time now);
    proto::ReplyBody answer(Session& session, const proto::request::PlayMove& request, Time now);
    proto::ReplyBody answer(Session& session, const proto::request::Choose& request, Time now);
    proto::ReplyBody answer(Session& session, const proto::request::ProposeMoves& request, Time now);
    proto::ReplyBody answer(Session& session, const proto::request::Resign& request, Time now);
    proto::ReplyBody answer(Session& session, const proto::request::Abort& request, Time now);
    proto::ReplyBody answer(Session& session, const proto::request::Claim& request, Time now);
    proto::ReplyBody answer(Session& session, const proto::request::Offer& request, Time now);
    proto::ReplyBody answer(Session& session, const proto::request::Answer& request, Time now);
    proto::ReplyBody answer(Session& session, const proto::request::Chat& request, Time now);
    proto::ReplyBody answer(Session& session, const proto::request::ListSpectators& request, Time now);
    proto::ReplyBody answer(Session& session, const proto::request::RemoveSpectator& request, Time now);

    /// Also spends one of the address's new rooms.
    Objection check_capacity(Session& session, Time now);
    /// Whether a stranger who has the code would be let in to watch.
    bool takes_spectators(const LiveRoom& live) const;

private:
    /// The room, or why this session cannot have it.
    struct Found {
        LiveRoom* live = nullptr;
        Objection error;
    };

    Found find(Session& session, std::string_view code, Time now);
    Objection check_welcome(const LiveRoom& live, const Session& session) const;
    Objection check_not_held(const Room& room, const Session& session) const;
    Objection check_not_blocked(const Room& room, const Session& session) const;
    Objection check_subscriptions(const Session& session) const;
    Objection check_may_watch(const LiveRoom& live, const Session& session) const;
    std::optional<std::string> code_for_key(const std::string& player_id, const std::string& key);
    proto::reply::Joined joined(const LiveRoom& live, const Session& session, Time now) const;
    proto::ReplyBody act(Session& session, const proto::request::GameRef& ref, const Action& action,
                         Time now);

    /// Calls `decide(live, seat)` for a seated player whose request is current, and records the decision.
    template <class Decide>
    proto::ReplyBody as_player(Session& session, const proto::request::GameRef& ref, Time now, Decide decide);

    const Limits& limits_;
    Journal& journal_;
    Reads& reads_;
    Sessions& sessions_;
    const People& people_;
    const Lobby& lobby_;
    Rooms& rooms_;
    GameStarter& starter_;
    std::set<std::string> held_rooms_;
};

}  // namespace gomoku::server
