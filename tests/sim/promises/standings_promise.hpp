#pragma once

#include <functional>
#include <set>

#include "tests/sim/promises/promise.hpp"

namespace gomoku::sim {

/// What is told of a tournament was stored at some time between the request and its reply, and the scores
/// that are told are those that the stored results add up to. The sums share no code with the server's.
class StandingsPromise final : public Promise {
public:
    explicit StandingsPromise(const Evidence& evidence) : Promise("standings", evidence) {}

    void on_reply(const Connection& to, const Asked& asked, const proto::ReplyBody& reply) override;
    void after_write(const server::Write& write) override;
    void after_batch() override;

private:
    struct Version {
        Moment stored = 0;
        server::StoredTournament tournament;
    };

    bool was_ever(const std::string& code, Moment since,
                  const std::function<bool(const server::StoredTournament&)>& is_so) const;
    void check_shown(const Asked& asked, const proto::Tournament& shown) const;

    std::map<std::string, std::vector<Version>> versions_;  ///< One for each write.
    std::set<std::string> changed_;                         ///< In this batch.
};

}  // namespace gomoku::sim
