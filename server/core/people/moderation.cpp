#include "server/core/people/moderation.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "server/core/export/personal_records.hpp"
#include "server/core/people/accounts.hpp"

namespace gomoku::server {
namespace {

constexpr int most_sanctions_listed = 1000;
constexpr int most_tokens_of_a_guest = 16;

void log_deed(Club& club, const Session& host, std::string_view deed) {
    club.journal.emit(effect::Log{fmt::format("host {}: {}", host.player().id, deed)});
}

/// Finds the player that the host wants to act on.
Objection find_target(Club& club, const Session& session, const std::string& player_id,
                      StoredPlayer& target) {
    if (auto objection = check_host(club, session)) return objection;
    const auto found = club.people.find(player_id);
    if (!found) return no_such_player();
    if (club.people.is_host(*found)) return Error{ErrorCode::NotAllowed, "that player is a host"};
    target = *found;
    return std::nullopt;
}

/// The oldest first.
std::vector<TokenRecord> tokens_of_guest(Club& club, const std::string& id) {
    return club.reads.get("tokens of " + id, [id](Archive& archive, Subjects& about) {
        about.push_back(subject::player(id));
        auto tokens = archive.personal_records().tokens(id, "", most_tokens_of_a_guest);
        std::ranges::stable_sort(tokens, {}, &TokenRecord::created_at);
        return tokens;
    });
}

}  // namespace

Objection check_host(const Club& club, const Session& session) {
    if (club.people.is_host(session.person->stored)) return std::nullopt;
    return Error{ErrorCode::NotAllowed, "only the host may do that"};
}

Response answer(Club& club, Session& session, const proto::request::BecomeHost& request, Time /*now*/) {
    if (auto objection = check_secure(session)) return *objection;
    if (!club.people.is_host_key(request.host_key))
        return Error{ErrorCode::BadPassword, "that is not the host's key"};
    StoredPlayer player = session.person->stored;
    player.host_key_hash = hash_token(request.host_key);
    player.muted = false;
    club.people.update(session.person->stored, player);
    log_deed(club, session, "shows the key");
    return proto::reply::Ok{};
}

Response answer(Club& club, Session& session, const proto::request::Moderate& request, Time /*now*/) {
    using enum proto::Sanction;
    StoredPlayer target;
    if (auto objection = find_target(club, session, request.player, target)) return *objection;
    const StoredPlayer before = target;
    const std::vector<ConnectionId> connections = club.people.connections_of(request.player);
    switch (request.action) {
        case Mute:
        case Unmute: target.muted = request.action == Mute; break;
        case Kick:
            if (target.banned_until != Date::max())
                target.banned_until = club.clock.date() + length_of_a_kick;
            break;
        case BanAddress:
            if (connections.empty())
                return Error{ErrorCode::NotAllowed, "only an online player has an address"};
            target.banned_address = club.sessions.find(connections.back())->address->name;
            [[fallthrough]];
        case Ban: target.banned_until = Date::max(); break;
        case Unban:
            target.banned_until = {};
            target.banned_address.reset();
            break;
        case Unknown:
            return Error{ErrorCode::BadRequest,
                         "action must be mute, unmute, kick, ban, ban_address or unban"};
    }
    club.people.update(before, target);
    club.seek_followers.note_change();
    if (target.is_banned(club.clock.date())) {
        const auto why = request.action == Kick ? proto::Dismissal::Kicked : proto::Dismissal::Banned;
        for (const ConnectionId connection : connections) club.people.dismiss(connection, why);
    }
    log_deed(club, session, fmt::format("{} player {}", wire_name(request.action), target.info.id));
    return proto::reply::Ok{};
}

Response answer(Club& club, Session& session, const proto::request::ListSanctions& request, Time /*now*/) {
    if (auto objection = check_host(club, session)) return *objection;
    if (request.follow) club.followers.add(session.id);
    const Date date = club.clock.date();
    proto::reply::PlayerList list;
    const auto& sanctioned = club.reads.get("sanctions", [date](Archive& archive, Subjects& /*about*/) {
        return archive.sanctioned(date, most_sanctions_listed);
    });
    for (const StoredPlayer& player : sanctioned) {
        const bool banned = player.is_banned(date);
        if (player.muted || banned)
            list.players.push_back({.player = player.info, .muted = player.muted, .banned = banned});
    }
    return list;
}

Response answer(Club& club, Session& session, const proto::request::ResetPassword& request, Time now) {
    StoredPlayer target;
    if (auto objection = find_target(club, session, request.player, target)) return *objection;
    const StoredPlayer before = target;
    if (!target.info.account) return Error{ErrorCode::NotAllowed, "a guest has no password"};
    const bool second_pass = session.waiting && session.waiting->verdict;
    const std::string password = second_pass ? *session.waiting->job->to_hash : new_id(club.random);
    if (auto response = club.passwords.require(session, {.to_hash = password}, now)) return *response;
    target.password_hash = session.waiting->verdict->new_hash;
    club.people.update(before, target);
    log_out_everywhere(club, target.info.id);
    log_deed(club, session, "resets the password of player " + target.info.id);
    return proto::reply::NewPassword{password};
}

Response answer(Club& club, Session& session, const proto::request::InviteBack& request, Time now) {
    if (auto objection = check_host(club, session)) return *objection;
    if (auto objection = check_secure(session)) return *objection;
    const LiveRoom* live = club.rooms.find(as_room_code(request.room), now);
    const auto own_seat = live != nullptr ? live->room.seat_of(session.person->id()) : std::nullopt;
    if (!own_seat) return Error{ErrorCode::NotSeated, "you have no seat in that room"};
    const int seat = other_seat(*own_seat);
    if (!live->room.is_person(seat) || !live->away_since[seat])
        return Error{ErrorCode::NotAllowed, "you have no opponent who is away"};
    StoredPlayer guest;
    if (auto objection = find_target(club, session, live->room.seat(seat)->player->id, guest))
        return *objection;
    if (guest.info.account) return Error{ErrorCode::NotAllowed, "that player has an account, and can log in"};

    const std::string& id = guest.info.id;
    const std::vector<TokenRecord> tokens = tokens_of_guest(club, id);
    // The very first is the guest's own, and stays.
    if (std::ssize(tokens) == most_tokens_of_a_guest) club.people.revoke_tokens(id, tokens[1].hash);
    const std::string token = std::string(seat_token_prefix) + new_token(club.random);
    club.journal.write(write::Token{hash_token(token), id, club.clock.date()});
    club.reads.changed(subject::player(id));
    log_deed(club, session, "invites back player " + id);
    return proto::reply::SeatToken{guest.info, token};
}

Response answer(Club& club, Session& session, const proto::request::SetServerPassword& request, Time now) {
    if (auto objection = check_host(club, session)) return *objection;
    std::optional<std::string> hash;
    if (request.password) {
        if (auto objection = check_new_password(*request.password)) return *objection;
        if (auto response = club.passwords.require(session, {.to_hash = request.password}, now))
            return *response;
        hash = session.waiting->verdict->new_hash;
    }
    log_deed(club, session, hash ? "makes the server private" : "opens the server");
    club.people.set_server_password_hash(std::move(hash));
    return proto::reply::Ok{};
}

}  // namespace gomoku::server
