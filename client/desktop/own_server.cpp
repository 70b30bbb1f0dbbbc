#include "client/desktop/own_server.hpp"

#include "server/app/server.hpp"
#include "server/core/store.hpp"
#include "server/store/data_folder.hpp"

namespace gomoku::client {
namespace {

std::unique_ptr<server::Server> serve(server::Config config) try {
    try {
        return std::make_unique<server::Server>(config);
    } catch (const server::PortInUse&) {
        config.port = 0;
        return std::make_unique<server::Server>(config);
    }
} catch (const server::StoreFailure& error) {
    throw UnusableData(error.what());
} catch (const server::UnusableFile& error) {
    throw UnusableData(error.what());
} catch (const std::filesystem::filesystem_error& error) {
    throw UnusableData(error.what());
}

}  // namespace

OwnServer::OwnServer(Venue venue, const Link& wanted, const Profile& profile, const std::string& name) {
    const bool hosting = venue == Venue::Hosted;
    server::Config config{.host = hosting ? wanted.host : "127.0.0.1",
                          .port = hosting ? wanted.port : std::uint16_t{0},
                          .data = profile.server_folder(venue)};
    config.name = name;
    // Finding the server gives away no room that is only for those with its code.
    config.discoverable = hosting;
    config.limits.trusted = !hosting;
    // It holds one person's games, which wait for as long as that person likes.
    config.limits.keep_days = config.limits.forget_days = 36'500;
    // A friend's window comes back by itself, and must not resume a game that the host has put aside.
    for (const UnfinishedGame& game : profile.keyring.unfinished) {
        if (hosting && game.venue == venue) config.limits.held_rooms.insert(game.code);
    }
    server_ = serve(config);
    link_.host = config.host.empty() || config.host == "0.0.0.0" ? "127.0.0.1"
                 : config.host == "::"                           ? "::1"
                                                                 : config.host;
    link_.port = server_->port();
    link_.fingerprint = server_->fingerprint().value_or("");
}

OwnServer::~OwnServer() = default;

Millis OwnServer::claim_after() {
    return server::Limits{}.claim_after;
}

void OwnServer::open_to_internet(bool open) {
    server_->set_reach(open ? server::Reach::Internet : server::Reach::Network);
}

server::ReachStatus OwnServer::reach() const {
    return server_->reach_status();
}

std::string OwnServer::host_key() const {
    return server_->host_key();
}

}  // namespace gomoku::client
