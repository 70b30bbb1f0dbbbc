#pragma once

#include <string>

#include "server/core/club.hpp"
#include "server/core/rooms/room_requests.hpp"

namespace gomoku::server {

/// Answers what the Matchmaker is asked about slow games. The other player need not be online.
class SlowMatchmaker {
public:
    SlowMatchmaker(Club& club, RoomRequests& room_requests, GameStarter& starter)
        : club_(club), room_requests_(room_requests), starter_(starter) {}

    /// These two take settings that have been vetted.
    Response seek(Session& session, const proto::Settings& settings, Time now);
    Response challenge(Session& session, const std::string& player_id, const proto::Settings& settings,
                       Time now);
    Response accept_seek(Session& session, const std::string& id, Time now);
    Response answer_challenge(Session& session, const proto::request::AnswerChallenge& request, Time now);
    Response withdraw(Session& session, const std::string& id);

private:
    Objection check_may_make_another(const std::string& player_id);
    /// Empty also if its maker has been banned.
    std::optional<StoredInvitation> find_open(const std::string& id);
    Response start(const StoredInvitation& invitation, Session& taker, Time now);

    Club& club_;
    RoomRequests& room_requests_;
    GameStarter& starter_;
};

}  // namespace gomoku::server
