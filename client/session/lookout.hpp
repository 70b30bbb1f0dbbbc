#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "client/session/session.hpp"

namespace gomoku::client {

/// Finds out when games end in rooms that the player is not in. A server tells only those who are, so this
/// peeks at each room in turn.
class Lookout {
public:
    struct Ending {
        std::string code;
        std::optional<proto::Snapshot> room;  ///< Empty if the room is gone.
    };

    /// Forgets all rooms but these. Returns one that has just been found with no game in play.
    std::optional<Ending> follow(Session& session, const std::vector<std::string>& codes, Millis now);
    /// As last seen; false until then.
    bool is_over(const std::string& code) const;

private:
    struct Sighting {
        std::optional<Millis> asked_at;
        bool over = false;
    };

    std::optional<Ending> note(proto::ReplyBody reply);
    void ask_next(Session& session, Millis now);

    std::map<std::string, Sighting> rooms_;
    std::string asked_;
    std::optional<Session::Ticket> ticket_;
    Millis due_{0};
};

}  // namespace gomoku::client
