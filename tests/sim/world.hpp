#pragma once

#include <deque>
#include <random>

#include "client/session/session.hpp"
#include "tests/sim/ledger.hpp"
#include "tests/support/stored_hub.hpp"

namespace gomoku::sim {

/// How often each kind of trouble struck, to show that a run met them all.
struct Troubles {
    int dropped_links = 0;
    int failed_commits = 0;
    int crashes_before_commit = 0;
    int crashes_after_commit = 0;  ///< Stored, but nobody was told.
};

/// The real core, codec, store and client model, joined by a network and a disk that a seed misrules.
class World {
public:
    explicit World(std::uint64_t seed);

    void suffer(int steps);
    /// Ends the trouble, lets everything arrive, and fails the test unless all agree.
    void calm_down_and_audit();

    const Ledger& ledger() const { return ledger_; }
    int rated_games() const { return rated_games_; }
    const Troubles& troubles() const { return troubles_; }

private:
    /// Either end may give a link up long before the other notices.
    struct Link {
        server::ConnectionId id = 0;
        std::deque<std::string> to_server;
        std::deque<std::string> to_client;
        bool server_holds = true;
        bool client_holds = true;
    };

    struct Player {
        Player(client::Identity identity, client::KeySource keys)
            : session(std::move(identity), std::move(keys)) {}
        const client::RoomView* view() const {
            return room != nullptr && room->view() ? &*room->view() : nullptr;
        }

        client::Session session;
        client::Room* room = nullptr;
        std::optional<std::size_t> host;  ///< Whose room to join; empty for one who makes a room.
        bool watches = false;
        bool invited = false;
        Link* link = nullptr;
    };

    std::size_t below(std::size_t count) { return random_() % count; }
    Millis now() const { return server_.now.time_since_epoch(); }
    client::Identity new_identity(bool with_account);
    void add_table(const proto::Settings& settings);
    void step();
    void act(Player& player);
    void take_turn(client::Room& table);
    void connect(Player& player);
    void hang_up(Player& player);
    void server_drops(Link& link);
    bool carry_to_server(Link& link);
    bool carry_to_client(Player& player);
    bool advance_commit();
    bool advance_read();
    bool finish_a_search();
    void fail_commit();
    void crash();
    void pass_time(Millis time);
    void collect();
    bool deliver_everything();
    void expect_agreement(const Player& player);

    std::mt19937_64 random_;
    testing::StoredHub server_;
    std::optional<server::Batch> batch_;
    bool batch_is_stored_ = false;
    std::deque<server::SearchJob> searches_;
    std::deque<server::effect::Read> reads_;
    std::deque<Link> links_;
    std::vector<Link*> open_links_;
    std::deque<Player> players_;
    int unique_ = 0;
    int rated_games_ = 0;
    Ledger ledger_;
    Troubles troubles_;
};

}  // namespace gomoku::sim
