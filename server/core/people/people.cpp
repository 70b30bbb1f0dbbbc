#include "server/core/people/people.hpp"

#include <utility>

#include "proto/text.hpp"
#include "server/core/people/look_alikes.hpp"
#include "server/core/secrets.hpp"

namespace gomoku::server {

Error no_such_player() {
    return {ErrorCode::NoSuchPlayer, "there is no such player here"};
}

People::People(Journal& journal, Reads& reads, Sessions& sessions, Followers& followers, Arrivals& arrivals,
               Ratings& ratings, const StartingState& stored, const std::string& host_key)
    : journal_(journal),
      reads_(reads),
      sessions_(sessions),
      followers_(followers),
      arrivals_(arrivals),
      ratings_(ratings),
      server_password_hash_(stored.server_password_hash),
      being_erased_(stored.unfinished_erasures.begin(), stored.unfinished_erasures.end()) {
    set_host_key(host_key);
}

void People::note_name_change(const proto::PlayerInfo& player) {
    if (!player.account) return;
    reads_.changed(subject::name(proto::folded_name(player.name)));
    for (const std::string& key : look_alike_keys(player.name)) reads_.changed(subject::name(key));
}

void People::update(const StoredPlayer& before, const StoredPlayer& after) {
    const bool name_changed =
        before.info.name != after.info.name || before.info.account != after.info.account;
    journal_.write(write::PlayerChange{after, name_changed});
    reads_.changed(subject::player(after.info.id));
    followers_.note_change();
    for (const StoredPlayer* version : {&before, &after}) {
        if (name_changed) note_name_change(version->info);
        if (version->banned_address) reads_.changed(subject::address(*version->banned_address));
    }

    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): it may be the very one that is in memory.
    const StoredPlayer old = before;
    if (const auto found = online_.find(after.info.id); found != online_.end())
        update_in_memory(found->second, after);
    for (const UpdateListener& listener : on_update_) listener(old, after);
}

void People::update_in_memory(Person& person, const StoredPlayer& after) {
    journal_.on_failure([this, stored = person.stored, ratings = person.ratings] {
        if (const auto still = online_.find(stored.info.id); still != online_.end()) {
            still->second.stored = stored;
            still->second.ratings = ratings;
        }
    });
    person.stored = after;
    if (!person.ratings) person.ratings = ratings_.hold(after.info, {});
}

void People::revoke_tokens(const std::string& player_id, std::optional<std::string> only_hash) {
    journal_.write(write::RevokeTokens{player_id, std::move(only_hash)});
    reads_.changed(subject::player(player_id));
}

void People::begin_erasure(const std::string& player_id) {
    journal_.write(write::BeginErasure{player_id});
    being_erased_.insert(player_id);
    journal_.on_failure([this, player_id] { being_erased_.erase(player_id); });
}

void People::end_erasure(const std::string& player_id) {
    journal_.write(write::EndErasure{player_id});
    journal_.on_commit([this, player_id] { being_erased_.erase(player_id); });
}

void People::set_ignored(Person& person, const proto::PlayerInfo& other, proto::IgnoreLevel level) {
    journal_.write(write::Ignore{person.id(), other.id, level});
    reads_.changed(subject::player(person.id()));
    journal_.on_failure([this, id = person.id(), before = person.ignored] {
        if (const auto still = online_.find(id); still != online_.end()) still->second.ignored = before;
    });
    constexpr auto block = proto::IgnoreLevel::Block;
    const bool changes_a_block = level == block || person.ignores(other.id) == block;
    std::erase_if(person.ignored, [&](const proto::Ignored& entry) { return entry.player.id == other.id; });
    if (level != proto::IgnoreLevel::None) person.ignored.push_back({other, level});
    if (changes_a_block) note_change_for(other.id);
}

void People::set_followed(Person& person, const std::string& other_id, bool on) {
    journal_.write(write::Follow{person.id(), other_id, on});
    reads_.changed(subject::player(person.id()));
    journal_.on_failure([this, id = person.id(), other_id, on] { remember_followed(id, other_id, !on); });
    remember_followed(person.id(), other_id, on);
    note_change_for(person.id());
}

void People::remember_followed(const std::string& player_id, const std::string& other_id, bool on) {
    const auto found = online_.find(player_id);
    if (found == online_.end()) return;
    std::erase(found->second.followed, other_id);
    if (on) found->second.followed.push_back(other_id);
    arrivals_.set_following(player_id, other_id, on);
}

