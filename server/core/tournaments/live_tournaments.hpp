#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "server/core/tournaments/tournament_log.hpp"

namespace gomoku::server {

/// The tournaments in memory: all that are unfinished, so that a result never waits for a read, and a few
/// finished ones that somebody is looking at.
class LiveTournaments {
public:
    /// The tournament, or why this session cannot have it.
    struct Found {
        LiveTournament* live = nullptr;
        Objection error;
    };

    LiveTournaments(Club& club, TournamentLog& log, const std::vector<StoredTournament>& unfinished);

    const auto& all() const { return by_code_; }
    /// Null unless it is in memory.
    LiveTournament* look_up(const std::string& code) const;
    /// May read. A wrong code counts against the session's address.
    Found find(Session& session, std::string_view code_as_sent, Time now);
    /// The same, only for its organiser and for hosts.
    Found find_to_organise(Session& session, std::string_view code_as_sent, Time now);

    /// Reads, if it must, so that the next create() need not.
    void reserve_code();
    /// Gives the head its code.
    LiveTournament& create(TournamentHead head);

    /// Call when no handler is running, since it ends references.
    void forget_unused(Time now);

private:
    LiveTournament* load(const std::string& code, Address& asker, Time now);

    Club& club_;
    TournamentLog& log_;
    std::map<std::string, std::shared_ptr<LiveTournament>> by_code_;
    std::string next_code_;
};

}  // namespace gomoku::server
