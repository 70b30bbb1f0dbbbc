#pragma once

#include "tests/sim/promises/promise.hpp"

namespace gomoku::sim {

/// Nobody is charged, flagged or claimed against for time in which they could not have moved.
///
/// A turn is worth the time that the server has served (see TrueTime) since the commit that made the turn
/// ended. After a crash, a timed turn is worth nothing until one of its players asks for more than a look.
/// In a tournament it also goes on five minutes after the restart, or at once if only the AI plays.
/// There is no tolerance beyond that: one millisecond more breaks the promise.
class ClockPromise final : public Promise {
public:
    explicit ClockPromise(const Evidence& evidence) : Promise("clocks", evidence) {}

    void on_request(const Connection& from, const Asked& asked) override;
    void on_reply(const Connection& to, const Asked& asked, const proto::ReplyBody& reply) override;
    void on_close(const Connection& connection) override;
    void on_write(const server::Write& write) override;
    void after_write(const server::Write& write) override;
    void after_commit() override;
    void on_crash() override;
    void on_skip() override { on_crash(); }

private:
    /// In served time. Each is empty while it has yet to happen.
    struct Turn {
        std::optional<Millis> told;
        std::optional<Millis> clock_started;
    };

    Millis served_since(std::optional<Millis> start) const;
    void resume(const std::string& code, const std::string& player);
    void note_leaving(const Connection& connection, const std::string& code, Millis served);
    void check_charge(const RoomHistory& room, Millis charged) const;
    void check_claim(const RoomHistory& room, int loser);
    void check_forfeit(const RoomHistory& room, const server::Ended& ended) const;
    void check_ending(const RoomHistory& room, const server::Ended& ended);

    std::map<server::RoomId, Turn> turns_;  ///< Of the games that are being played.
    std::vector<server::RoomId> untold_;
    std::array<Millis, 2> left_before_write_{};
    int seat_before_write_ = 0;
    std::map<std::pair<std::string, std::string>, Millis> left_at_;  ///< By room and player.
};

}  // namespace gomoku::sim
