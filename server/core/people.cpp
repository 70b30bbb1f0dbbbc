#include "server/core/people.hpp"

#include <utility>

#include "server/core/secrets.hpp"

namespace gomoku::server {

Error no_such_player() {
    return {ErrorCode::NoSuchPlayer, "there is no such player here"};
}

People::People(Archive& archive, Journal& journal, Sessions& sessions, const std::string& host_key)
    : archive_(archive),
      journal_(journal),
      sessions_(sessions),
      host_key_hash_(host_key.empty() ? std::nullopt : std::optional(hash_token(host_key))),
      server_password_hash_(archive.server_password_hash()) {}

void People::store(Write change) {
    journal_.write(std::move(change));
    last_change_ = journal_.open_stage();
}

void People::update(const StoredPlayer& changed) {
    store(write::PlayerChange{changed});
    const auto person = online_.find(changed.info.id);
    if (person == online_.end()) return;
    journal_.on_failure([this, before = std::exchange(person->second.stored, changed)] {
        if (const auto still = online_.find(before.info.id); still != online_.end())
            still->second.stored = before;
    });
}

void People::set_ignored(Person& person, const proto::PlayerInfo& other, proto::IgnoreLevel level) {
    store(write::Ignore{person.id(), other.id, level});
    journal_.on_failure([this, id = person.id(), before = person.ignored] {
        if (const auto still = online_.find(id); still != online_.end()) still->second.ignored = before;
    });
    std::erase_if(person.ignored, [&](const proto::Ignored& entry) { return entry.player.id == other.id; });
    if (level != proto::IgnoreLevel::None) person.ignored.push_back({other, level});
}

void People::sign_in(Session& session, const StoredPlayer& player, std::vector<proto::Ignored> ignored) {
    session.person = &online_.try_emplace(player.info.id, Person{player, std::move(ignored)}).first->second;
    session.person->connections.push_back(session.id);
    journal_.on_failure([this, id = session.id] {
        if (Session* still_open = sessions_.find(id)) sign_out(*still_open);
    });
}

void People::sign_out(Session& session) {
    Person* person = std::exchange(session.person, nullptr);
    if (person == nullptr) return;
    std::erase(person->connections, session.id);
    if (person->connections.empty()) online_.erase(online_.find(person->id()));
}

void People::dismiss(ConnectionId connection, proto::Dismissal why) {
    if (std::exchange(sessions_.find(connection)->closing, true)) return;
    journal_.emit(effect::Send{connection, line_of(proto::Event{{}, proto::event::Dismissed{why}})});
    // Whatever becomes of the commit: from here on its requests go unanswered.
    journal_.emit_regardless(effect::Close{connection});
}

const Person* People::find_online(const std::string& player_id) const {
    const auto found = online_.find(player_id);
    return found == online_.end() ? nullptr : &found->second;
}

std::vector<ConnectionId> People::connections_of(const std::string& player_id) const {
    const Person* person = find_online(player_id);
    return person == nullptr ? std::vector<ConnectionId>{} : person->connections;
}

std::optional<StoredPlayer> People::find(const std::string& player_id) const {
    const Person* person = find_online(player_id);
    return person != nullptr ? person->stored : archive_.player_with_id(player_id);
}

bool People::blocks(const std::string& blocker_id, const std::string& other_id) const {
    const Person* person = find_online(blocker_id);
    return person != nullptr ? person->ignores(other_id) == proto::IgnoreLevel::Block
                             : archive_.has_blocked(blocker_id, other_id);
}

void People::tell(const std::string& player_id, proto::EventBody event) {
    const Line line = line_of(proto::Event{{}, std::move(event)});
    for (const ConnectionId connection : connections_of(player_id))
        journal_.emit(effect::Send{connection, line});
}

bool People::is_host_key(const std::string& key) const {
    return hash_token(key) == host_key_hash_;
}

bool People::is_host(const StoredPlayer& player) const {
    return host_key_hash_ && player.host_key_hash == host_key_hash_;
}

void People::set_server_password_hash(std::optional<std::string> hash) {
    store(write::ServerPassword{hash});
    journal_.on_failure([this, before = server_password_hash_] { server_password_hash_ = before; });
    server_password_hash_ = std::move(hash);
    if (!server_password_hash_) return;
    for (const auto& [id, person] : online_) {
        StoredPlayer admitted = person.stored;
        admitted.admitted_by = server_password_hash_;
        update(admitted);
    }
}

}  // namespace gomoku::server
