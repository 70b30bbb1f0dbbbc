#include "server/core/tournaments/tournaments.hpp"

#include <algorithm>

namespace gomoku::server {

Tournaments::Tournaments(Club& club, GameStarter& starter, const std::vector<StoredTournament>& unfinished)
    : club_(club),
      feed_(club.journal),
      log_(club, feed_),
      live_(club, log_, unfinished),
      results_(club, live_, log_, feed_),
      arena_(club, starter, log_, feed_),
      roll_call_(club, feed_),
      boards_(club, starter, live_, log_, results_),
      director_(club, live_, log_, results_, arena_, roll_call_, boards_),
      view_(club, arena_, roll_call_),
      viewers_(club, live_, feed_, view_),
      entries_(club, live_, log_, results_, view_),
      organisers_(club, live_, log_, results_, director_, view_) {
    club.rooms.add_listener(results_);
    results_.on_pause([this](LiveTournament& live) { director_.look_soon(live); });
    club.people.on_update(
        [this](const StoredPlayer& before, const StoredPlayer& after) { on_player_changed(before, after); });
}

Time Tournaments::next_wake() const {
    return std::min(director_.next_wake(), feed_.next_wake());
}

void Tournaments::wake(Time now) {
    director_.wake(now);
    feed_.deliver(now);
}

void Tournaments::sweep(Time now) {
    director_.sweep(now);
    live_.forget_unused(now);
    feed_.forget_empty_crowds(now);
}

void Tournaments::on_player_changed(const StoredPlayer& before, const StoredPlayer& after) {
    const bool is_deleted = before.info.account && !after.info.account;
    const bool is_gone = is_deleted || after.banned_until == Date::max();
    if (before.info == after.info && !is_gone) return;
    if (is_deleted) club_.reads.changed(subject::deleted_names);
    for (const auto& [code, live] : live_.all()) {
        if (!live->tournament.concerns(after.info.id)) continue;
        log_.rename(*live, after.info);
        if (is_gone && !live->tournament.is_finished()) go_on_without(*live, after.info.id);
    }
}

void Tournaments::go_on_without(LiveTournament& live, const std::string& player_id) {
    const Tournament& tournament = live.tournament;
    if (const auto number = tournament.number_of(player_id)) log_.withdraw(live, *number);
    TournamentHead head = tournament.head();
    if (head.organiser.id != player_id) return;
    if (tournament.is_open()) return results_.end(live, proto::TournamentEnd::ByOrganiser, club_.clock.now());
    if (!head.on_hold) return;
    head.end_hold(club_.clock.now());
    log_.set_head(live, head);
}

}  // namespace gomoku::server
