#pragma once

#include "tests/sim/promises/promise.hpp"

namespace gomoku::sim {

/// No leftover seek, challenge, seat or offer starts a timed game for someone who is absent, or who is in one
/// already. An invitation is left over if it is older than that other game. Engines are exempt, and
/// so are the games that a tournament pairs. A slow game starts only from an invitation that is still stored.
///
/// The wire does not show the order within one commit, so there the server has the benefit of the doubt.
class SeatingPromise final : public Promise {
public:
    explicit SeatingPromise(const Evidence& evidence) : Promise("seating", evidence) {}

    void on_reply(const Connection& to, const Asked& asked, const proto::ReplyBody& reply) override;
    void on_close(const Connection& connection) override;
    void on_write(const server::Write& write) override;
    void on_crash() override;
    void on_failed_read() override;

private:
    /// A seek or a challenge.
    struct Proposal {
        server::ConnectionId connection = 0;
        Moment answered = 0;
    };

    struct Table {
        std::array<Moment, 2> invited{};  ///< By seat: when it was taken, or last offered a rematch.
        int last_to_agree = 0;            ///< The seat whose request starts the next game.
        Moment started = 0;
        bool may_be_paused = false;
    };

    bool is_running(const RoomHistory& room) const;
    bool may_have_been_in(const std::string& code, const std::string& player) const;
    bool may_have_been_open(server::ConnectionId connection) const;
    void check_not_left_over(const RoomHistory& room, const std::string& player, Moment invited) const;
    void check_proposer(const RoomHistory& room, const std::string& player);
    void check_slow_start(const RoomHistory& room, server::Origin origin) const;
    void check_start(const RoomHistory& room, server::Origin origin);

    std::map<server::RoomId, Table> tables_;
    std::map<std::string, Proposal> proposals_;  ///< By player.
    Moment failed_read_ = 0;
    std::map<server::ConnectionId, Moment> closed_;
};

}  // namespace gomoku::sim
