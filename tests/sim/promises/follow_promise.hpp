#pragma once

#include "tests/sim/promises/promise.hpp"

namespace gomoku::sim {

/// A connection that has asked with `follow` soon hears of the next stored change to what it was told: its
/// own games, the slow seeks, the list of tournaments, or one tournament's standings or boards.
class FollowPromise final : public Promise {
public:
    explicit FollowPromise(const Evidence& evidence) : Promise("following", evidence) {}

    void on_reply(const Connection& to, const Asked& asked, const proto::ReplyBody& reply) override;
    void on_event(const Connection& to, const proto::Event& event) override;
    void on_close(const Connection& connection) override;
    void on_write(const server::Write& write) override;
    void after_commit() override;
    void on_crash() override { follows_.clear(); }

private:
    void note_change(const std::string& topic);
    void note_change(const server::StoredInvitation& invitation);

    /// By connection and topic: the served time of the first change that is still untold.
    std::map<std::pair<server::ConnectionId, std::string>, std::optional<Millis>> follows_;
};

}  // namespace gomoku::sim
