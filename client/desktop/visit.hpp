#pragma once

#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "client/desktop/scribe.hpp"
#include "client/net/addresses.hpp"
#include "client/net/connection.hpp"
#include "client/session/lookout.hpp"
#include "client/session/session.hpp"
#include "client/storage/link.hpp"
#include "client/storage/profile.hpp"
#include "client/storage/token_keeper.hpp"

namespace gomoku::server {
class Server;
}

namespace gomoku::client {

struct Destination {
    Venue venue = Venue::Computer;
    Link link;                ///< A remote server; for hosting, what to bind.
    std::string second_name;  ///< With two at this screen.
};

struct Invitation {
    std::string link;
    net::Reach reach;
};

/// The window's own server cannot use what is in its folder.
struct UnusableData : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A stay on one server, which is this window's own unless it is remote. It carries lines between sessions
/// and their connections, and keeps the profile's tokens, certificates and unfinished games up to date.
class Visit {
public:
    /// Throws UnusableData or std::runtime_error if the window's own server cannot start.
    Visit(Destination destination, Profile& profile, const std::string& name);
    ~Visit();

    /// True if anything arrived.
    bool pump(Millis now);
    /// Starts again after a failure, trusting this certificate if one is given.
    void reconnect(const std::string& fingerprint = {});
    void enter_room(const std::string& code, bool watch);
    void leave_room();

    Venue venue() const { return destination_.venue; }
    const Link& link() const { return destination_.link; }
    /// Others can come to this server.
    bool shared() const { return venue() == Venue::Hosted || venue() == Venue::Remote; }
    /// The server has refused or dismissed the player, and there is no link until reconnect().
    bool halted() const { return !players_.front().connection; }
    /// The room's creator has put the player out of it.
    bool removed() const { return removed_; }
    /// The room is an unfinished game's, but the server now at its address is another.
    bool met_another_server() const;
    /// The room of a game here, against a person, that the player is not known to have finished.
    std::optional<std::string> live_game() const;
    /// The player's session; with two at this screen, that of the one whose turn it is.
    Session& session();
    /// With two at this screen, the other one's.
    Session& waiting_session();
    /// Why the link is down, if it has failed.
    const std::optional<net::Down>& trouble() const { return players_.front().trouble; }
    std::optional<Millis> round_trip() const { return round_trip_; }
    /// Of the game in the room.
    const records::Record& record() const { return scribe_.record(); }
    std::vector<Invitation> invitations(const std::string& code) const;
    std::vector<Notice> take_notices();

private:
    struct Player {
        TokenKeeper tokens;
        Session session;
        std::unique_ptr<net::Connection> connection;
        std::optional<net::Down> trouble;
        bool dropping = false;
        bool plain = false;  ///< The link is to a remote server, with no certificate.
    };

    void start_server(const std::string& name);
    void add_player(const std::string& token_key, const std::string& name);
    void recognise(Player& player, const std::string& certificate);
    static bool keep_token(Player& player);
    bool exchange(Player& player, Millis now);
    void halt(Player& player);
    void act_as_host();
    void seat_second_player();
    void note_unfinished();
    std::string stated_fingerprint() const;
    bool is_on_this_server(const UnfinishedGame& game) const;
    bool is_here(const UnfinishedGame& game) const;
    void forget_game();
    std::vector<std::string> rooms_against_people() const;
    /// True if a game that the player is away from has ended.
    bool look_out(Millis now);
    void close_record(const UnfinishedGame& game, const std::optional<proto::Snapshot>& room, Millis now);

    Destination destination_;
    Profile& profile_;
    std::vector<net::OwnAddress> addresses_;
    std::unique_ptr<server::Server> server_;
    std::vector<Player> players_;
    std::optional<Millis> round_trip_;
    std::string second_players_room_;
    Scribe scribe_;
    Lookout lookout_;
    std::string made_host_;  ///< The player who was last given this window's own key.
    bool removed_ = false;
};

}  // namespace gomoku::client
