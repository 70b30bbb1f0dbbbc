#include "tests/sim/promises/follow_promise.hpp"

namespace gomoku::sim {
namespace {

/// A change waits for a sweep and for the pace of such events, which are a second each, and then for commits.
constexpr Millis longest_untold = std::chrono::seconds(3);

/// Empty for a request that follows none of these.
std::string topic_followed_by(const Asked& asked, const std::string& player) {
    namespace request = proto::request;
    if (const auto* mine = asked.as<request::MyGames>(); mine && mine->follow)
        return "the games of " + player;
    if (const auto* seeks = asked.as<request::ListSeeks>(); seeks && seeks->follow) return "the seeks";
    if (const auto* list = asked.as<request::ListTournaments>(); list && list->follow)
        return "the tournaments";
    if (const auto* one = asked.as<request::GetTournament>(); one && one->follow)
        return "the standings of " + one->tournament;
    if (const auto* boards = asked.as<request::ListBoards>(); boards && boards->follow)
        return "the boards of " + boards->tournament;
    return "";
}

std::string topic_told_by(const proto::EventBody& body, const std::string& player) {
    namespace event = proto::event;
    if (std::holds_alternative<event::MyGamesChanged>(body)) return "the games of " + player;
    if (std::holds_alternative<event::SeeksChanged>(body)) return "the seeks";
    if (std::holds_alternative<event::TournamentsChanged>(body)) return "the tournaments";
    if (const auto* one = std::get_if<event::TournamentChanged>(&body))
        return "the standings of " + one->tournament;
    if (const auto* boards = std::get_if<event::BoardsChanged>(&body))
        return "the boards of " + boards->tournament;
    return "";
}

}  // namespace

void FollowPromise::on_reply(const Connection& to, const Asked& asked, const proto::ReplyBody& reply) {
    if (!to.is_open || std::holds_alternative<proto::reply::Error>(reply)) return;
    if (const std::string topic = topic_followed_by(asked, to.player); !topic.empty())
        follows_[{to.id, topic}].reset();
}

void FollowPromise::on_event(const Connection& to, const proto::Event& event) {
    follows_.erase({to.id, topic_told_by(event.body, to.player)});
}

void FollowPromise::on_close(const Connection& connection) {
    std::erase_if(follows_, [&](const auto& entry) { return entry.first.first == connection.id; });
}

void FollowPromise::note_change(const std::string& topic) {
    for (auto& [follow, changed] : follows_) {
        if (follow.second == topic && !changed) changed = time.served;
    }
}

void FollowPromise::note_change(const server::StoredInvitation& invitation) {
    note_change("the games of " + invitation.maker.id);
    note_change(invitation.challenged ? "the games of " + invitation.challenged->id : "the seeks");
}

void FollowPromise::on_write(const server::Write& write) {
    if (const auto* made = std::get_if<server::write::Invitation>(&write)) {
        note_change(*made->invitation);
    } else if (const auto* ended = std::get_if<server::write::EndInvitation>(&write)) {
        note_change(history.invitations.at(ended->id));
    } else if (const auto* head = std::get_if<server::write::TournamentChange>(&write)) {
        note_change("the tournaments");
        note_change("the standings of " + head->head->code);
    } else if (const auto* entrant = std::get_if<server::write::EntrantChange>(&write)) {
        note_change("the standings of " + entrant->tournament);
    } else if (const auto* pairing = std::get_if<server::write::PairingChange>(&write)) {
        note_change("the standings of " + pairing->tournament);
        note_change("the boards of " + pairing->tournament);
    } else if (event_in<server::Started>(write) || event_in<server::Acted>(write) ||
               event_in<server::Ended>(write)) {
        const RoomHistory& room = history.room(std::get<server::write::Event>(write).room);
        for (const int seat : {0, 1}) note_change("the games of " + room.player_at(seat));
        if (const auto& place = room.room.tournament()) note_change("the boards of " + place->ref.code);
    }
}

void FollowPromise::after_commit() {
    for (const auto& [follow, changed] : follows_) {
        require(!changed || time.served - *changed <= longest_untold,
                "connection {} never heard that {} had changed", follow.first, follow.second);
    }
}

}  // namespace gomoku::sim
