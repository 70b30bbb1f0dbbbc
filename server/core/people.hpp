#pragma once

#include <map>
#include <string>

#include "server/core/sessions.hpp"

namespace gomoku::server {

/// Who is online, and every change to what is stored about people.
///
/// The Archive shows only what is committed. So one request's changes at a time are on their way to the disk,
/// and other requests about people wait for is_settled(): each then reads the truth.
class People {
public:
    /// An empty `host_key` makes nobody the host.
    People(Archive& archive, Journal& journal, Sessions& sessions, const std::string& host_key);

    bool is_settled() const { return journal_.is_settled(last_change_); }
    void store(Write change);
    void update(const StoredPlayer& changed);
    void set_ignored(Person& person, const proto::PlayerInfo& other, proto::IgnoreLevel level);

    /// Makes the session this player's. `ignored` counts only if they were not online.
    void sign_in(Session& session, const StoredPlayer& player, std::vector<proto::Ignored> ignored);
    void sign_out(Session& session);
    /// Tells the connection why, and closes it.
    void dismiss(ConnectionId connection, proto::Dismissal why);

    const std::map<std::string, Person>& online() const { return online_; }
    const Person* find_online(const std::string& player_id) const;
    /// None for a player who is offline.
    std::vector<ConnectionId> connections_of(const std::string& player_id) const;
    std::optional<StoredPlayer> find(const std::string& player_id) const;
    bool blocks(const std::string& blocker_id, const std::string& other_id) const;
    void tell(const std::string& player_id, proto::EventBody event);

    bool is_host_key(const std::string& key) const;
    bool is_host(const StoredPlayer& player) const;
    const std::optional<std::string>& server_password_hash() const { return server_password_hash_; }
    /// Admits all who are online.
    void set_server_password_hash(std::optional<std::string> hash);

private:
    Archive& archive_;
    Journal& journal_;
    Sessions& sessions_;
    std::optional<std::string> host_key_hash_;
    std::optional<std::string> server_password_hash_;
    std::map<std::string, Person> online_;
    Journal::StageNumber last_change_ = 0;
};

Error no_such_player();

}  // namespace gomoku::server
