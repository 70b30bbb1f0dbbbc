#pragma once

#include "tests/sim/promises/promise.hpp"

namespace gomoku::sim {

/// A slow game's deadline falls neither early nor late, whoever is connected, and is told as it will fall.
/// Nobody loses a slow game by being away.
///
/// A turn is worth its days of served time (see TrueTime), to within a second. A crash may add what was
/// served since the running time was last stored, and a failed commit may leave the turn an hour.
class SlowGamePromise final : public Promise {
public:
    explicit SlowGamePromise(const Evidence& evidence) : Promise("slow games", evidence) {}

    void on_reply(const Connection& to, const Asked& asked, const proto::ReplyBody& reply) override;
    void on_snapshot(const Connection& to, const proto::Snapshot& snapshot) override;
    void on_write(const server::Write& write) override;
    void on_failed_commit() override;
    void on_crash() override;
    void on_skip() override { running_time_stored_at_ = time.served; }
    void on_left_alone(Wait wait) override;

private:
    /// The deadline is between `earliest` and `latest`, in served time.
    struct Turn {
        Millis earliest{};
        Millis latest{};
        Moment stored = 0;
    };

    void check_told(const std::string& code, std::optional<Millis> due_in) const;
    void check_ending(const RoomHistory& room, const server::Ended& ended) const;

    std::map<std::string, Turn> turns_;  ///< By room.
    Millis running_time_stored_at_{};
};

}  // namespace gomoku::sim
