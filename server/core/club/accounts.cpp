#include "proto/text.hpp"
#include "server/core/club/club.hpp"
#include "server/core/referee.hpp"
#include "server/core/speech.hpp"

namespace gomoku::server {
namespace {

constexpr const char* deleted_name = "(deleted)";

Error guests_have_no_password() {
    return {ErrorCode::NotAllowed, "a guest has no password; register first"};
}

/// Resigns what is being played, and gives up the seat.
void walk_out(Rooms& rooms, LiveRoom& live, const std::string& player_id, Time now) {
    const auto seat = live.room.seat_of(player_id);
    if (!seat) return;
    auto events =
        live.room.is_playing() ? decide_resignation(live.room, *seat, now).events : lapse_offers(live.room);
    events.emplace_back(Unseated{*seat});
    rooms.record(live, std::move(events), now);
}

}  // namespace

Objection check_name(Club& club, std::string& name, const std::string& own_id) {
    if (auto objection = tidy_text(name, club.limits.name_chars, "a name")) return objection;
    const std::string folded = proto::folded_name(name);
    if (folded == deleted_name) return Error{ErrorCode::NameTaken, "that name stands for deleted accounts"};
    const auto owner = club.archive.account_named(folded);
    if (owner && owner->info.id != own_id) return Error{ErrorCode::NameTaken, "an account has that name"};
    return std::nullopt;
}

void log_out_everywhere(Club& club, const std::string& player_id, std::optional<ConnectionId> spared) {
    club.people.store(write::RevokeTokens{player_id});
    for (const ConnectionId connection : club.people.connections_of(player_id)) {
        if (connection != spared) club.people.dismiss(connection, proto::Dismissal::LoggedOut);
    }
}

Response answer(Club& club, Session& session, const proto::request::Rename& request, Time /*now*/) {
    if (auto objection = check_not_muted(session)) return *objection;
    StoredPlayer player = session.person->stored;
    player.info.name = request.name;
    if (auto objection = check_name(club, player.info.name, player.info.id)) return *objection;
    club.people.update(player);
    return proto::reply::Ok{};
}

Response answer(Club& club, Session& session, const proto::request::Register& request, Time now) {
    StoredPlayer player = session.person->stored;
    if (player.info.account) return Error{ErrorCode::NotAllowed, "you have an account already"};
    if (auto objection = check_name(club, player.info.name, player.info.id)) return *objection;
    if (auto objection = check_new_password(request.password)) return *objection;
    if (auto response = club.passwords.require(session, {.to_hash = request.password}, now)) return *response;
    player.info.account = true;
    player.password_hash = session.waiting->verdict->new_hash;
    club.people.update(player);
    return proto::reply::Account{player.info};
}

Response answer(Club& club, Session& session, const proto::request::ChangePassword& request, Time now) {
    StoredPlayer player = session.person->stored;
    if (!player.info.account) return guests_have_no_password();
    if (auto objection = check_new_password(request.new_password)) return *objection;
    const PasswordJob job{{{request.password, *player.password_hash}}, request.new_password};
    if (auto response = club.passwords.require(session, job, now)) return *response;
    player.password_hash = session.waiting->verdict->new_hash;
    club.people.update(player);
    log_out_everywhere(club, player.info.id, session.id);
    const std::string token = new_token(club.random);
    club.journal.on_failure([&sessions = club.sessions, id = session.id, before = session.token_hash] {
        if (Session* still_open = sessions.find(id)) still_open->token_hash = before;
    });
    session.token_hash = hash_token(token);
    club.people.store(write::Token{session.token_hash, player.info.id, now});
    return proto::reply::Account{player.info, token};
}

Response answer(Club& club, Session& session, const proto::request::LogOut& request, Time /*now*/) {
    if (request.everywhere) {
        log_out_everywhere(club, session.person->id());
        return proto::reply::Ok{};
    }
    club.people.store(write::RevokeTokens{session.person->id(), session.token_hash});
    for (const ConnectionId connection : session.person->connections) {
        if (club.sessions.find(connection)->token_hash == session.token_hash) {
            club.people.dismiss(connection, proto::Dismissal::LoggedOut);
        }
    }
    return proto::reply::Ok{};
}

Response answer(Club& club, Session& session, const proto::request::DeleteAccount& request, Time now) {
    const StoredPlayer player = session.person->stored;
    if (!player.info.account) return guests_have_no_password();
    if (auto response = club.passwords.require(session, {{{request.password, *player.password_hash}}}, now)) {
        return *response;
    }
    std::vector<LiveRoom*> seated_in;
    for (const std::string& code : club.rooms.codes_of(player.info.id, std::numeric_limits<int>::max()))
        seated_in.push_back(club.rooms.find(code, now));
    log_out_everywhere(club, player.info.id);
    for (LiveRoom* live : seated_in) {
        if (live != nullptr) walk_out(club.rooms, *live, player.info.id, now);
    }
    club.people.update({.info = {player.info.id, deleted_name}});
    club.people.store(write::ErasePlayer{player.info.id});
    return proto::reply::Ok{};
}

}  // namespace gomoku::server