void People::note_change_for(const std::string& player_id) {
    for (const ConnectionId connection : connections_of(player_id)) followers_.note_change(connection);
}

void People::sign_in(Session& session, const Person& person) {
    session.person = &online_.try_emplace(person.id(), person).first->second;
    if (session.person->connections.empty()) {
        online_by_id_.emplace(person.id(), session.person);
        followers_.note_change();
        arrivals_.came(*session.person);
    }
    session.person->connections.push_back(session.id);
    journal_.on_failure([this, id = session.id] {
        if (Session* still_open = sessions_.find(id)) sign_out(*still_open);
    });
}

void People::sign_out(Session& session) {
    Person* person = std::exchange(session.person, nullptr);
    if (person == nullptr) return;
    std::erase(person->connections, session.id);
    if (!person->connections.empty()) return;
    arrivals_.left(*person);
    online_by_id_.erase(person->id());
    online_.erase(online_.find(person->id()));
    followers_.note_change();
}

void People::dismiss(ConnectionId connection, proto::Dismissal why,
                     std::optional<proto::SanctionTerms> terms) {
    if (std::exchange(sessions_.find(connection)->closing, true)) return;
    journal_.emit(
        effect::Send{connection, line_of(proto::Event{{}, proto::event::Dismissed{why, std::move(terms)}})});
    // Whatever becomes of the commit: from here on its requests go unanswered.
    journal_.emit_regardless(effect::Close{connection});
}

const Person* People::find_online(const std::string& player_id) const {
    const auto found = online_by_id_.find(player_id);
    return found == online_by_id_.end() ? nullptr : found->second;
}

std::vector<ConnectionId> People::connections_of(const std::string& player_id) const {
    const Person* person = find_online(player_id);
    return person == nullptr ? std::vector<ConnectionId>{} : person->connections;
}

std::optional<StoredPlayer> People::find(const std::string& player_id) const {
    if (const Person* person = find_online(player_id)) return person->stored;
    return reads_.get(subject::player(player_id), [player_id](Archive& archive, Subjects& about) {
        about.push_back(subject::player(player_id));
        return archive.player_with_id(player_id);
    });
}

std::optional<StoredPlayer> People::find_account(const std::string& name) const {
    const std::string folded = proto::folded_name(name);
    return reads_.get("account " + folded, [folded](Archive& archive, Subjects& about) {
        auto account = archive.account_named(folded);
        about.push_back(subject::name(folded));
        if (account) about.push_back(subject::player(account->info.id));
        return account;
    });
}

bool People::blocks(const std::string& blocker_id, const std::string& other_id) const {
    if (const Person* person = find_online(blocker_id))
        return person->ignores(other_id) == proto::IgnoreLevel::Block;
    return reads_.get("block by " + blocker_id + " of " + other_id,
                      [blocker_id, other_id](Archive& archive, Subjects& about) {
                          about.push_back(subject::player(blocker_id));
                          return archive.has_blocked(blocker_id, other_id);
                      });
}

void People::tell(const std::string& player_id, proto::EventBody event) {
    const Line line = line_of(proto::Event{{}, std::move(event)});
    for (const ConnectionId connection : connections_of(player_id))
        journal_.emit(effect::Send{connection, line});
}

void People::tell_everyone(proto::EventBody event) {
    const Line line = line_of(proto::Event{{}, std::move(event)});
    for (const auto& [id, person] : online_) {
        for (const ConnectionId connection : person.connections) {
            if (!sessions_.find(connection)->closing) journal_.emit(effect::Send{connection, line});
        }
    }
}

void People::set_host_key(const std::string& key) {
    host_key_hash_ = key.empty() ? std::nullopt : std::optional(hash_token(key));
}

bool People::is_host_key(const std::string& key) const {
    return hash_token(key) == host_key_hash_;
}

bool People::is_host(const StoredPlayer& player) const {
    return host_key_hash_ && player.host_key_hash == host_key_hash_;
}

void People::set_server_password_hash(std::optional<std::string> hash) {
    journal_.write(write::ServerPassword{hash});
    journal_.on_failure([this, before = server_password_hash_] { server_password_hash_ = before; });
    server_password_hash_ = std::move(hash);
    if (!server_password_hash_) return;
    for (const auto& [id, person] : online_) {
        StoredPlayer admitted = person.stored;
        admitted.admitted_by = server_password_hash_;
        update(person.stored, admitted);
    }
}

}  // namespace gomoku::server
