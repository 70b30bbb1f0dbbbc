#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "server/core/people/arrivals.hpp"
#include "server/core/people/followers.hpp"
#include "server/core/ratings/ratings.hpp"
#include "server/core/sessions.hpp"

namespace gomoku::server {

/// Who is online, and every change to what is stored about a person. Those who are online are in memory,
/// ahead of the disk; anyone else is read.
class People {
public:
    using UpdateListener = std::function<void(const StoredPlayer& before, const StoredPlayer& after)>;

    People(Journal& journal, Reads& reads, Sessions& sessions, Followers& followers, Arrivals& arrivals,
           Ratings& ratings, const StartingState& stored, const std::string& host_key);

    void update(const StoredPlayer& before, const StoredPlayer& after);
    /// It is called at the end of each update(), whether or not the player is online.
    void on_update(UpdateListener listener) { on_update_.push_back(std::move(listener)); }
    void set_ignored(Person& person, const proto::PlayerInfo& other, proto::IgnoreLevel level);
    void set_followed(Person& person, const std::string& other_id, bool on);
    /// All of the player's, or only the one with this hash.
    void revoke_tokens(const std::string& player_id, std::optional<std::string> only_hash = {});

    /// Makes the session this player's. `person` is used only if they were not online.
    void sign_in(Session& session, const Person& person);
    void sign_out(Session& session);
    /// Tells the connection why, and closes it.
    void dismiss(ConnectionId connection, proto::Dismissal why,
                 std::optional<proto::SanctionTerms> terms = {});

    const std::map<std::string, Person>& online() const { return online_; }
    const Person* find_online(const std::string& player_id) const;
    /// None for a player who is offline.
    std::vector<ConnectionId> connections_of(const std::string& player_id) const;
    void tell(const std::string& player_id, proto::EventBody event);
    void tell_everyone(proto::EventBody event);

    /// These three may read.
    std::optional<StoredPlayer> find(const std::string& player_id) const;
    std::optional<StoredPlayer> find_account(const std::string& name) const;
    bool blocks(const std::string& blocker_id, const std::string& other_id) const;

    /// The deleted accounts of which something is still stored.
    const std::set<std::string>& being_erased() const { return being_erased_; }
    void begin_erasure(const std::string& player_id);
    void end_erasure(const std::string& player_id);

    /// The guests who have come back since the last call.
    std::set<std::string> take_returned_guests() { return std::exchange(returned_guests_, {}); }
    bool has_just_been_here(const std::string& guest_id) const {
        return online_.contains(guest_id) || returned_guests_.contains(guest_id);
    }
    void note_return(const std::string& guest_id) { returned_guests_.insert(guest_id); }

    /// A new key ends the role of those who showed the old one. An empty one makes nobody the host.
    void set_host_key(const std::string& key);
    bool is_host_key(const std::string& key) const;
    bool is_host(const StoredPlayer& player) const;
    const std::optional<std::string>& server_password_hash() const { return server_password_hash_; }
    /// Admits all who are online.
    void set_server_password_hash(std::optional<std::string> hash);

private:
    void update_in_memory(Person& person, const StoredPlayer& after);
    void note_name_change(const proto::PlayerInfo& player);
    void remember_followed(const std::string& player_id, const std::string& other_id, bool on);
    /// Their own lists of people are out of date.
    void note_change_for(const std::string& player_id);

    Journal& journal_;
    Reads& reads_;
    Sessions& sessions_;
    Followers& followers_;
    Arrivals& arrivals_;
    Ratings& ratings_;
    std::vector<UpdateListener> on_update_;
    std::optional<std::string> host_key_hash_;
    std::optional<std::string> server_password_hash_;
    std::map<std::string, Person> online_;
    /// Every move looks up both players, and a walk down the tree above misses the cache at each level.
    boost::unordered_flat_map<std::string, const Person*> online_by_id_;
    std::set<std::string> being_erased_;
    std::set<std::string> returned_guests_;
};

Error no_such_player();

}  // namespace gomoku::server
