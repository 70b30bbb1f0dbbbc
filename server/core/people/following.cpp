#include "server/core/people/following.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "server/core/people/directory.hpp"

namespace gomoku::server {
namespace {

constexpr std::size_t most_followed = 100;

/// Without those who have blocked the follower.
std::vector<RatedPlayer> followed_players(Archive& archive, const std::string& follower_id,
                                          const std::string& rules) {
    std::vector<RatedPlayer> found;
    for (const std::string& id : archive.followed_by(follower_id)) {
        const auto player = archive.player_with_id(id);
        if (player && !archive.has_blocked(id, follower_id))
            found.push_back({player->info, rating_under(archive.ratings_of(id), rules)});
    }
    return found;
}

}  // namespace

Response answer(Club& club, Session& session, const proto::request::FollowPlayer& request, Time /*now*/) {
    Person& person = *session.person;
    if (request.player == person.id()) return Error{ErrorCode::NotAllowed, "that is you"};
    if (person.follows(request.player) == request.on) return proto::reply::Ok{};
    if (request.on) {
        // A block is not given away: its maker can be followed, but is never shown.
        const auto other = club.people.find(request.player);
        if (!other || other->is_gone_for_good()) return no_such_player();
        if (person.followed.size() >= most_followed)
            return Error{ErrorCode::NotAllowed, "you follow as many players as you can; drop one"};
    }
    club.people.set_followed(person, request.player, request.on);
    return proto::reply::Ok{};
}

Response answer(Club& club, Session& session, const proto::request::ListFollowed& request, Time /*now*/) {
    if (!parse_rules(request.rules)) return unknown_rules();
    if (request.follow) club.followers.add(session.id);
    proto::reply::PlayerList list;
    if (session.person->followed.empty()) return list;
    const std::string& asker_id = session.person->id();
    const auto& followed =
        club.reads.get(fmt::format("followed by {} {}", asker_id, request.rules),
                       [asker_id, rules = request.rules](Archive& archive, Subjects& about) {
                           about.push_back(subject::player(asker_id));
                           return followed_players(archive, asker_id, rules);
                       });
    for (const auto& [player, rating] : followed) {
        if (const Person* person = club.people.find_online(player.id)) {
            if (person->ignores(asker_id) == proto::IgnoreLevel::Block) continue;
            list.players.push_back(player_entry_of(club, *person, request.rules));
            list.players.back().online = true;
        } else {
            list.players.push_back({player});
            if (player.account) list.players.back().rating = shown_rating(aged(rating, club.clock.date()));
        }
    }
    std::ranges::stable_sort(
        list.players, [](const proto::PlayerEntry& one, const proto::PlayerEntry& other) {
            return std::tie(other.online, one.player.name) < std::tie(one.online, other.player.name);
        });
    return list;
}

}  // namespace gomoku::server
